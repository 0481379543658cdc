//! Cards on their way between deck, hands, the middle and the discard pile.

use bevy::prelude::*;
use ludo_rules::{Card, Cards, Colour, Event};

use super::{fan::Spread, piles};
use crate::{
    kit::{
        gui::Gui,
        settings::{Pace, Settings},
    },
    play::{
        referee::CurrentSeen,
        stage::{Cue, Jumped},
    },
    table::{
        card::{CardPose, SMALL_SCALE, paint_card},
        middle::{Middle, Swept},
        prompt::Slip,
    },
};

/// How long a card flies at normal speed.
const FLIGHT_SECONDS: f32 = 0.42;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Anchor {
    Deck,
    Discard,
    Hand(Colour),
    Middle,
}

#[derive(Clone, Copy)]
struct Flight {
    /// None if it flies face down.
    card: Option<Card>,
    from: Anchor,
    to: Anchor,
    /// From 0 to 1. Below 0 it waits for the card before it.
    done: f32,
}

#[derive(Resource, Default)]
pub struct Flights {
    flights: Vec<Flight>,
    last_discarded: Option<Card>,
}

impl Flights {
    fn launch(&mut self, cards: impl IntoIterator<Item = Option<Card>>, from: Anchor, to: Anchor) {
        let flight = |(card, nth): (_, u8)| Flight { card, from, to, done: -0.3 * f32::from(nth) };
        self.flights.extend(cards.into_iter().zip(0..=u8::MAX).map(flight));
    }

    fn bound_to(&self, to: Anchor) -> impl Iterator<Item = Option<Card>> + Clone {
        self.flights.iter().filter(move |flight| flight.to == to).map(|flight| flight.card)
    }

    /// The cards that have yet to reach `colour`'s hand: the known ones, and how many others.
    pub fn bound_for(&self, colour: Colour) -> (Cards, usize) {
        let cards = self.bound_to(Anchor::Hand(colour));
        (cards.clone().flatten().collect(), cards.filter(Option::is_none).count())
    }

    pub fn bound_for_discard(&self) -> Cards {
        self.bound_to(Anchor::Discard).flatten().collect()
    }

    pub fn last_discarded(&self) -> Option<Card> {
        self.last_discarded
    }
}

/// The card that `event` leaves on top of the discard pile.
fn discarded(event: Event) -> Option<Card> {
    match event {
        Event::CardAnnounced { play, .. } => Some(play.card),
        Event::Answered { card, .. } => Some(card),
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
        flights.launch(cards.iter().copied().map(Some), Anchor::Middle, Anchor::Discard);
    }
    for cue in cues.read() {
        match cue.event {
            Event::Dealt { colour, card } | Event::Drew { colour, card } => {
                flights.launch([card], Anchor::Deck, Anchor::Hand(colour));
            }
            Event::Stole { colour, victim, card } => flights.launch([card], Anchor::Hand(victim), Anchor::Hand(colour)),
            Event::Traded { colour, trade } => {
                flights.launch(trade.cards().iter().copied().map(Some), Anchor::Hand(colour), Anchor::Discard);
            }
            Event::HandLost { colour, cards } => {
                flights.launch(cards.iter().map(Some), Anchor::Hand(colour), Anchor::Discard);
            }
            Event::Discarded { colour, card } => flights.launch([Some(card)], Anchor::Hand(colour), Anchor::Discard),
            Event::HandsPassed { .. } => {
                let players = seen.table.players();
                for (from, to) in players.iter().map(|from| (from, players.after(from))) {
                    flights.launch(vec![None; seen.hands[to].size], Anchor::Hand(from), Anchor::Hand(to));
                }
            }
            Event::Reshuffled => flights.launch([None; 4], Anchor::Discard, Anchor::Deck),
            _ => {}
        }
    }
    let skips = settings.reduced_motion || pace.stretch() == 0.0;
    let landed: Vec<_> = flights.flights.extract_if(.., |flight| skips || flight.done >= 1.0).collect();
    let topmost = landed.into_iter().rev().find(|flight| flight.to == Anchor::Discard);
    flights.last_discarded = topmost.and_then(|flight| flight.card).or(flights.last_discarded);
}

pub fn show(gui: Gui, flights: Res<Flights>, seen: Res<CurrentSeen>, middle: Res<Middle>, slip: Res<Slip>) {
    let (layout, ([deck, discard], pile_scale)) = (&gui.layout, piles::places(&gui, &slip));
    let place = |anchor| match anchor {
        Anchor::Deck => (deck, pile_scale),
        Anchor::Discard => (discard, pile_scale),
        Anchor::Middle => middle.place(layout),
        Anchor::Hand(colour) if seen.hand_on_show == Some(colour) => {
            (layout.hand.center(), Spread::of(layout, seen.hands[colour].size).scale)
        }
        Anchor::Hand(colour) => (layout.corners[colour].cards.center(), SMALL_SCALE),
    };
    for flight in flights.flights.iter().filter(|flight| flight.done >= 0.0) {
        let ((from, first_scale), (to, last_scale)) = (place(flight.from), place(flight.to));
        let share = EaseFunction::CubicInOut.sample_clamped(flight.done);
        let arc = (flight.done * std::f32::consts::PI).sin();
        let pose = CardPose::at(from.lerp(to, share), first_scale.lerp(last_scale, share).max(arc * 0.75));
        let card = flight.card.map(|card| seen.rules.card(card));
        paint_card(&gui, &gui.painter(), card, CardPose { angle: arc * 0.2, ..pose });
    }
    if !flights.flights.is_empty() {
        gui.ctx.request_repaint();
    }
}
