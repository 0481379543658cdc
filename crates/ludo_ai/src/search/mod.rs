//! How `hard`, `expert` and the coach think: an appraiser's best choices, tried some throws ahead.
//!
//! Each sample deals the hidden cards anew from those that the seat has not seen. Budgets count
//! nodes, never time, so the same view and seed give the same answer on any computer.

mod guess;
mod line;

use ludo_rules::{Action, Game, Phase, RuleSet, View};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use self::line::{Depth, Follower};
use crate::{
    appraiser::{Appraiser, Source},
    dice::game_seed,
    net::Viewer,
    shares::Shares,
    sight::Sight,
};

/// The most choices that are searched.
const CANDIDATES: usize = 4;

/// How hard a player thinks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effort {
    /// As `hard`: it searches only where a network is known to mislead.
    Light,
    /// As `expert`.
    Full,
}

/// How a decision's work is spent.
#[derive(Clone, Copy)]
struct Plan {
    depth: Depth,
    /// No new sample is begun after this many nodes.
    nodes: usize,
    /// A choice is searched if it is this near the best, in log odds.
    margin: f32,
    /// How many samples the appraiser's own opinion counts for.
    trust: f32,
}

impl Plan {
    fn new(appraiser: &Appraiser, effort: Effort) -> Option<Self> {
        let plan = |branching, rolled, nodes, margin, trust| {
            Some(Self { depth: Depth { branching, rolled }, nodes, margin, trust })
        };
        match (appraiser.source(), appraiser.rules.has_cards()) {
            (Source::BorrowedNetwork, false) if effort == Effort::Light => plan(0, 8, 1_000, 0.15, 1.0),
            _ if effort == Effort::Light => None,
            (Source::OwnNetwork, false) => plan(3, 0, 1, 0.05, 0.0),
            (Source::OwnNetwork, true) => plan(0, 5, 8_000, 0.12, 12.0),
            // A network that learned other rules is trusted less, and the real rules are played for longer.
            (Source::BorrowedNetwork, false) => plan(1, 8, 4_000, 0.15, 0.5),
            (Source::BorrowedNetwork | Source::Reckoning, true) => plan(0, 6, 4_000, 0.15, 6.0),
            (Source::Reckoning, false) if appraiser.rules.options().dice > 1 => plan(2, 0, 1, 0.05, 0.0),
            (Source::Reckoning, false) => plan(3, 0, 1, 0.05, 0.0),
        }
    }
}

/// The seat's choices, each with its chance to be the next to finish, best first.
pub(crate) fn ranked(rules: &RuleSet, view: &View, seed: u64, effort: Effort) -> Vec<(Action, f32)> {
    let Some(seat) = view.seat().filter(|_| view.decides()) else { return Vec::new() };
    let (appraiser, game) = (Appraiser::of(rules), view.any_game(rules));
    let (sight, plan) = (Sight::new(&appraiser, view.table(), Viewer::Adept(seat)), Plan::new(&appraiser, effort));
    let best_first = |one: &(Action, f32), other: &(Action, f32)| other.1.total_cmp(&one.1);
    let mut choices: Vec<_> = sight.weigh(&game, &game.actions(rules)).map(|(action, v)| (action, v[seat])).collect();
    choices.sort_by(best_first);

    let (Some(&(_, best)), Some(plan)) = (choices.first(), plan) else { return choices };
    let near = choices.iter().take(CANDIDATES).filter(|(_, value)| best - value < plan.margin * best * (1.0 - best));
    let candidates = near.count();
    // Bedrooms matter only far beyond the reach of a search.
    if candidates < 2 || view.table().phase() == Phase::Bed {
        return choices;
    }
    let mut follower = Follower { sight, nodes: 0 };
    let (mut sums, mut samples) = ([0.0; CANDIDATES], 0);
    while follower.nodes < plan.nodes {
        let (seed, world) = sample(rules, view, seed, samples);
        for (sum, &(action, _)) in sums.iter_mut().zip(&choices[..candidates]) {
            *sum += follower.follow(world, Some(action), plan.depth, seed)[seat];
        }
        samples += 1;
    }
    // The search tells how the others stand to the appraiser's best, which keeps all on one scale.
    for (sum, (_, value)) in sums.iter().zip(&mut choices[..candidates]) {
        *value = best + (sum - sums[0] + plan.trust * (*value - best)) / (samples as f32 + plan.trust);
    }
    choices.sort_by(best_first);
    choices
}

/// Each racer's chance to be the next to finish: the appraiser's word, or for a borrowed network rollouts.
pub(crate) fn estimate(rules: &RuleSet, view: &View) -> Shares {
    const ROLLOUT: Depth = Depth { branching: 0, rolled: 16 };
    const NODES: usize = 4_000;

    let appraiser = Appraiser::of(rules);
    let sight = Sight::new(&appraiser, view.table(), view.seat().into());
    if appraiser.source() != Source::BorrowedNetwork {
        return sight.value(&view.any_game(rules));
    }
    let mut follower = Follower { sight, nodes: 0 };
    let (mut sum, mut samples) = (Shares::default(), 0);
    while follower.nodes < NODES {
        let (seed, world) = sample(rules, view, 0, samples);
        sum += follower.follow(world, None, ROLLOUT, seed);
        samples += 1;
    }
    sum.clamped()
}

/// The nth guess at the hidden cards, and the seed of its dice.
fn sample(rules: &RuleSet, view: &View, seed: u64, n: u32) -> (u64, Game) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(game_seed(seed, n));
    (rng.next_u64(), guess::game(rules, view, &mut rng))
}
