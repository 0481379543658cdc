//! Cards on their way between deck, hands, the middle and the discard pile.

use bevy::prelude::*;
use ludo_rules::{Card, Cards, Colour, Event};

use crate::{
    kit::settings::{Pace, Settings},
    play::{
        referee::CurrentSeen,
        stage::{Cue, Jumped},
    },
    table::middle::Swept,
};

/// How long a card flies at normal speed.
const FLIGHT_SECONDS: f32 = 0.42;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FlightEnd {
    Deck,
    Discard,
    Hand(Colour),
    Middle,
}

#[derive(Clone, Copy)]
pub struct Flight {
    /// None if it flies face down.
    pub card: Option<Card>,
    pub from: FlightEnd,
    pub to: FlightEnd,
    /// From 0 to 1. Below 0 it waits for the card before it.
    pub done: f32,
}

#[derive(Resource, Default)]
pub struct Flights {
    flights: Vec<Flight>,
    last_discarded: Option<Card>,
}

impl Flights {
    pub fn all(&self) -> &[Flight] {
        &self.flights
    }

    fn launch(&mut self, cards: impl IntoIterator<Item = Option<Card>>, from: FlightEnd, to: FlightEnd) {
        let flight = |(card, nth): (_, u8)| Flight { card, from, to, done: -0.3 * f32::from(nth) };
        self.flights.extend(cards.into_iter().zip(0..=u8::MAX).map(flight));
    }

    fn bound_to(&self, to: FlightEnd) -> impl Iterator<Item = Option<Card>> + Clone {
        self.flights.iter().filter(move |flight| flight.to == to).map(|flight| flight.card)
    }

    /// The cards that have yet to reach `colour`'s hand: the known ones, and how many others.
    pub fn bound_for(&self, colour: Colour) -> (Cards, usize) {
        let cards = self.bound_to(FlightEnd::Hand(colour));
        (cards.clone().flatten().collect(), cards.filter(Option::is_none).count())
    }

    pub fn bound_for_discard(&self) -> Cards {
        self.bound_to(FlightEnd::Discard).flatten().collect()
    }

    pub fn last_discarded(&self) -> Option<Card> {
        self.last_discarded
    }
}

/// The card that `event` leaves on top of the discard pile.
fn discarded(event: Event) -> Option<Card> {
    match event {
        Event::CardAnnounced { play, .. } => Some(play.card),
        Event::Answered { card, .. } | Event::Discarded { card, .. } => Some(card),
        Event::Traded { trade, .. } => trade.cards().last().copied(),
        Event::HandLost { cards, .. } => cards.iter().last(),
        _ => None,
    }
}

pub fn follow(
    mut cues: MessageReader<Cue>,
    mut jumped: MessageReader<Jumped>,
    mut swept: MessageReader<Swept>,
    mut flights: ResMut<Flights>,
    time: Res<Time<Real>>,
    pace: Pace,
    settings: Res<Settings>,
    seen: Res<CurrentSeen>,
) {
    if jumped.read().count() > 0 {
        *flights = Flights { last_discarded: seen.latest(discarded), ..default() };
    }
    let progress = time.delta_secs().min(0.1) / (FLIGHT_SECONDS * pace.stretch().max(0.1));
    flights.flights.iter_mut().for_each(|flight| flight.done += progress);
    for Swept(cards) in swept.read() {
        flights.launch(cards.iter().copied().map(Some), FlightEnd::Middle, FlightEnd::Discard);
    }
    for cue in cues.read() {
        match cue.event {
            Event::Dealt { colour, card } | Event::Drew { colour, card } => {
                flights.launch([card], FlightEnd::Deck, FlightEnd::Hand(colour));
            }
            Event::Stole { colour, victim, card } => {
                flights.launch([card], FlightEnd::Hand(victim), FlightEnd::Hand(colour))
            }
            Event::Traded { colour, trade } => {
                flights.launch(trade.cards().iter().copied().map(Some), FlightEnd::Hand(colour), FlightEnd::Discard);
            }
            Event::HandLost { colour, cards } => {
                flights.launch(cards.iter().map(Some), FlightEnd::Hand(colour), FlightEnd::Discard);
            }
            Event::Discarded { colour, card } => {
                flights.launch([Some(card)], FlightEnd::Hand(colour), FlightEnd::Discard)
            }
            Event::HandsPassed { .. } => {
                let players = seen.table.players();
                for (from, to) in players.iter().map(|from| (from, players.after(from))) {
                    flights.launch(vec![None; seen.hands[to].size], FlightEnd::Hand(from), FlightEnd::Hand(to));
                }
            }
            Event::Reshuffled => flights.launch([None; 4], FlightEnd::Discard, FlightEnd::Deck),
            _ => {}
        }
    }
    let skips = settings.reduced_motion || pace.stretch() == 0.0;
    let landed: Vec<_> = flights.flights.extract_if(.., |flight| skips || flight.done >= 1.0).collect();
    let topmost = landed.into_iter().rev().find(|flight| flight.to == FlightEnd::Discard);
    if skips && seen.is_changed() {
        // With no animation a whole chain may come and go within a frame, and is never swept.
        flights.last_discarded = seen.latest(discarded);
        return;
    }
    flights.last_discarded = topmost.and_then(|flight| flight.card).or(flights.last_discarded);
}
