//! The number beside a suction cup, which says for how many turns it holds.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Stroke, vec2};

use super::motion::{AtRest, Journey, Pose};
use crate::kit::{
    gui::Gui,
    theme::{PAPER, PURPLE, bold},
};

pub fn paint_counts(gui: Gui, pawns: Query<(&AtRest, &Pose), Without<Journey>>) {
    let painter = gui.painter();
    let cell = gui.layout.cell;
    for (pawn, pose) in pawns.iter().filter(|(pawn, _)| !pawn.piece.is_free()) {
        let at = gui.layout.on_screen(pose.at) + vec2(0.36, -1.15) * pose.size * gui.layout.cell_at(pose.at);
        painter.circle(at, cell * 0.2, PURPLE, Stroke::new(1.5, PAPER));
        painter.text(at, Align2::CENTER_CENTER, pawn.piece.stuck, bold((cell * 0.3).round()), Color32::WHITE);
    }
}
