//! Draws and animates the scene's pawns and marks, and all that explodes on the board.

mod cups;
mod effects;
mod gait;
mod locks;
mod marks;
mod motion;
mod particles;
mod pawn_sprites;
mod pawns;
mod placed;
#[cfg(test)]
mod tests;
mod trails;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub use gait::{CAGE_FALL, FUSE, JUMP_STEPS};

use crate::kit::schedule::{FrameSet, Paint};

pub fn plugin(app: &mut App) {
    app.init_resource::<particles::Quake>();
    app.add_systems(Startup, placed::spawn_board);
    let systems = (
        (pawns::respawn, pawns::begin_journeys, pawns::follow_scene).chain(),
        (locks::follow_scene, marks::follow_scene, trails::lay, effects::spawn),
        (motion::travel, motion::settle, trails::reveal, particles::animate, particles::shake).chain(),
        (pawn_sprites::update, placed::project).chain(),
    );
    app.add_systems(Update, systems.chain().in_set(FrameSet::Show));
    app.add_systems(EguiPrimaryContextPass, cups::paint_counts.in_set(Paint::Board));
}
