//! Before a game of a cup or of the campaign: what it is, and by which rules it is played.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Sense, TextStyle, Ui, Vec2, vec2},
};
use ludo_ai::Creature;
use ludo_look::art::{Avatar, Mood, Picture};
use ludo_rules::RuleSet;
use ludo_table::Occasion;

use super::{campaign::paint_prizes, phones::GuestsWanted, pictures};
use crate::{
    kit::{
        gui::{Footer, Gui, Props, Widgets},
        schedule::{FrameSet, Overlay, Paint},
    },
    play::{
        launch::IntroDue,
        referee::{CurrentCompany, CurrentSeen, HostingInfo},
    },
    say,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, bring_up.run_if(resource_exists::<CurrentSeen>).in_set(FrameSet::Show));
    let is_open = in_state(Overlay::Intro).and_then(resource_exists::<CurrentSeen>);
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_open).in_set(Paint::Menus));
}

/// It waits until any phones have sat down, so that their players see it too.
fn bring_up(
    mut due: ResMut<IntroDue>,
    guests_wanted: Res<GuestsWanted>,
    hosting: Option<Res<HostingInfo>>,
    company: Res<CurrentCompany>,
    shown: Res<State<Overlay>>,
    mut overlay: ResMut<NextState<Overlay>>,
) {
    let coming = match *overlay {
        NextState::Pending(next) | NextState::PendingIfNeq(next) => next,
        NextState::Unchanged => *shown.get(),
    };
    let waits_for_guests = guests_wanted.0 || (hosting.is_some() && !company.has_begun);
    if due.0 && coming == Overlay::None && !waits_for_guests {
        due.0 = false;
        overlay.set(Overlay::Intro);
    }
}

fn show(gui: Gui, seen: Res<CurrentSeen>, mut overlay: ResMut<NextState<Overlay>>) {
    let Some(occasion) = &seen.occasion else { return overlay.set(Overlay::None) };
    let words = &gui.words;
    let title = match occasion {
        Occasion::Cup(cup) => words.cup_game(cup),
        Occasion::Rival(rival) => words.creature(*rival),
    };
    let footer = Footer::new(Overlay::Pause, say!(words, "tool-menu"))
        .with(Overlay::Rules, say!(words, "read-rules"))
        .main(Overlay::None, say!(words, "intro-play"), true);
    let pressed = gui.dialog(&title, 560.0, &footer, |ui| match occasion {
        Occasion::Cup(_) => {
            rules(&gui, ui, &seen.rules, 130.0);
            ui.label(say!(words, "cup-short-rules", count = seen.rules.options().pieces_to_finish));
        }
        &Occasion::Rival(rival) => {
            greeting(&gui, ui, rival);
            rules(&gui, ui, &seen.rules, 84.0);
            ui.heading_rule(&say!(words, "campaign-at-stake"));
            paint_prizes(&gui, ui, rival);
        }
    });
    if let Some(next) = pressed {
        overlay.set(next);
    }
}

fn greeting(gui: &Gui, ui: &mut Ui, rival: Creature) {
    ui.horizontal(|ui| {
        ui.picture(Picture::Portrait(Avatar::of(rival), None, Mood::Happy), Vec2::splat(110.0));
        ui.add(egui::Label::new(egui::RichText::new(gui.words.greeting(rival)).text_style(TextStyle::Heading)).wrap());
    });
}

fn rules(gui: &Gui, ui: &mut Ui, rules: &RuleSet, height: f32) {
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(height * 1.3, height), Sense::hover());
        ui.paint_still_life(&pictures::cover(rules), rect);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.heading(gui.words.title_of(rules.rules()));
            ui.add(egui::Label::new(gui.words.rules_about(rules.rules())).wrap());
        });
    });
}
