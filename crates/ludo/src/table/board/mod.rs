//! The board, its pieces, and all that is marked or explodes on it. It shows events, and never works
//! a rule out.

mod effects;
pub mod geometry;
mod labels;
mod marks;
mod motion;
mod pieces;

use bevy::prelude::*;

use crate::{
    kit::{
        art::{BoardLook, Drawn, Picture},
        layout::{Layout, PICTURE_CELLS},
        schedule::Frame,
    },
    play::stage::Scene,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn);
    let systems = (
        (follow_layout, redraw),
        (pieces::set_scene, pieces::follow_cues, pieces::catch_up, pieces::arrange).chain(),
        (motion::travel, motion::pose, motion::dress).chain(),
        (marks::mark, effects::spawn, effects::animate),
    );
    app.add_systems(Update, systems.chain().in_set(Frame::Show)).add_plugins(labels::plugin);
}

/// The parent of all that is on the board. Its children are measured in cells.
#[derive(Component)]
struct Board;

#[derive(Component)]
struct Backdrop;

/// What lies over what.
mod depth {
    pub const UNDER_PIECES: f32 = 1.0;
    pub const PIECES: f32 = 10.0;
    pub const OVER_PIECES: f32 = 60.0;
    pub const IN_THE_AIR: f32 = 70.0;
    pub const EFFECTS: f32 = 120.0;
}

/// The backdrop is so smooth that a small picture can be stretched over the window.
const BACKDROP_SIDE: f32 = 256.0;

fn spawn(mut commands: Commands) {
    commands.spawn((Backdrop, Drawn::points(Picture::Backdrop, BACKDROP_SIDE), Transform::from_xyz(0.0, 0.0, -10.0)));
    commands.spawn((Board, Drawn::cells(Picture::Board(BoardLook::default()), PICTURE_CELLS)));
}

fn follow_layout(
    layout: Res<Layout>,
    mut board: Single<&mut Transform, With<Board>>,
    mut backdrop: Single<&mut Transform, (With<Backdrop>, Without<Board>)>,
) {
    board.translation = layout.in_world(layout.board.center()).extend(0.0);
    board.scale = Vec3::new(layout.cell, layout.cell, 1.0);
    backdrop.scale = (Vec2::new(layout.screen.width(), layout.screen.height()) / BACKDROP_SIDE).extend(1.0);
}

fn redraw(mut scenes: MessageReader<Scene>, mut board: Single<&mut Drawn, With<Board>>) {
    if let Some(scene) = scenes.read().last() {
        board.set_if_neq(Drawn::cells(Picture::Board(BoardLook::of(&scene.rules)), PICTURE_CELLS));
    }
}
