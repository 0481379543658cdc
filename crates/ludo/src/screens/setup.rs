//! The set-up: which rules, and who sits where.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use ludo_ai::Level;
use ludo_rules::Colour;
use ludo_store::{Player, Seat, Seats, UndoMode};

use super::{Chosen, seats::seat_row};
use crate::{
    gui::{Footer, Gui, Tone, Widgets},
    launch::Launch,
    say,
    schedule::{Overlay, Paint, Screen},
    settings::Settings,
};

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
    (mut stored, chosen): (ResMut<Settings>, Res<Chosen>),
    (mut screen, mut overlay): (ResMut<NextState<Screen>>, ResMut<NextState<Overlay>>),
    mut launches: MessageWriter<Launch>,
) {
    let (words, rules) = (&gui.words, chosen.rules());
    let mut settings = stored.clone();
    let is_enough = settings.seats.colours().len() > 1;
    let footer =
        Footer::new(Pressed::Back, say!(words, "back")).main(Pressed::Start, say!(words, "setup-start"), is_enough);
    let body = |ui: &mut bevy_egui::egui::Ui| {
        ui.panel(gui.palette.sunken, |ui| {
            ui.setting(&words.rules_name(&rules.rules().name), &words.rules_about(&rules.rules().about), 0.0, |_| ());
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
            (UndoMode::Off, "undo-off", "undo-off-about"),
            (UndoMode::Fair, "undo-fair", "undo-fair-about"),
            (UndoMode::Free, "undo-free", "undo-free-about"),
        ];
        let about =
            modes.iter().find(|mode| mode.0 == settings.undo).map(|mode| say!(words, mode.2)).unwrap_or_default();
        ui.choice_setting(
            &say!(words, "tool-undo"),
            &about,
            &mut settings.undo,
            modes.map(|(mode, id, _)| (mode, say!(words, id))),
        );
        if rules.has_cards() {
            ui.switch_setting(
                &say!(words, "setting-open-hands"),
                &say!(words, "setting-open-hands-about"),
                &mut settings.open_hands,
            );
        }
    };
    let warning = |ui: &mut bevy_egui::egui::Ui| _ = (!is_enough).then(|| ui.warning(say!(words, "setup-too-few")));
    match gui.page_with_fixture(&say!(words, "menu-new"), &footer, body, warning) {
        Some(Pressed::Back) => screen.set(Screen::Title),
        Some(Pressed::Start) => {
            _ = launches.write(Launch::New { rules: rules.clone(), seats: settings.seats.clone(), start: None })
        }
        None => {}
    }
    stored.set_if_neq(settings);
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
