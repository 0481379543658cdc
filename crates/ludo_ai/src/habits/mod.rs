//! How `easy` and `medium` think.
//!
//! Each choice is tried on an imagined game and followed to the end of the throw, and the result is
//! judged by rules of thumb. The engine says what a choice does, so any rule set can be played.
//! Every worth in this module is in *steps*: what moving one piece one square is worth.

mod cards;
mod danger;
mod gentleness;
mod judge;
mod outlook;
mod pieces;

use ludo_rules::{Action, Actions, Colour, Direction, Game, Phase, Role, RuleSet, View};
use rand_xoshiro::rand_core::Rng;

pub(crate) use self::danger::likely_setback;
use self::judge::Judge;
use crate::hurry::is_detour;

/// How many steps the side of `colour` is ahead of its rivals, going by no hand but that of `viewer`.
pub(crate) fn lead(rules: &RuleSet, game: &Game, colour: Colour, viewer: Option<Colour>) -> f32 {
    let side = game.table().side(colour);
    // Partners have one chance, so both are judged from one seat.
    let seat = viewer.filter(|&viewer| side.contains(viewer)).or(side.iter().next()).unwrap_or(colour);
    let judge = Judge::new(Habits { leader_weight: 1.0, ..Habits::MEDIUM }, rules, game, seat);
    if viewer == Some(seat) { judge.worth(game) } else { judge.blind().worth(game) }
}

/// What sets one player's rules of thumb apart from another's.
#[derive(Clone, Copy)]
pub(crate) struct Habits {
    /// How much it minds that its pieces may be sent home. At 0 it does not see it.
    pub caution: f32,
    /// How many of its own steps it gives to cost its rivals one.
    pub spite: f32,
    /// Whether it does harm only when it has no other choice.
    pub is_gentle: bool,
    /// Whether it only rolls forward and moves, and plays no card.
    pub only_races: bool,
    /// How many ordinary opponents the one in the lead counts for.
    pub leader_weight: f32,
    /// The share of a card's worth that it must gain before it parts with the card.
    pub thrift: f32,
    /// By how many steps it may misjudge a move.
    pub carelessness: f32,
}

impl Habits {
    pub const EASY: Self = Self { caution: 0.0, leader_weight: 1.0, thrift: 0.6, carelessness: 3.0, ..Self::MEDIUM };
    pub const MEDIUM: Self = Self {
        caution: 1.0,
        spite: 1.0,
        is_gentle: false,
        only_races: false,
        leader_weight: 2.0,
        thrift: 1.0,
        carelessness: 0.0,
    };
    /// Those of any computer in a [hurry](crate::hurry). It sees only its own race, and has no use for a card.
    pub const HURRIED: Self = Self { caution: 0.0, spite: 0.0, only_races: true, thrift: 0.0, ..Self::MEDIUM };

    /// The choice that looks best, if the view's seat is to decide.
    pub fn choose(self, rules: &RuleSet, view: &View, rng: &mut impl Rng) -> Option<Action> {
        if !view.decides() {
            return None;
        }
        let seat = view.seat()?;
        // The judge only counts the others' hidden cards, so any guess at them will do.
        let game = view.any_game(rules);
        let actions = game.actions(rules);
        if let Some(only) = actions.only() {
            return Some(only);
        }
        let judge = Judge::new(self, rules, &game, seat);
        let best = self.best_of(&judge, &game, self.considered(&judge, &game, &actions), rng)?;
        // Spiteful players who all roll backward whenever it hurts a rival lose more ground than they gain, and never finish.
        if best == Action::Roll(Direction::Backward) && self.spite > Self::MEDIUM.spite {
            return Self { spite: Self::MEDIUM.spite, ..self }.choose(rules, view, rng);
        }
        Some(best)
    }

    /// Those of `actions` that this player gives a thought to.
    fn considered(self, judge: &Judge, game: &Game, actions: &Actions) -> impl Iterator<Item = Action> {
        let harms = move |action| gentleness::harms(judge.rules, game, judge.seat, action);
        let avoids_harm = self.is_gentle && !actions.into_iter().all(harms);
        actions.into_iter().filter(move |&action| {
            !(self.only_races && is_detour(action)) && judge.considers(game, action) && !(avoids_harm && harms(action))
        })
    }

    /// The best of `choices`, of which the first is the plain one: a roll, a move or a pass. Of equals it is the first.
    fn best_of(
        self,
        judge: &Judge,
        game: &Game,
        choices: impl Iterator<Item = Action>,
        rng: &mut impl Rng,
    ) -> Option<Action> {
        let mut choices = choices.peekable();
        let plain = choices.next()?;
        if choices.peek().is_none() {
            return Some(plain);
        }
        // A choice that leaves the throw to be made is judged without it, so the throw's gain is added.
        let plain_worth = judge.after(game, plain);
        let throw_gain = if game.table().phase() == Phase::BeforeThrow { plain_worth - judge.worth(game) } else { 0.0 };
        let mut adjusted = |action: Action, worth: f32| {
            if action.as_move().is_some() {
                worth + self.carelessness * fraction(rng)
            } else if leaves_the_throw(judge.rules, action) {
                worth + throw_gain
            } else {
                worth
            }
        };
        let mut best = plain;
        let mut best_worth = adjusted(plain, plain_worth);
        for action in choices {
            let worth = adjusted(action, judge.after(game, action));
            if worth > best_worth {
                best = action;
                best_worth = worth;
            }
        }
        Some(best)
    }
}

/// Whether `action` neither makes, replaces nor changes a throw.
fn leaves_the_throw(rules: &RuleSet, action: Action) -> bool {
    match action {
        Action::Play(play) => match rules.effect(play.card).role() {
            Role::AddsThrow | Role::Strikes => true,
            Role::ShapesThrow | Role::TurnsDie | Role::ReplacesThrow | Role::King | Role::Ace | Role::Burden => false,
        },
        _ => matches!(action, Action::Trade(_)),
    }
}

/// A number from 0 to 1. The library's own floats may change between its releases.
fn fraction(rng: &mut impl Rng) -> f32 {
    rng.next_u32() as f32 / u32::MAX as f32
}
