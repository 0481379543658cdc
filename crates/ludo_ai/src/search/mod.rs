//! How `hard`, `expert` and the coach think: an evaluator's best choices, tried some throws ahead.
//!
//! Each sample deals the hidden cards anew from those that the seat has not seen. Budgets count
//! nodes, never time, so the same view and seed give the same answer on any computer.

mod budget;
mod contest;
mod guess;
mod line;

use ludo_rules::{Action, Colour, Game, Phase, RuleSet, View};
use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};

pub(crate) use self::budget::Effort;
use self::{
    budget::SearchBudget,
    contest::{CANDIDATES, Contest},
    line::{Depth, LineSearch},
};
use crate::{
    dice::game_seed,
    evaluation_cache::EvaluationCache,
    evaluator::{Evaluator, NetworkEvaluator},
    lookahead::Lookahead,
    net::Viewer,
    preferences::{BiasedEvaluator, Preferences},
    shares::Shares,
    waiting::only_waits,
};

/// The seat's choices, best first, each with its chance to be the next to finish and what `preferences` adds to that.
pub(crate) fn ranked(
    evaluator: &NetworkEvaluator,
    view: &View,
    seed: u64,
    effort: Effort,
    preferences: Preferences,
) -> Vec<(Action, f32)> {
    let seat = match view.seat() {
        Some(seat) if view.decides() => seat,
        _ => return Vec::new(),
    };
    let rules = evaluator.rules();
    let game = view.any_game(rules);
    let is_allowed = |&action: &Action| evaluator.may_wait || !only_waits(rules, &game, action);
    let allowed: Vec<_> = game.actions(rules).into_iter().filter(is_allowed).collect();
    let biased = BiasedEvaluator::new(evaluator, preferences, &game, seat);
    search(&biased, view, seat, &allowed, seed, SearchBudget::of(evaluator, view.table(), effort))
}

fn search(
    evaluator: &dyn Evaluator,
    view: &View,
    seat: Colour,
    allowed: &[Action],
    seed: u64,
    budget: Option<SearchBudget>,
) -> Vec<(Action, f32)> {
    let game = view.any_game(evaluator.rules());
    let lookahead = Lookahead::new(evaluator, view.table(), Viewer::StrongSeat(seat));
    let best_first = |one: &(Action, f32), other: &(Action, f32)| other.1.total_cmp(&one.1);
    let mut choices: Vec<_> =
        lookahead.weigh(&game, allowed).map(|(action, chances)| (action, chances[seat])).collect();
    choices.sort_by(best_first);

    let Some(budget) = budget else { return choices };
    let Some(&(_, best)) = choices.first() else { return choices };
    let close = choices.iter().take(CANDIDATES).filter(|&&(_, value)| budget.is_near(best, value)).count();
    // Bedrooms matter only far beyond the reach of a search.
    if close > 1 && view.table().phase() != Phase::Bed {
        refine(evaluator, view, seat, &mut choices[..close], seed, budget);
        choices.sort_by(best_first);
    }
    choices
}

/// Corrects the values of `candidates`, which are best first, by following each in the same samples of cards and dice.
fn refine(
    evaluator: &dyn Evaluator,
    view: &View,
    seat: Colour,
    candidates: &mut [(Action, f32)],
    seed: u64,
    budget: SearchBudget,
) {
    let cache = EvaluationCache::new(evaluator);
    let lookahead = Lookahead::new(&cache, view.table(), Viewer::StrongSeat(seat));
    let mut line_search = LineSearch { lookahead, nodes: 0 };
    let mut contest = Contest::new(candidates.iter().map(|&(_, value)| value).collect(), budget.trust, budget.surprise);
    while line_search.nodes < budget.nodes && !contest.is_decided() {
        let (seed, guess) = sample(evaluator.rules(), view, seed, contest.samples() as u32);
        contest.add_sample(|choice| line_search.follow(guess, Some(candidates[choice].0), budget.depth, seed)[seat]);
    }
    candidates.iter_mut().zip(contest.values()).for_each(|((_, value), &found)| *value = found);
}

/// Each racer's chance to be the next to finish: what the network says, or the mean of some rollouts if it has learned
/// other rules.
pub(crate) fn estimate(evaluator: &NetworkEvaluator, view: &View) -> Shares {
    const ROLLOUT: Depth = Depth { branching: 0, rolled: 16 };
    const NODES: usize = 4_000;

    let rules = evaluator.rules();
    let lookahead = Lookahead::new(evaluator, view.table(), view.seat().into());
    if !evaluator.is_borrowed() {
        return lookahead.value(&view.any_game(rules));
    }
    let mut line_search = LineSearch { lookahead, nodes: 0 };
    let mut sum = Shares::default();
    let mut samples = 0;
    while line_search.nodes < NODES {
        let (seed, guess) = sample(rules, view, 0, samples);
        sum += line_search.follow(guess, None, ROLLOUT, seed);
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
        assert_eq!(best(Some(SearchBudget::EXPECTIMAX)).notation(&blind.0), "move T22 T24");
    }
}
