//! What a viewer knows and can guess of each hand. Cards count by their effect.

use ludo_rules::{Cards, Colour, Effect, Game, PerColour, Phase};

use super::{
    RuleLookup,
    inputs::{COMPOSED, HAND_SIZE, HELD, Inputs, LIKELY},
};

/// How many effects the network tells apart.
pub(super) const EFFECTS: usize = 14;

/// How many composed cards it tells apart, by their order in the deck.
pub(super) const RECIPES: usize = 32;

pub(super) const SPEEDBOOST: usize = 1;
pub(super) const CROSSOVER: usize = 2;
pub(super) const BOMB: usize = 3;
pub(super) const SIX: usize = 4;
pub(super) const ARREST: usize = 5;
pub(super) const SHOULDER: usize = 8;
pub(super) const HOP: usize = 9;
const QUEEN: usize = 10;
pub(super) const NOPE: usize = 11;
pub(super) const ACE: usize = 12;
pub(super) const ROCKET: usize = 13;

/// None for a composed card.
pub(super) fn effect_index(effect: Effect) -> Option<usize> {
    Some(match effect {
        Effect::RollAgain => 0,
        Effect::Speedboost { .. } => SPEEDBOOST,
        Effect::Crossover => CROSSOVER,
        Effect::Bomb { .. } => BOMB,
        Effect::Six { .. } => SIX,
        Effect::Arrest { .. } => ARREST,
        Effect::Thief => 6,
        Effect::Suction { .. } => 7,
        Effect::Shoulder => SHOULDER,
        Effect::Hop => HOP,
        Effect::Queen { .. } => QUEEN,
        Effect::Nope => NOPE,
        Effect::ExtremeNope => ACE,
        Effect::Rocket { .. } => ROCKET,
        Effect::Composed { .. } | Effect::Triggered { .. } => return None,
    })
}

/// The hands, with nothing in them that the viewer cannot see.
#[derive(Default)]
pub(super) struct Hands {
    viewer: Option<Colour>,
    own: Cards,
    known: PerColour<[u8; EFFECTS]>,
    hidden: PerColour<u8>,
    pub sizes: PerColour<u8>,
    /// The share of each effect among the face-down cards that the viewer cannot place.
    shares: [f32; EFFECTS],
    /// The chance that the next card drawn is a queen.
    next_is_queen: f32,
    /// Roughly how many cards each could draw at its next chance, by a 6 and by trading all that it has.
    draws: PerColour<f32>,
}

impl Hands {
    #[inline(always)]
    pub fn new(lookup: &RuleLookup, game: &Game, viewer: Option<Colour>) -> Self {
        let mut hands = Self { viewer, ..Self::default() };
        if !lookup.rules.has_cards() {
            return hands;
        }
        hands.own = viewer.map(|viewer| game.hand(viewer)).unwrap_or_default();
        let mut unseen = lookup.rules.deck().minus(&game.table().discard());
        for colour in lookup.board.colours().iter() {
            let hand = game.hand(colour);
            let seen = if Some(colour) == viewer { hand } else { hand.minus(&lookup.rules.face_down(&hand)) };
            hands.sizes[colour] = hand.len() as u8;
            hands.hidden[colour] = hands.sizes[colour] - seen.len() as u8;
            if !seen.is_empty() {
                unseen = unseen.minus(&seen);
                lookup.kinds.iter().for_each(|&(card, effect)| hands.known[colour][effect] += seen.count(card));
            }
            let is_drawing = game.table().phase() == Phase::Draw && game.table().turn() == colour;
            let tradable = hands.sizes[colour] - hands.known[colour][QUEEN] + u8::from(is_drawing);
            let trades = tradable.saturating_sub(1) / lookup.rules.options().trade_price.saturating_sub(1).max(1);
            hands.draws[colour] = f32::from(trades + u8::from(is_drawing)) + 1.0 / 6.0;
        }
        lookup.kinds.iter().for_each(|&(card, effect)| hands.shares[effect] += f32::from(unseen.count(card)));
        let queens = std::mem::take(&mut hands.shares[QUEEN]);
        let cards = unseen.len() as f32;
        let held = f32::from(hands.hidden.0.iter().sum::<u8>());
        hands.next_is_queen = queens / (cards - held).max(1.0);
        let each = (cards - queens).max(1.0).recip();
        hands.shares.iter_mut().for_each(|share| *share *= each);
        hands
    }

    /// Roughly the chance that `colour` holds a card with this effect.
    #[inline(always)]
    pub fn holds(&self, colour: Colour, effect: usize) -> f32 {
        (f32::from(self.known[colour][effect]) + f32::from(self.hidden[colour]) * self.shares[effect]).min(1.0)
    }

    /// Roughly the chance that `colour` can draw one.
    #[inline(always)]
    pub fn could_draw(&self, colour: Colour, effect: usize) -> f32 {
        self.draws[colour] * self.shares[effect]
    }

    #[inline(always)]
    pub fn describe(&self, lookup: &RuleLookup, seat: Colour, inputs: &mut Inputs) {
        let is_seen = Some(seat) == self.viewer;
        inputs.mark(HAND_SIZE.part(is_seen.into(), 6), self.sizes[seat].into());
        if is_seen {
            for (effect, &copies) in self.known[seat].iter().enumerate() {
                inputs.add(HELD, effect, copies.min(1).into());
                inputs.add(HELD, EFFECTS + effect, copies.saturating_sub(1).into());
            }
            for (index, &card) in lookup.composed.iter().enumerate() {
                inputs.add(COMPOSED, index, f32::from(self.own.count(card)).sqrt());
            }
        } else {
            inputs.add(HELD, QUEEN, self.known[seat][QUEEN].min(1).into());
            inputs.add(LIKELY, 0, self.holds(seat, ACE));
            inputs.add(LIKELY, 1, self.holds(seat, NOPE));
        }
        inputs.add(LIKELY, 2, 4.0 * self.next_is_queen.min(0.5) * f32::from(self.known[seat][QUEEN].min(1)));
    }
}
