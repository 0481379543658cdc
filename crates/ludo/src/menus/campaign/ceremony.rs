//! A rival that has been beaten hands over its hat, its die and its board.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, Sense, TextStyle, Ui, UiBuilder, Vec2, vec2},
};
use ludo_ai::Creature;
use ludo_look::art::{Avatar, Mood, Picture};
use ludo_store::Prize;

use super::challenge::Challenge;
use crate::{
    kit::{
        gui::{Footer, Gui, Props, Surface, Widgets, material},
        schedule::{AppState, Overlay, Paint},
        theme::PAPER,
    },
    menus::{curtain, podium::paint_crowned},
    play::{launch::Launch, referee::CurrentSeen},
    say,
    system::storage::ProfileEditor,
    table::paint::balloon,
};

pub fn plugin(app: &mut App) {
    let is_due = in_state(Overlay::Ceremony).and_then(resource_exists::<CurrentSeen>);
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_due).in_set(Paint::Menus));
}

#[derive(Clone, Copy)]
enum CeremonyButton {
    Back,
    Leave,
    Wear,
    Next,
}

fn show(
    gui: Gui,
    seen: Res<CurrentSeen>,
    mut editor: ProfileEditor,
    mut launches: MessageWriter<Launch>,
    mut overlay: ResMut<NextState<Overlay>>,
) {
    let (Some(rival), Some(winner)) = (seen.rival(), seen.table.standings().winner()) else { return };
    let words = &gui.words;
    let name = seen.seats.0[winner].as_ref().map_or("", |seat| seat.short_name().trim());
    let mut profile = editor.people.known_as(name).cloned();
    let is_worn = profile.as_mut().map(|profile| Prize::ALL.iter().all(|prize| *prize.choice(profile) == Some(rival)));
    let next = editor.statistics.next_rival(name);
    let footer = Footer::new(CeremonyButton::Back, say!(words, "back"))
        .with_if(next.is_some(), CeremonyButton::Leave, say!(words, "pause-leave"))
        .with_if(is_worn == Some(false), CeremonyButton::Wear, say!(words, "campaign-wear"));
    let footer = match next {
        Some(_) => footer.main(CeremonyButton::Next, say!(words, "campaign-next"), true),
        None => footer.main(CeremonyButton::Leave, say!(words, "pause-leave"), true),
    };
    let pressed = gui.loose_dialog(760.0, &footer, |ui| {
        let title =
            say!(words, "campaign-beaten", name = words.name(&seen.seats, winner), rival = words.creature(rival));
        // The ribbon lies over the light that is behind the winner.
        let (top, _) = ui.allocate_exact_size(vec2(ui.available_width(), 64.0), Sense::hover());
        let (stage, _) = ui.allocate_exact_size(vec2(ui.available_width(), 190.0), Sense::hover());
        curtain::paint(&gui, stage.bottom() + 60.0);
        let portrait = |side: Align2| side.align_size_within_rect(Vec2::splat(150.0), stage.shrink2(vec2(20.0, 8.0)));
        let (champion, loser) = (portrait(Align2::LEFT_BOTTOM), portrait(Align2::RIGHT_BOTTOM));
        paint_crowned(ui, editor.people.face(&seen.seats, winner), winner, champion);
        ui.new_child(UiBuilder::new().max_rect(top)).ribbon(&title, 30.0, material::BRIGHT_GOLD);
        // It has taken off its hat.
        ui.paint_picture(Picture::Portrait(Avatar { hat: None, ..Avatar::of(rival) }, None, Mood::Happy), loser);
        let speech = Rect::from_x_y_ranges(champion.right() + 30.0..=loser.left() - 14.0, loser.y_range().shrink(22.0));
        paint_speech(&gui, ui, &words.concession(rival), speech);
        paint_prizes(&gui, ui, rival);
        let size = vec2(ui.available_width(), ui.row_height() * 0.7);
        let (line, _) = ui.allocate_exact_size(size, Sense::hover());
        let note = match (is_worn, next) {
            (Some(true), _) => say!(words, "campaign-worn"),
            (_, None) => say!(words, "campaign-all-beaten"),
            _ => String::new(),
        };
        ui.paint_fitted(&note, TextStyle::Body, PAPER, line);
    });
    match (pressed, profile, next) {
        (Some(CeremonyButton::Back), ..) => overlay.set(Overlay::Result),
        (Some(CeremonyButton::Leave), ..) => _ = launches.write(Launch::Leave(AppState::Title)),
        (Some(CeremonyButton::Wear), Some(mut profile), _) => {
            Prize::ALL.iter().for_each(|prize| *prize.choice(&mut profile) = Some(rival));
            editor.put(&profile.name, &profile);
        }
        (Some(CeremonyButton::Next), _, Some(rival)) => {
            _ = launches.write(Challenge { name: name.into(), rival }.launch())
        }
        _ => {}
    }
}

fn paint_speech(gui: &Gui, ui: &mut Ui, text: &str, rect: Rect) {
    balloon(ui.painter(), rect, rect.right_center() + vec2(24.0, 10.0));
    ui.paint_fitted(text, TextStyle::Heading, Surface::Card.palette(**gui.palette).text, rect.shrink(12.0));
}

/// A card for each of the prizes of `rival`.
pub fn paint_prizes(gui: &Gui, ui: &mut Ui, rival: Creature) {
    let ink = Surface::Card.palette(**gui.palette);
    let caption = 28.0 * ui.text_factor();
    ui.grid(Prize::ALL.len(), 80.0, |ui, index, width| {
        let prize = Prize::ALL[index];
        let side = (width * 0.45).round();
        let (rect, _) = ui.allocate_exact_size(vec2(width, side + caption + 14.0), Sense::hover());
        ui.painter().add(material::card(ui.ctx(), rect, ink.panel, 3.0));
        let (above, below) = rect.shrink(7.0).split_top_bottom_at_y(rect.top() + 7.0 + side);
        ui.paint_picture(prize.picture(rival), Rect::from_center_size(above.center(), Vec2::splat(side)));
        ui.paint_fitted(&prize.name(&gui.words, rival), TextStyle::Button, ink.text, below);
    });
}
