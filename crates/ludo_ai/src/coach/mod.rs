//! The coach: chances to win, hints, and the review of a game.

mod reach;
mod reason;
mod review;

use ludo_rules::{Action, PerColour, RuleSet, View};
pub use reason::Reason;
pub use review::{ChancePoint, Mistake, Review, TurningPoint};

use crate::{
    evaluator::Appraiser,
    leaning::Wants,
    net::Viewer,
    search::{self, Effort},
    shares::Shares,
    sides::winners,
    sight::Sight,
};

/// Hints and reviews search with one seed, so that following every hint gives nothing away.
const SEED: u64 = 0;
/// Keeps the odds of a certainty finite.
const SLIVER: f32 = 1e-3;

/// Each seat's chance to come first, from `view` alone. They add up to one, and an empty seat has none. In teams
/// each partner has the team's chance, so they add up to two.
///
/// It takes microseconds under a shipped rule set, and some milliseconds of rollouts under others. The first ending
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
    winners(view.table()).map_or_else(|| search::estimate(&Appraiser::of(rules, None), view), Shares::won_by).0
}

/// The best choice, and why.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    /// What `expert` would do.
    pub action: Action,
    /// The chance to win that it gains over the next best choice, from 0 to 1; 0 if there is no other.
    /// Once somebody has won, it is the chance to take the next place.
    pub gain: f32,
    /// Something that is true of the choice.
    pub reason: Reason,
}

/// The best choice for the view's seat, if it is to decide. It takes as long as a choice of `expert`.
///
/// For a round of answers that has yet to reach the seat, pass [`View::when_asked`].
pub fn hint(rules: &RuleSet, view: &View) -> Option<Hint> {
    let choices = judged_choices(rules, view, Effort::Full);
    let &(action, best) = choices.first()?;
    let gain = choices.get(1).map_or(0.0, |&(_, next)| best - next);
    Some(Hint { action, gain, reason: Reason::of(rules, view, action) })
}

/// The seat's choices, each with its chance among equals. The best is first.
fn judged_choices(rules: &RuleSet, view: &View, effort: Effort) -> Vec<(Action, f32)> {
    let (appraiser, game) = (Appraiser::of(rules, None), view.any_game(rules));
    let mut choices = search::ranked(&appraiser, view, SEED, effort, Wants::of_the_strong(rules));
    let (Some(seat), Some(&(_, best))) = (view.seat(), choices.first()) else { return choices };
    let sight = Sight::new(&appraiser, view.table(), Viewer::Adept(seat));

    // A hint never says what computers are denied, but a player who does it is judged by what it is worth.
    let allowed: Vec<_> = choices.iter().map(|&(action, _)| action).collect();
    for denied in game.actions(rules).into_iter().filter(|action| !allowed.contains(action)) {
        let chance = sight.after(&game, denied)[seat].min(best);
        choices.insert(choices.partition_point(|&(_, other)| other >= chance), (denied, chance));
    }
    if rules.has_cards() {
        // The search counts on its own skill for the rest of the game, so its odds are divided by that edge.
        let odds = |viewer| {
            let chance = sight.seen_by(viewer).value(&game)[seat];
            (chance + SLIVER) / (1.0 - chance + SLIVER)
        };
        let edge = odds(Viewer::Adept(seat)) / odds(Viewer::Seat(seat));
        for (_, chance) in &mut choices {
            let within = chance.clamp(0.0, 1.0);
            *chance = within / (within + edge * (1.0 - within));
        }
    }
    choices
}
