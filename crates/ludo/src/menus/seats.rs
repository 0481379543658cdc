//! One seat's row, as the set-up and the pause menu have it.

use bevy_egui::egui::{Ui, Vec2};
use ludo_ai::Level;
use ludo_rules::Colour;
use ludo_store::{Player, Seat};

use crate::{
    kit::{
        art::Picture,
        gui::{Gui, Widgets},
    },
    say,
};

/// Lets `seat` be given to another player or name, or be emptied if it `may_be_empty`.
pub fn seat_row(gui: &Gui, ui: &mut Ui, colour: Colour, seat: &mut Option<Seat>, may_be_empty: bool) {
    let words = &gui.words;
    let computers = Level::ALL.iter().map(|&level| Some(Player::Computer(level)));
    let players: Vec<_> =
        may_be_empty.then_some(None).into_iter().chain([Some(Player::Human)]).chain(computers).collect();
    let player = seat.as_ref().map(|seat| seat.player);
    ui.push_id(colour, |ui| {
        ui.horizontal_wrapped(|ui| {
            let height = ui.row_height();
            ui.scope(|ui| {
                ui.set_opacity(if seat.is_some() { 1.0 } else { 0.25 });
                ui.picture(Picture::Piece(colour), Vec2::splat(height.round()));
            });
            if let Some(way) = ui.stepper(colour.name(), &words.player(player), height * 5.2) {
                let index = players.iter().position(|&other| other == player).unwrap_or(0);
                let name = seat.take().map(|seat| seat.name).unwrap_or_default();
                *seat =
                    players[(index + players.len()).saturating_add_signed(way.into()) % players.len()].map(Seat::new);
                seat.iter_mut().for_each(|seat| seat.name.clone_from(&name));
            }
            if let Some(seat) = seat {
                let hint = say!(words, "seat-name", colour = words.colour(colour));
                let width = ui.available_size_before_wrap().x.max(height * 3.0) - 2.0;
                ui.field(&mut seat.name, &hint, width, Seat::MAX_NAME);
            }
        });
    });
}
