//! The coach: chances to win, hints, and the review of a game.

mod reach;
mod reason;
mod review;

use ludo_rules::{Action, PerColour, RuleSet, View};
pub use reason::Reason;
pub use review::{ChancePoint, Mistake, Review, TurningPoint};

use crate::{
    Trained,
    evaluator::{Evaluator, NetworkEvaluator},
    lookahead::Lookahead,
    net::Viewer,
    preferences::Preferences,
    search::{self, Effort},
    shares::Shares,
    sides::winners,
};

/// Hints and reviews search with the same seed, so that a review finds no fault with a player who followed every hint.
const SEED: u64 = 0;
/// Added to both sides of the odds, so that those of a certainty stay finite.
const SLIVER: f32 = 1e-3;

/// Each seat's chance to come first, from `view` alone. They add up to one, and an empty seat has none. In teams
/// each partner has the team's chance, so they add up to two.
///
/// It takes microseconds under a shipped rule set, and some milliseconds of rollouts under others. The first endgame
/// of classic Ludo that a program meets takes some tenths of a second to solve.
///
/// ```
/// use ludo_rules::{Colour, Game, RuleSet};
///
/// let rules = RuleSet::classic();
/// let game = Game::parse("red T40 goal goal goal / yellow yard yard yard T30 / turn red", &rules)?;
/// assert!(ludo_ai::chances(&rules, &game.public_view(&rules))[Colour::Red] > 0.8);
/// # Ok::<(), ludo_rules::NotationError>(())
/// ```
pub fn chances(rules: &RuleSet, view: &View) -> PerColour<f32> {
    Coach::new(rules, None).chances(view)
}

/// The best choice, and why.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    /// What `expert` would do with less time.
    pub action: Action,
    /// The chance to win that it gains over the next best choice, from 0 to 1; 0 if there is no other.
    /// Once somebody has won, it is the chance to take the next place.
    pub gain: f32,
    /// Something that is true of the choice.
    pub reason: Reason,
}

/// The best choice for the view's seat, if it is to decide. It can take a tenth of a second.
///
/// For a round of answers that has yet to reach the seat, pass [`View::when_asked`].
pub fn hint(rules: &RuleSet, view: &View) -> Option<Hint> {
    Coach::new(rules, None).hint(view)
}

/// [`chances`] and [`hint`] for many positions under one rule set, or with a mod's own computer.
pub struct Coach<'a> {
    evaluator: NetworkEvaluator<'a>,
}

impl<'a> Coach<'a> {
    /// One who judges with `trained`, if that fits `rules`.
    pub fn new(rules: &'a RuleSet, trained: Option<&'a Trained>) -> Self {
        Self { evaluator: NetworkEvaluator::of(rules, trained) }
    }

    /// See [`chances`].
    pub fn chances(&self, view: &View) -> PerColour<f32> {
        winners(view.table()).map_or_else(|| search::estimate(&self.evaluator, view), Shares::won_by).0
    }

    /// See [`hint`].
    pub fn hint(&self, view: &View) -> Option<Hint> {
        let choices = self.judged_choices(view, Effort::Advice);
        let &(action, best) = choices.first()?;
        let gain = choices.get(1).map_or(0.0, |&(_, next)| best - next);
        Some(Hint { action, gain, reason: Reason::of(self.evaluator.rules(), view, action) })
    }

    /// The seat's choices, each with its chance among equals. The best is first.
    fn judged_choices(&self, view: &View, effort: Effort) -> Vec<(Action, f32)> {
        let evaluator = &self.evaluator;
        let rules = evaluator.rules();
        let game = view.any_game(rules);
        let mut choices = search::ranked(evaluator, view, SEED, effort, Preferences::of_hard_and_expert(rules));
        let Some(seat) = view.seat() else { return choices };
        let Some(&(_, best)) = choices.first() else { return choices };
        let lookahead = Lookahead::new(evaluator, view.table(), Viewer::StrongSeat(seat));

        // The search leaves out what computers may not do, such as bombing a partner. A person may, so those choices are
        // added, though never as the best.
        let allowed: Vec<_> = choices.iter().map(|&(action, _)| action).collect();
        for denied in game.actions(rules).into_iter().filter(|action| !allowed.contains(action)) {
            let chance = lookahead.after(&game, denied)[seat].min(best);
            choices.insert(choices.partition_point(|&(_, other)| other >= chance), (denied, chance));
        }
        if rules.has_cards() {
            // The search supposes that the seat plays better than its rivals. The coach's chances are among equals, so the
            // odds are divided by that edge.
            let odds = |viewer| {
                let chance = lookahead.seen_by(viewer).value(&game)[seat];
                (chance + SLIVER) / (1.0 - chance + SLIVER)
            };
            let edge = odds(Viewer::StrongSeat(seat)) / odds(Viewer::Seat(seat));
            for (_, chance) in &mut choices {
                let within = chance.clamp(0.0, 1.0);
                *chance = within / (within + edge * (1.0 - within));
            }
        }
        choices
    }
}
