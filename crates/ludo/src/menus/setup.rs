//! The set-up: which rules, and who sits where.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};
use ludo_ai::Level;
use ludo_rules::{Colour, RuleSet};
use ludo_store::{Player, Seat, Seats, UndoMode};

use super::{Chosen, seats::seat_row};
use crate::{
    kit::{
        gui::{Footer, Gui, Tone, Widgets},
        schedule::{Overlay, Paint, Screen},
        settings::Settings,
    },
    play::launch::Launch,
    say,
    system::storage::Library,
};

/// How many rule sets, from the top of their list, are offered here.
const FEATURED: usize = 2;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Setup)).in_set(Paint::Panels));
}

#[derive(Clone, Copy)]
enum Pressed {
    Back,
    Start,
}

fn show(
    gui: Gui,
    (mut stored, mut chosen, library): (ResMut<Settings>, ResMut<Chosen>, Res<Library>),
    (mut screen, mut overlay): (ResMut<NextState<Screen>>, ResMut<NextState<Overlay>>),
    mut launches: MessageWriter<Launch>,
) {
    let (words, rules) = (&gui.words, chosen.rules());
    let (mut settings, mut picked) = (stored.clone(), None);
    let is_enough = settings.seats.colours().len() > 1;
    let footer =
        Footer::new(Pressed::Back, say!(words, "back")).main(Pressed::Start, say!(words, "setup-start"), is_enough);
    let body = |ui: &mut Ui| {
        ui.panel(gui.palette.sunken, |ui| {
            picked = featured_rules(&gui, ui, &library, rules);
            ui.horizontal_wrapped(|ui| {
                if ui.action(&say!(words, "setup-change-rules"), Tone::Plain).clicked() {
                    screen.set(Screen::Variants);
                }
                if ui.action(&say!(words, "read-rules"), Tone::Plain).clicked() {
                    overlay.set(Overlay::Rules);
                }
            });
        });
        ui.add_space(6.0);
        let mut count = settings.seats.colours().len();
        if ui.choice(&mut count, (2..=4).map(|count| (count, say!(words, "setup-players", count = count)))) {
            seat_for(count, &mut settings.seats);
        }
        for colour in Colour::ALL {
            seat_row(&gui, ui, colour, &mut settings.seats.0[colour], true);
        }
        ui.add_space(8.0);
        let modes = [
            (UndoMode::Off, say!(words, "undo-off"), say!(words, "undo-off-about")),
            (UndoMode::Fair, say!(words, "undo-fair"), say!(words, "undo-fair-about")),
            (UndoMode::Free, say!(words, "undo-free"), say!(words, "undo-free-about")),
        ];
        let about = modes.iter().find(|mode| mode.0 == settings.undo).map(|mode| mode.2.clone()).unwrap_or_default();
        ui.choice_setting(
            &say!(words, "tool-undo"),
            &about,
            &mut settings.undo,
            modes.map(|(mode, label, _)| (mode, label)),
        );
        if rules.has_cards() {
            ui.switch_setting(
                &say!(words, "setting-open-hands"),
                &say!(words, "setting-open-hands-about"),
                &mut settings.open_hands,
            );
        }
    };
    let warning = |ui: &mut Ui| _ = (!is_enough).then(|| ui.warning(say!(words, "setup-too-few")));
    match gui.page_with_fixture(&say!(words, "menu-new"), &footer, body, warning) {
        Some(Pressed::Back) => screen.set(Screen::Title),
        Some(Pressed::Start) => {
            _ = launches.write(Launch::New { rules: rules.clone(), seats: settings.seats.clone(), start: None })
        }
        None => {}
    }
    if let Some(id) = picked {
        chosen.pick(id, &mut settings);
    }
    stored.set_if_neq(settings);
}

/// The first rule sets of the library, and `rules` if they are others. Tells the id of one that is chosen.
fn featured_rules(gui: &Gui, ui: &mut Ui, library: &Library, rules: &RuleSet) -> Option<String> {
    let featured = &library.entries()[..FEATURED];
    let mut lit = featured.iter().find(|entry| entry.rules.as_ref() == Ok(rules)).map(|entry| &entry.id);
    let other = lit.is_none().then_some((None, &rules.rules().name));
    let sets = featured.iter().map(|entry| (Some(&entry.id), &entry.name)).chain(other);
    let has_chosen = ui.choice(&mut lit, sets.map(|(id, name)| (id, gui.words.rules_name(name))));
    if !rules.rules().about.is_empty() {
        ui.note(gui.words.rules_about(&rules.rules().about));
    }
    lit.filter(|_| has_chosen).cloned()
}

/// Seats `count` players, keeping the humans before the computers. Two sit opposite.
fn seat_for(count: usize, seats: &mut Seats) {
    const ORDER: [Colour; 4] = [Colour::Red, Colour::Yellow, Colour::Green, Colour::Blue];
    let mut spare: Vec<Seat> = ORDER[count..].iter().filter_map(|&colour| seats.0[colour].take()).collect();
    spare.retain(|seat| seat.player == Player::Human);
    for &colour in ORDER[..count].iter().rev() {
        let seat = &mut seats.0[colour];
        if seat.as_ref().is_none_or(|seat| seat.player != Player::Human) {
            *seat = spare.pop().or(seat.take()).or(Some(Seat::new(Player::Computer(Level::Medium))));
        }
    }
}
