//! The board, its pieces, and all that is marked or explodes on it. It shows events, and never works
//! a rule out.

mod crowd;
mod dress;
mod labels;
mod locks;
mod marks;
mod motion;
mod particles;
mod pieces;
mod placed;
mod shows;
#[cfg(test)]
mod tests;
mod trails;

use bevy::prelude::*;
pub use motion::JUMP_STEPS;
pub use shows::{CAGE_FALL, FUSE};

use crate::{
    kit::{
        art::{BoardLook, BoardOnShow},
        layout::{Equipment, Measure},
        schedule::FrameSet,
    },
    play::stage::Scene,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<marks::Attention>().init_resource::<dress::Spirits>().init_resource::<particles::Quake>();
    app.add_systems(Startup, placed::spawn_board);
    app.add_systems(Update, lay_out.after(FrameSet::Ask).before(Measure));
    let systems = (
        (pieces::set_scene, pieces::follow_cues, pieces::catch_up, crowd::arrange).chain(),
        (locks::shut, locks::open).chain(),
        (marks::mark, dress::follow_fortunes, trails::lay, shows::stage),
        (motion::travel, motion::settle, trails::reveal, particles::animate, particles::shake).chain(),
        (dress::dress, placed::project).chain(),
    );
    app.add_systems(Update, systems.chain().in_set(FrameSet::Show)).add_plugins((labels::plugin, locks::plugin));
}

/// Puts a new scene's board on the table.
fn lay_out(mut scenes: MessageReader<Scene>, mut board: ResMut<BoardOnShow>, mut equipment: ResMut<Equipment>) {
    if let Some(Scene { rules, .. }) = scenes.read().last() {
        let look = BoardLook::of(rules);
        *equipment = Equipment { geometry: look.geometry, has_cards: rules.has_cards() };
        board.0 = look;
    }
}
