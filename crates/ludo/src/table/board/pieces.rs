//! The pieces as the board shows them, which is behind the game by what the stage has yet to show.

use bevy::prelude::*;
use ludo_rules::{Colour, Event, Piece, Place, Route, Table, Way};

use super::{
    Board,
    geometry::{centre, goal_slot, share, yard_slot},
    motion::{Journey, Pose, parts},
};
use crate::play::{
    referee::Sitting,
    stage::{Cue, Scene, Stage},
};

/// One piece on the board.
#[derive(Component, Clone, Copy, Debug)]
#[require(Rest, Pose, Transform, Visibility)]
pub struct Token {
    pub colour: Colour,
    pub piece: Piece,
    /// Which of its colour's four it is.
    number: usize,
    /// The later it came to its place, the higher.
    arrival: u32,
}

/// Where a token lies when it is not on a journey.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Rest {
    pub at: Vec2,
    pub size: f32,
    /// How many lie under it.
    pub level: u8,
    /// How many its tower has.
    pub tower: u8,
}

/// The token has made a move that waits for answers, from this place.
#[derive(Component)]
pub struct Pending(Place);

/// Of equal pieces, the one that was last pointed at is the one that moves.
#[derive(Component)]
pub struct Favourite;

pub fn set_scene(
    mut scenes: MessageReader<Scene>,
    old: Query<Entity, With<Token>>,
    board: Single<Entity, With<Board>>,
    mut commands: Commands,
) {
    let Some(Scene { table, .. }) = scenes.read().last() else { return };
    old.iter().for_each(|token| commands.entity(token).despawn());
    for colour in table.seats().iter() {
        for (number, piece) in table.pieces(colour).iter().enumerate() {
            commands.spawn((Token { colour, piece, number, arrival: 0 }, ChildOf(*board), parts(colour)));
        }
    }
}

pub fn follow_cues(
    mut cues: MessageReader<Cue>,
    mut tokens: Query<(Entity, &mut Token, Has<Favourite>)>,
    pending: Query<(Entity, &Pending)>,
    time: Res<Time<Virtual>>,
    mut commands: Commands,
    mut arrivals: Local<u32>,
) {
    // Commands wait for the end of the system, and at instant speed a move is announced and settled within it.
    let mut pending: Vec<_> = pending.iter().map(|(entity, pending)| (entity, pending.0)).collect();
    for cue in cues.read() {
        let journey = |stops, height| Journey::new(stops, height, time.elapsed_secs_f64(), cue.seconds);
        let mut relocate = |colour, from, to, count: u8| {
            let mut here: Vec<_> =
                tokens.iter_mut().filter(|(_, t, _)| (t.colour, t.piece.place) == (colour, from)).collect();
            here.sort_by_key(|(_, token, is_favourite)| (token.piece.stuck, !is_favourite, u32::MAX - token.arrival));
            let leave = |(entity, mut token, _): (Entity, Mut<Token>, bool)| {
                *arrivals += 1;
                (token.piece.place, token.arrival) = (to, *arrivals);
                entity
            };
            here.into_iter().take(count.into()).map(leave).collect::<Vec<_>>()
        };
        match cue.event {
            Event::Moved { .. } if cue.rehearsed => {
                pending.drain(..).for_each(|(entity, _)| _ = commands.entity(entity).remove::<Pending>());
            }
            Event::Moved { route, count } | Event::ThrowAnnounced { route: Some(route), count, .. } => {
                for entity in relocate(route.colour, route.from, route.to, count) {
                    commands.entity(entity).insert(journey(stops(route), height(route)).by(route.way));
                    if matches!(cue.event, Event::ThrowAnnounced { .. }) {
                        commands.entity(entity).insert(Pending(route.from));
                        pending.push((entity, route.from));
                    }
                }
            }
            Event::SentHome { colour, from, to, count } => {
                for entity in relocate(colour, from, to, count) {
                    commands.entity(entity).insert(journey(Vec::new(), 2.2));
                }
            }
            Event::ThrowCancelled { .. } => {
                for (entity, from) in pending.drain(..) {
                    tokens.get_mut(entity).into_iter().for_each(|(_, mut token, _)| token.piece.place = from);
                    commands.entity(entity).remove::<Pending>().insert(journey(Vec::new(), 0.8));
                }
            }
            Event::Cupped { colour, place, turns } => {
                let here = tokens
                    .iter_mut()
                    .map(|(_, token, _)| token)
                    .filter(|t| (t.colour, t.piece.place) == (colour, place));
                here.min_by_key(|token| token.piece.stuck).into_iter().for_each(|mut token| token.piece.stuck = turns);
            }
            _ => {}
        }
    }
}

