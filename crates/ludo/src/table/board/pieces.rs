//! The pieces as the board shows them, which is behind the game by what the stage has yet to show.

use bevy::prelude::*;
use ludo_rules::{Cause, Colour, Event, Piece, Place, Table};

use super::{
    crowd::Rest,
    dress::parts,
    motion::{Journey, Pose},
    placed::{Board, Placed},
};
use crate::{
    kit::layout::Layout,
    play::{
        referee::CurrentSeen,
        stage::{Cue, Scene},
    },
};

/// One piece on the board.
#[derive(Component, Clone, Copy, Debug)]
#[require(Rest, Pose, Placed, Visibility)]
pub struct Token {
    pub colour: Colour,
    pub piece: Piece,
    /// Which of its colour's four it is.
    pub number: usize,
    /// The later it came to its place, the higher.
    pub arrival: u32,
    /// Why it must go home, from when it is hit until it leaves.
    pub struck: Option<Cause>,
}

impl Token {
    pub fn is_toppled(&self) -> bool {
        self.struck.is_some_and(|cause| cause != Cause::Arrested)
    }

    pub fn is_on(&self, colour: Colour, place: Place) -> bool {
        (self.colour, self.piece.place) == (colour, place)
    }
}

/// The token has made a move that waits for answers, from this place.
#[derive(Component)]
pub struct Pending(Place);

/// Of equal pieces, the one that was last pointed at is the one that moves.
#[derive(Component)]
pub struct Favourite;

type Tokens<'w, 's> = Query<'w, 's, (Entity, &'static mut Token, Has<Favourite>)>;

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
            let token = Token { colour, piece, number, arrival: 0, struck: None };
            commands.spawn((Name::new(format!("{colour} piece")), token, ChildOf(*board), parts(colour)));
        }
    }
}

/// Changes `count` of `colour`'s tokens on `place`, those first that a player would expect, and gives them as they were.
fn change(
    tokens: &mut Tokens,
    colour: Colour,
    place: Place,
    count: u8,
    mut edit: impl FnMut(&mut Token),
) -> Vec<(Entity, Token)> {
    let mut here: Vec<_> = tokens.iter_mut().filter(|(_, token, _)| token.is_on(colour, place)).collect();
    here.sort_by_key(|(_, token, is_favourite)| {
        (token.struck.is_none(), token.piece.stuck, !is_favourite, u32::MAX - token.arrival)
    });
    let apply = |(entity, mut token, _): (Entity, Mut<Token>, bool)| {
        let before = *token;
        edit(&mut token);
        (entity, before)
    };
    here.into_iter().take(count.into()).map(apply).collect()
}

pub fn follow_cues(
    mut cues: MessageReader<Cue>,
    mut tokens: Tokens,
    pending: Query<(Entity, &Pending)>,
    time: Res<Time<Virtual>>,
    layout: Res<Layout>,
    mut commands: Commands,
    mut arrivals: Local<u32>,
) {
    // Commands wait for the end of the system, and at instant speed a move is announced and settled within it.
    let mut pending: Vec<_> = pending.iter().map(|(entity, pending)| (entity, pending.0)).collect();
    let now = time.elapsed_secs_f64();
    for cue in cues.read() {
        let mut arrive = |token: &mut Token, place| {
            *arrivals += 1;
            (token.piece.place, token.arrival, token.struck) = (place, *arrivals, None);
        };
        match cue.event {
            Event::Moved { .. } if cue.rehearsed => {
                pending.drain(..).for_each(|(entity, _)| _ = commands.entity(entity).remove::<Pending>());
            }
            Event::Moved { route, count } | Event::ThrowAnnounced { route: Some(route), count, .. } => {
                for (entity, _) in change(&mut tokens, route.colour, route.from, count, |token| arrive(token, route.to))
                {
                    commands.entity(entity).insert(Journey::along(route, layout.geometry(), now, cue.seconds));
                    if matches!(cue.event, Event::ThrowAnnounced { .. }) {
                        commands.entity(entity).insert(Pending(route.from));
                        pending.push((entity, route.from));
                    }
                }
            }
            Event::Hit { colour, place, count, cause, .. } => {
                let standing =
                    tokens.iter_mut().filter(|(_, token, _)| token.is_on(colour, place) && token.struck.is_none());
                for (entity, mut token, _) in standing.take(count.into()) {
                    token.struck = Some(cause);
                    commands.entity(entity).insert(Journey::struck(cause, now, cue.seconds));
                }
            }
            Event::SentHome { colour, from, to, count } => {
                for (entity, before) in change(&mut tokens, colour, from, count, |token| arrive(token, to)) {
                    commands.entity(entity).insert(Journey::home(before.struck, now, cue.seconds));
                }
            }
            Event::ThrowCancelled { .. } => {
                for (entity, from) in pending.drain(..) {
                    tokens.get_mut(entity).into_iter().for_each(|(_, mut token, _)| token.piece.place = from);
                    commands.entity(entity).remove::<Pending>().insert(Journey::back(now, cue.seconds));
                }
            }
            Event::Cupped { colour, place, turns } => {
                change(&mut tokens, colour, place, 1, |token| token.piece.stuck = turns);
            }
            _ => {}
        }
    }
}

/// Once everything has been shown, the tokens take the game's word for it: suction cups count down
/// without an event.
pub fn catch_up(
    seen: Option<Res<CurrentSeen>>,
    mut tokens: Query<(Entity, &mut Token, Has<Pending>)>,
    mut commands: Commands,
) {
    let Some(table): Option<&Table> = seen.as_ref().filter(|seen| seen.showing.is_idle).map(|seen| &seen.table) else {
        return;
    };
    if table.round().is_some() || table.victims().next().is_some() {
        return;
    }
    for colour in table.seats().iter() {
        let mut own: Vec<_> = tokens.iter_mut().filter(|(_, token, _)| token.colour == colour).collect();
        own.sort_by_key(|(_, token, _)| token.piece);
        for ((entity, mut token, is_pending), piece) in own.into_iter().zip(table.pieces(colour).iter()) {
            (token.piece, token.struck) = (piece, None);
            if is_pending {
                commands.entity(entity).remove::<Pending>();
            }
        }
    }
}
