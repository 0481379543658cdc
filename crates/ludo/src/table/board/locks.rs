//! A padlock on each lane that is shut until its player has captured.

use bevy::prelude::*;
use ludo_rules::{Colour, ColourSet};

use super::{
    particles::Particle,
    placed::{BoardRoot, Layer, Placed},
};
use crate::{
    kit::{
        art::{Drawn, Picture},
        settings::Settings,
    },
    table::scene::{BoardReplaced, CurrentScene},
};

/// How far a lock's middle is above the board, in cells.
const HEIGHT: f32 = 0.16;

#[derive(Component)]
pub struct Padlock(Colour);

pub fn follow_scene(
    mut replaced: MessageReader<BoardReplaced>,
    scene: Res<CurrentScene>,
    locks: Query<(Entity, &Padlock, &Placed)>,
    board: Single<Entity, With<BoardRoot>>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let is_replaced = replaced.read().count() > 0;
    let mut hanging = ColourSet::default();
    for (entity, &Padlock(colour), placed) in &locks {
        if is_replaced {
            commands.entity(entity).despawn();
        } else if scene.shut_lanes.contains(colour) {
            hanging = hanging.with(colour);
        } else {
            let still = Particle::still(placed.at, time.elapsed_secs_f64(), 1.2);
            let sprung = Particle { heights: [HEIGHT, 1.8], growth: [1.0, 1.6], spin: 1.4, ..still };
            commands.entity(entity).remove::<Padlock>().insert(if settings.reduced_motion { still } else { sprung });
        }
    }
    let geometry = scene.framing.lens.geometry;
    let Some(first_square) = geometry.lane().next() else { return };
    for colour in scene.shut_lanes.minus(hanging).iter() {
        let placed = Placed::new(geometry.centre(colour, first_square), Layer::Pieces).raised(HEIGHT);
        let drawn = Drawn::cells(Picture::File("board/lock"), geometry.piece_size());
        commands.spawn((Padlock(colour), drawn, placed, ChildOf(*board)));
    }
}
