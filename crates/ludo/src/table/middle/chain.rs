//! What waits for answers, and the answers that have piled up on it.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;
use ludo_look::geometry::Geometry;
use ludo_rules::{Card, Cards, Colour, Event, Place, Play, Role, Round, Subject, Target};
use ludo_table::{Harm, Seen};

use crate::{
    kit::{layout::Layout, schedule::FrameSet},
    play::{
        referee::CurrentSeen,
        stage::{Cue, Jumped},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Middle>().add_message::<Swept>();
    app.add_systems(Update, follow.run_if(resource_exists::<CurrentSeen>).in_set(Chains).in_set(FrameSet::Show));
}

/// Brings the [`Middle`] up to date.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chains;

/// These cards leave the middle for the discard pile.
#[derive(Message)]
pub struct Swept(pub Vec<Card>);

#[derive(Resource, Default)]
pub struct Middle {
    pub(super) chain: Option<Chain>,
    /// Where on the board, in cells, the last chain has lain.
    at: Vec2,
}

pub(super) struct Chain {
    pub player: Colour,
    pub matter: Matter,
    /// Whom or what it would strike.
    pub targets: Vec<Aimed>,
    pub answers: Vec<(Colour, Card)>,
    pub is_settled: bool,
    /// For how long its last card has lain there.
    pub age: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Matter {
    Card(Card),
    /// With the card, if the screen may show it.
    Draw(Option<Card>),
    Throw(Option<ludo_rules::Face>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aimed {
    Piece(Colour, Place),
    Player(Colour),
}

impl Middle {
    /// The cards that are discarded already, but lie here.
    pub fn cards(&self) -> Cards {
        self.chain.iter().flat_map(Chain::cards).collect()
    }

    /// Where on the screen its first card lies, and at what scale.
    pub fn place(&self, layout: &Layout) -> (Pos2, f32) {
        (layout.on_screen(self.at), (layout.board.height() / 590.0).clamp(0.8, 1.3))
    }

    fn replace(&mut self, chain: Option<Chain>, seen: &Seen, swept: &mut MessageWriter<Swept>) {
        if let Some(old) = std::mem::replace(&mut self.chain, chain) {
            swept.write(Swept(old.cards().collect()));
        }
        if let Some(chain) = &self.chain {
            self.at = clear_spot(Geometry::of(&seen.rules), chain, &seen.pending);
        }
    }
}

impl Chain {
    fn new(player: Colour, matter: Matter, play: Option<Play>, pending: &[Event]) -> Self {
        let named = play.and_then(|play| match play.target {
            Target::Player(victim) => Some(Aimed::Player(victim)),
            Target::Theirs(victim, place) | Target::Both(_, victim, place) => Some(Aimed::Piece(victim, place)),
            _ => None,
        });
        let struck = pending.iter().filter_map(|&event| Some(Aimed::Piece(Harm::victim_of(event)?, place_of(event)?)));
        // One line to a bomb says more than one to each of its victims.
        let blast = pending.iter().find_map(|&event| match event {
            Event::Exploded { colour, place, .. } => Some(vec![Aimed::Piece(colour, place)]),
            _ => None,
        });
        let mut targets = blast.unwrap_or_else(|| named.into_iter().chain(struck).collect());
        targets.dedup();
        Self { player, matter, targets, answers: Vec::new(), is_settled: false, age: 0.0 }
    }

    /// Whether it takes effect, as far as its answers have been shown.
    pub fn stands(&self) -> bool {
        // What is answered makes no difference to that.
        let round = Round::new(Subject::Die, self.player);
        self.answers.iter().fold(round, |round, &(seat, _)| round.answered_by(seat)).stands()
    }

    fn cards(&self) -> impl Iterator<Item = Card> {
        let played = match self.matter {
            Matter::Card(card) => Some(card),
            Matter::Draw(card) => card.filter(|_| self.is_settled),
            Matter::Throw(_) => None,
        };
        played.into_iter().chain(self.answers.iter().map(|answer| answer.1))
    }
}

/// Where the pieces stand that `event` is about.
pub(super) fn place_of(event: Event) -> Option<Place> {
    match event {
        Event::Hit { place, .. } | Event::Cupped { place, .. } | Event::Exploded { place, .. } => Some(place),
        Event::Moved { route, .. } => Some(route.from),
        _ => None,
    }
}

/// The board's middle, or the home that is furthest from all that the chain is about, if that would be covered.
fn clear_spot(geometry: Geometry, chain: &Chain, pending: &[Event]) -> Vec2 {
    let mut points = Vec::new();
    for &target in &chain.targets {
        points.extend(if let Aimed::Piece(colour, place) = target {
            Some(geometry.centre(colour, place))
        } else {
            None
        });
    }
    for &event in pending {
        match event {
            Event::Moved { route, .. } => {
                points.extend([route.from, route.to].map(|at| geometry.centre(route.colour, at)))
            }
            Event::Hit { colour, place, .. } => points.push(geometry.centre(colour, place)),
            _ => {}
        }
    }
    let nearest = |spot: Vec2| points.iter().map(|point| point.distance(spot)).fold(f32::INFINITY, f32::min);
    // The caption hangs below the ring, and needs less room round it.
    let clearance = |spot: Vec2| nearest(spot).min(1.4 * nearest(spot + Vec2::Y * geometry.side() * 0.25));
    let is_clear = |&spot: &Vec2| clearance(spot) > geometry.side() * 0.29;
    let homes = Colour::ALL.map(|colour| geometry.home(colour).lerp(geometry.middle(), 0.12));
    let furthest = homes.into_iter().max_by(|a, b| clearance(*a).total_cmp(&clearance(*b)));
    let own = homes[chain.player.index()];
    [geometry.middle(), own].into_iter().find(is_clear).or(furthest).unwrap_or(own)
}

/// The chain of a game that is taken up in the middle of it.
fn open_chain(seen: &Seen) -> Option<Chain> {
    let round = seen.table.round()?;
    let (matter, play) = match round.subject {
        Subject::Card(play) => (Matter::Card(play.card), Some(play)),
        Subject::Draw => (Matter::Draw(seen.drawn), None),
        Subject::Throw(_) | Subject::Die => (Matter::Throw(seen.table.throw().face), None),
    };
    let kings = seen.log.iter().rev().filter_map(|told| match told.event()? {
        Event::Answered { colour, card } if seen.rules.effect(card).role() == Role::King => Some((colour, card)),
        _ => None,
    });
    let mut answers: Vec<_> = kings.take(round.nopes.into()).collect();
    answers.reverse();
    Some(Chain { answers, age: f32::INFINITY, ..Chain::new(seen.table.turn(), matter, play, &seen.pending) })
}

fn follow(
    mut cues: MessageReader<Cue>,
    mut jumped: MessageReader<Jumped>,
    seen: Res<CurrentSeen>,
    time: Res<Time<Real>>,
    mut middle: ResMut<Middle>,
    mut swept: MessageWriter<Swept>,
) {
    if jumped.read().count() > 0 {
        middle.chain = None;
        middle.replace(open_chain(&seen), &seen, &mut swept);
    }
    middle.chain.iter_mut().for_each(|chain| chain.age += time.delta_secs());
    for cue in cues.read() {
        let begin = |player, matter, play| Some(Chain::new(player, matter, play, &seen.pending));
        let next = match (cue.event, middle.chain.as_mut().filter(|chain| !chain.is_settled)) {
            (Event::CardAnnounced { colour, play }, _) => begin(colour, Matter::Card(play.card), Some(play)),
            (Event::DrawAnnounced { colour, card }, _) => begin(colour, Matter::Draw(card), None),
            (Event::ThrowAnnounced { colour, .. }, _) => {
                let face = seen.latest(|event| match event {
                    Event::Rolled { face, .. } | Event::DieTurned { face, .. } => Some(face),
                    _ => None,
                });
                begin(colour, Matter::Throw(face), None)
            }
            (Event::Answered { colour, card }, Some(chain)) => {
                chain.answers.push((colour, card));
                chain.age = 0.0;
                continue;
            }
            // One's own ace on one's own roll answers nothing that was announced.
            (Event::Answered { colour, card }, None) => {
                begin(colour, Matter::Throw(None), None).map(|chain| Chain { answers: vec![(colour, card)], ..chain })
            }
            (Event::CardSettled { .. } | Event::ThrowCancelled { .. }, Some(chain)) => {
                chain.is_settled = true;
                continue;
            }
            (Event::DrawCancelled { card, .. }, Some(chain)) => {
                (chain.matter, chain.is_settled) = (Matter::Draw(Some(card)), true);
                continue;
            }
            // Whatever else happens has the board to itself.
            _ => None,
        };
        middle.replace(next, &seen, &mut swept);
    }
    if seen.showing.is_idle && middle.chain.as_ref().is_some_and(|chain| chain.is_settled) {
        middle.replace(None, &seen, &mut swept);
    }
}
