//! How `hard`, `expert` and the coach think: an evaluator's best choices, tried some throws ahead.
//!
//! Each sample deals the hidden cards anew from those that the seat has not seen. Budgets count
//! nodes, never time, so the same view and seed give the same answer on any computer.

mod budget;
mod guess;
mod line;

use ludo_rules::{Action, Colour, Game, Phase, RuleSet, View};
use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};

pub(crate) use self::budget::Effort;
use self::{
    budget::Budget,
    line::{Depth, Follower},
};
use crate::{
    dice::game_seed,
    evaluator::{Appraiser, Evaluator},
    leaning::{Leaning, Wants},
    memo::Memo,
    net::Viewer,
    shares::Shares,
    sight::Sight,
    waiting::only_waits,
};

/// The most choices that are searched.
const CANDIDATES: usize = 8;

/// The seat's choices, best first, each with its chance to be the next to finish and what `wants` adds to that.
pub(crate) fn ranked(
    appraiser: &Appraiser,
    view: &View,
    seed: u64,
    effort: Effort,
    wants: Wants,
) -> Vec<(Action, f32)> {
    let Some(seat) = view.seat().filter(|_| view.decides()) else { return Vec::new() };
    let rules = appraiser.rules();
    let game = view.any_game(rules);
    let is_allowed = |&action: &Action| appraiser.may_wait || !only_waits(rules, &game, action);
    let allowed: Vec<_> = game.actions(rules).into_iter().filter(is_allowed).collect();
    let leaning = Leaning::new(appraiser, wants, &game, seat);
    search(&leaning, view, seat, &allowed, seed, Budget::of(appraiser, view.table(), effort))
}

fn search(
    evaluator: &dyn Evaluator,
    view: &View,
    seat: Colour,
    allowed: &[Action],
    seed: u64,
    budget: Option<Budget>,
) -> Vec<(Action, f32)> {
    let rules = evaluator.rules();
    let (game, sight) = (view.any_game(rules), Sight::new(evaluator, view.table(), Viewer::Adept(seat)));
    let best_first = |one: &(Action, f32), other: &(Action, f32)| other.1.total_cmp(&one.1);
    let mut choices: Vec<_> = sight.weigh(&game, allowed).map(|(action, v)| (action, v[seat])).collect();
    choices.sort_by(best_first);

    let (Some(&(_, best)), Some(budget)) = (choices.first(), budget) else { return choices };
    let candidates = choices.iter().take(CANDIDATES).filter(|&&(_, value)| budget.is_near(best, value)).count();
    // Bedrooms matter only far beyond the reach of a search.
    if candidates < 2 || view.table().phase() == Phase::Bed {
        return choices;
    }
    let memo = Memo::new(evaluator);
    let mut follower = Follower { sight: Sight::new(&memo, view.table(), sight.viewer), nodes: 0 };
    let (mut sums, mut samples) = ([0.0; CANDIDATES], 0);
    while follower.nodes < budget.nodes {
        let (seed, world) = sample(rules, view, seed, samples);
        for (sum, &(action, _)) in sums.iter_mut().zip(&choices[..candidates]) {
            *sum += follower.follow(world, Some(action), budget.depth, seed)[seat];
        }
        samples += 1;
    }
    // The search tells how the others stand to the evaluator's best, which keeps all on one scale.
    for (sum, (_, value)) in sums.iter().zip(&mut choices[..candidates]) {
        *value = best + (sum - sums[0] + budget.trust * (*value - best)) / (samples as f32 + budget.trust);
    }
    choices.sort_by(best_first);
    choices
}

/// Each racer's chance to be the next to finish: the appraiser's word, or for a borrowed network rollouts.
pub(crate) fn estimate(appraiser: &Appraiser, view: &View) -> Shares {
    const ROLLOUT: Depth = Depth { branching: 0, rolled: 16 };
    const NODES: usize = 4_000;

    let (rules, sight) = (appraiser.rules(), Sight::new(appraiser, view.table(), view.seat().into()));
    if !appraiser.is_borrowed() {
        return sight.value(&view.any_game(rules));
    }
    let mut follower = Follower { sight, nodes: 0 };
    let (mut sum, mut samples) = (Shares::default(), 0);
    while follower.nodes < NODES {
        let (seed, world) = sample(rules, view, 0, samples);
        sum += follower.follow(world, None, ROLLOUT, seed);
        samples += 1;
    }
    sum.clamped(view.table())
}

/// The nth guess at the hidden cards, and the seed of its dice.
fn sample(rules: &RuleSet, view: &View, seed: u64, n: u32) -> (u64, Game) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(game_seed(seed, n));
    (rng.next_u64(), guess::game(rules, view, &mut rng))
}

#[cfg(test)]
mod tests {
    use ludo_rules::{Direction, Face};

    use super::*;

    /// Knows nothing, so that only a game that is won tells one choice from another.
    struct Blind(RuleSet);

    impl Evaluator for Blind {
        fn rules(&self) -> &RuleSet {
            &self.0
        }

        fn evaluate(&self, game: &Game, _: Viewer) -> Shares {
            Shares::even(game.table())
        }
    }

    #[test]
    fn a_search_finds_the_capture_that_stops_a_win_with_no_help_from_its_evaluator() {
        let blind = Blind(RuleSet::classic());
        let mut game = Game::parse("red yard yard T3 T22 / yellow T24 goal goal goal / turn red", &blind.0).unwrap();
        for action in [Action::Roll(Direction::Forward), Action::Die(Face::ALL[1])] {
            game.apply(&blind.0, action, &mut ()).unwrap();
        }
        let view = game.view(&blind.0, Colour::Red);
        let best = |budget| search(&blind, &view, Colour::Red, &game.actions(&blind.0), 0, budget)[0].0;
        assert_eq!(best(None).notation(&blind.0), "move T3 T5");
        assert_eq!(best(Some(Budget::EXPECTIMAX)).notation(&blind.0), "move T22 T24");
    }
}
