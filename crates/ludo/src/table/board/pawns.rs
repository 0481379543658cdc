//! An entity for each of the scene's pawns.

use bevy::prelude::*;
use ludo_rules::Event;

use super::{
    motion::{AtRest, Journey},
    pawn_sprites::sprites,
    placed::BoardRoot,
};
use crate::table::scene::{BoardReplaced, CurrentScene, PawnTouched};

pub fn respawn(
    mut replaced: MessageReader<BoardReplaced>,
    scene: Res<CurrentScene>,
    old: Query<Entity, With<AtRest>>,
    board: Single<Entity, With<BoardRoot>>,
    mut commands: Commands,
) {
    if replaced.read().count() == 0 {
        return;
    }
    old.iter().for_each(|pawn| commands.entity(pawn).despawn());
    for &pawn in &scene.pawns {
        let colour = pawn.id.colour;
        commands.spawn((Name::new(format!("{colour} piece")), AtRest(pawn), ChildOf(*board), sprites(colour)));
    }
}

pub fn begin_journeys(
    mut touched: MessageReader<PawnTouched>,
    pawns: Query<(Entity, &AtRest)>,
    scene: Res<CurrentScene>,
    time: Res<Time<Virtual>>,
    mut commands: Commands,
) {
    let now = time.elapsed_secs_f64();
    for PawnTouched { before, cue } in touched.read() {
        let journey = match cue.event {
            Event::Moved { route, .. } | Event::ThrowAnnounced { route: Some(route), .. } => {
                Journey::along(route, scene.framing.lens.geometry, now, cue.seconds)
            }
            Event::Hit { cause, .. } => Journey::struck(cause, now, cue.seconds),
            Event::SentHome { .. } => Journey::home(before.struck, now, cue.seconds),
            Event::ThrowCancelled { .. } => Journey::back(now, cue.seconds),
            _ => continue,
        };
        if let Some((entity, _)) = pawns.iter().find(|(_, pawn)| pawn.id == before.id) {
            commands.entity(entity).insert(journey);
        }
    }
}

pub fn follow_scene(scene: Res<CurrentScene>, mut pawns: Query<(&mut AtRest, Has<Journey>)>) {
    let travellers =
        pawns.iter().filter(|&(_, is_travelling)| is_travelling).filter_map(|(pawn, _)| scene.pawn(pawn.id));
    let destinations: Vec<_> = travellers.map(|pawn| pawn.piece.place).collect();
    for (mut at_rest, is_travelling) in &mut pawns {
        let Some(mut pawn) = scene.pawn(at_rest.id).copied() else { continue };
        // Nobody makes room for a piece until it has landed.
        let place = pawn.piece.place;
        if !is_travelling && at_rest.piece.place == place && destinations.contains(&place) {
            pawn.foot = at_rest.foot;
            pawn.size = at_rest.size;
        }
        at_rest.set_if_neq(AtRest(pawn));
    }
}
