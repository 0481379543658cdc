//! What cards are worth while they are held. A card is played when it gains more than that.

use ludo_rules::{Card, Cards, Effect, RuleSet, Table, Verb};

use crate::side_race::SideRace;

/// The share of its worth that a further copy of a card keeps.
const SPARE_COPY: f32 = 0.7;
/// The worst card of a hand, beside an average one.
const WORST_CARD: f32 = 0.5;
/// A full hand cannot draw.
const FULL_HAND: f32 = -2.0;

/// The worth of cards under one rule set.
pub(super) struct CardWorth<'a> {
    rules: &'a RuleSet,
    thrift: f32,
    /// The mean worth of the deck's face-down cards.
    average: f32,
}

impl<'a> CardWorth<'a> {
    pub fn new(rules: &'a RuleSet, thrift: f32) -> Self {
        let cards = rules.face_down(&rules.deck());
        let total: f32 = cards.kinds().map(|card| f32::from(cards.count(card)) * rules.worth(card)).sum();
        Self { rules, thrift, average: total / cards.len().max(1) as f32 }
    }

    /// What a face-down card is worth, unseen.
    pub fn average(&self) -> f32 {
        self.average
    }

    /// What the seat's own hand is worth.
    pub fn of_own(&self, hand: Cards) -> f32 {
        let copies = |card| 1.0 + SPARE_COPY * f32::from(hand.count(card) - 1);
        let cards: f32 = hand.kinds().map(|card| copies(card) * self.rules.worth(card)).sum();
        let is_full = hand.len() >= self.rules.options().hand_limit.into();
        self.thrift * (cards + if is_full { FULL_HAND } else { 0.0 })
    }

    /// What another's hand is worth, going by what everybody can see of it.
    pub fn of_hidden(&self, hand: Cards) -> f32 {
        let hidden = self.rules.face_down(&hand);
        let worth = |card| f32::from(hand.count(card)) * self.rules.worth(card);
        self.average * hidden.len() as f32 + hand.minus(&hidden).kinds().map(worth).sum::<f32>()
    }

    /// What a draw adds to the seat's own hand. Like most people, the seat does not count cards.
    pub fn of_draw(&self, hand: Cards) -> f32 {
        let deck = self.rules.deck();
        let queens = self.queens(hand) + 1;
        let gain = |card: Card| match self.rules.effect(card) {
            Effect::Queen { limit } if queens >= limit.into() => -self.of_own(hand),
            _ => self.rules.worth(card),
        };
        deck.kinds().map(|card| f32::from(deck.count(card)) * gain(card)).sum::<f32>() / deck.len() as f32
    }

    /// What the steps that are under way at `table` are yet to give their player.
    pub fn of_steps_to_come(&self, table: &Table, side_race: Option<SideRace>) -> f32 {
        let steps = table.steps_to_come(self.rules);
        steps
            .map(|step| match step.verb {
                Verb::Draw => step.odds() * self.average,
                Verb::Discard => -step.odds() * self.of_discard(),
                _ => side_race.map_or(step.worth(), |side_race| side_race.of_step(step)),
            })
            .sum()
    }

    /// What it costs to give up one's worst card.
    pub fn of_discard(&self) -> f32 {
        WORST_CARD * self.average
    }

    fn queens(&self, hand: Cards) -> usize {
        hand.len() - self.rules.face_down(&hand).len()
    }
}

/// Whether a choice can give a seat cards that it has not seen.
pub(super) fn passes_hands(rules: &RuleSet) -> bool {
    rules.has_steps() && rules.all_steps().any(|step| step.verb == Verb::PassHands)
}