/// The squares that a token touches before the one where it comes to rest.
fn stops(route: Route) -> Vec<Vec2> {
    let touched = usize::from(route.distance) - usize::from(!route.jumps());
    route.steps().take(touched).map(|place| centre(route.colour, place)).collect()
}

fn height(route: Route) -> f32 {
    match route.way {
        Way::Rocket => 2.0,
        Way::Hop | Way::Entry => 1.0,
        Way::Shouldered => 0.0,
        _ => 0.42,
    }
}

/// Once everything has been shown, the tokens take the game's word for it: suction cups count down
/// without an event.
pub fn catch_up(
    sitting: Option<Res<Sitting>>,
    stage: Res<Stage>,
    mut tokens: Query<(Entity, &mut Token, Has<Pending>)>,
    mut commands: Commands,
) {
    let Some(table): Option<&Table> = sitting.as_ref().filter(|_| stage.is_idle()).map(|sitting| sitting.table())
    else {
        return;
    };
    if table.round().is_some() {
        return;
    }
    for colour in table.seats().iter() {
        let mut own: Vec<_> = tokens.iter_mut().filter(|(_, token, _)| token.colour == colour).collect();
        own.sort_by_key(|(_, token, _)| token.piece);
        for ((entity, mut token, is_pending), piece) in own.into_iter().zip(table.pieces(colour).iter()) {
            token.piece = piece;
            if is_pending {
                commands.entity(entity).remove::<Pending>();
            }
        }
    }
}

/// Equal pieces on a place form a tower, and unequal ones lie side by side, so each can be told apart.
pub fn arrange(mut tokens: Query<(&Token, &mut Rest, Has<Journey>)>) {
    let mut all: Vec<_> = tokens.iter().map(|(token, _, is_travelling)| (*token, is_travelling)).collect();
    all.sort_by_key(|(token, _)| (token.arrival, token.number));
    for (token, mut rest, is_travelling) in &mut tokens {
        let (colour, place) = (token.colour, token.piece.place);
        // Nobody makes room for a piece until it has landed.
        let here = all
            .iter()
            .filter_map(|(other, is_on_its_way)| (is_travelling || !is_on_its_way).then_some(other))
            .filter(|other| other.piece.place == place && (other.colour == colour || place.square().is_some()));
        let mut groups: Vec<_> = here.clone().map(|other| (other.colour, other.piece.stuck)).collect();
        groups.sort_unstable();
        groups.dedup();
        let group = groups.iter().position(|&group| group == (colour, token.piece.stuck)).unwrap_or(0);
        let tower = here.filter(|other| (other.colour, other.piece) == (colour, token.piece));
        let level = tower.clone().position(|other| other.number == token.number).unwrap_or(0);
        let alone = |at, size| Rest { at, size, level: 0, tower: 1 };
        rest.set_if_neq(match place {
            Place::YARD => alone(yard_slot(colour, token.number), 1.08),
            Place::GOAL => alone(goal_slot(colour, level), 0.62),
            _ => {
                let (offset, size) = share(group, groups.len());
                let size = if place.is_bedroom() { size * 1.08 } else { size };
                Rest { at: centre(colour, place) + offset, size, level: level as u8, tower: tower.count() as u8 }
            }
        });
    }
}
