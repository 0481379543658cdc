//! What a player wants besides winning.
//!
//! To win, it can pay to lie in wait behind a rival, or to knock back whoever gets ahead. Players who all do that never
//! finish a game. So time has a price: they give up a little of their chance for every step that brings the end nearer.

use ludo_rules::{Colour, ColourSet, Game, RuleSet};

use crate::{evaluator::Evaluator, habits::likely_setback, net::Viewer, shares::Shares, sides::rivals};

/// What things are worth to a player, in log odds of winning for each step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Preferences {
    /// A step of its own side's.
    pub haste: f32,
    /// A step of a rival's.
    pub mercy: f32,
    /// A step of its own that is likely to be lost within a round.
    pub fear: f32,
}

impl Preferences {
    /// What `hard` and `expert` pay for time.
    pub fn of_hard_and_expert(rules: &RuleSet) -> Self {
        Self { haste: 0.003, mercy: 0.0005, fear: 0.0 }.where_games_can_stall(rules)
    }

    /// A network in training pays less, so that it also learns what patience is worth.
    pub fn of_a_learner(rules: &RuleSet) -> Self {
        Self { haste: 0.0015, mercy: 0.0005, fear: 0.0 }.where_games_can_stall(rules)
    }

    /// Where a piece can only go forward, the game ends by itself.
    fn where_games_can_stall(self, rules: &RuleSet) -> Self {
        let options = rules.options();
        if rules.has_cards() || options.backward_rolls || options.new_lap { self } else { Self::default() }
    }

    fn worth(self, rules: &RuleSet, game: &Game, seat: Colour) -> f32 {
        let table = game.table();
        let steps = |colours: ColourSet| colours.iter().map(|it| table.progress(it)).sum::<u32>() as f32;
        let feared = if self.fear == 0.0 { 0.0 } else { self.fear * likely_setback(rules, table, seat) };
        self.haste * steps(table.side(seat)) + self.mercy * steps(rivals(table, seat)) - feared
    }
}

/// An evaluator in which one seat's chance counts for more where it gets what it wants.
pub(crate) struct BiasedEvaluator<'a> {
    plain: &'a dyn Evaluator,
    seat: Colour,
    preferences: Preferences,
    at_start: f32,
}

impl<'a> BiasedEvaluator<'a> {
    /// For the games that follow from `start`.
    pub fn new(plain: &'a dyn Evaluator, preferences: Preferences, start: &Game, seat: Colour) -> Self {
        Self { plain, seat, preferences, at_start: preferences.worth(plain.rules(), start, seat) }
    }
}

impl Evaluator for BiasedEvaluator<'_> {
    fn rules(&self) -> &RuleSet {
        self.plain.rules()
    }

    fn evaluate(&self, game: &Game, viewer: Viewer) -> Shares {
        let mut shares = self.plain.evaluate(game, viewer);
        if self.preferences != Preferences::default() {
            let gain = self.preferences.worth(self.rules(), game, self.seat) - self.at_start;
            let chance = shares[self.seat];
            let factor = libm::expf(gain);
            shares.0[self.seat] = chance * factor / (chance * factor + 1.0 - chance);
        }
        shares
    }
}
