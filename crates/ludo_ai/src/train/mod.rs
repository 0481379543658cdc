//! Learning a network by self-play.
//!
//! A round plays a few games with the network as it stands, notes for each position what its chances
//! turned out to be, and then takes some steps of gradient descent on recent positions.

mod late;
mod learner;
mod lineup;
mod revival;
mod self_play;

use std::{collections::VecDeque, time::Duration};

use ludo_rules::RuleSet;
use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};
use rayon::prelude::*;

use self::{
    learner::{BATCH, Learner},
    lineup::Rivals,
    self_play::{Lesson, SelfPlay},
};
use crate::{
    Network, Trained,
    dice::{below, game_seed},
    evaluator::Appraiser,
    net::{Board, Fit},
};

/// Games played with the same weights.
const ROUND: u32 = 16;
/// How many of the latest positions are learned from.
const MEMORY: usize = 300_000;
/// It learns at its full rate once it has this many.
const WARM_UP: f32 = 50_000.0;
/// How often in a training the network is set aside as it stands, to be a rival later.
const STAGES: f32 = 6.0;
/// Games from one revival of dead units to the next, and the share of the training that is left for the last to learn.
const REVIVAL: u32 = 32 * ROUND;
const LAST_REVIVAL: f32 = 0.3;

/// A plan for learning one shipped rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Training {
    /// The shipped rule set that is played. An unknown name counts as `classic`.
    pub rules: &'static str,
    /// The rule set whose network it begins with, if it does not begin with nothing.
    pub parent: Option<&'static str>,
    /// How many games it plays.
    pub games: u32,
    /// How many of them, at most, come before the league.
    at_school: u32,
}

impl Training {
    /// How each shipped network is made, parents first.
    pub const SHIPPED: &[Self] = &[
        Self { rules: "classic", parent: None, games: 50_000, at_school: 50_000 },
        Self { rules: "quick", parent: Some("classic"), games: 10_000, at_school: 10_000 },
        Self { rules: "blocks", parent: Some("classic"), games: 3_000, at_school: 3_000 },
        Self { rules: "indian", parent: Some("classic"), games: 3_000, at_school: 3_000 },
        Self { rules: "norwegian", parent: Some("blocks"), games: 1_500, at_school: 1_500 },
        Self { rules: "danish", parent: Some("indian"), games: 3_000, at_school: 3_000 },
        Self { rules: "extreme", parent: None, games: 124_000, at_school: 48_000 },
        Self { rules: "extreme-short", parent: Some("extreme"), games: 12_000, at_school: 0 },
        Self { rules: "extreme-party", parent: Some("extreme-short"), games: 6_000, at_school: 0 },
        Self { rules: "german", parent: Some("classic"), games: 8_000, at_school: 0 },
        Self { rules: "teams", parent: Some("indian"), games: 20_000, at_school: 0 },
        Self { rules: "parchis", parent: Some("blocks"), games: 12_000, at_school: 0 },
        Self { rules: "two-dice", parent: Some("blocks"), games: 1_600, at_school: 0 },
        Self { rules: "mischief", parent: Some("extreme-short"), games: 6_000, at_school: 0 },
    ];

    /// Learns on all cores, from the network of its `parent`, and calls `on_game` after each game.
    ///
    /// The result depends on `seed`, but not on the number of threads.
    pub fn run(&self, seed: u64, parent: Option<&Network>, on_game: impl Fn() + Sync) -> Network {
        let rules = RuleSet::shipped(self.rules).unwrap_or_else(RuleSet::classic);
        let learn = |parent: Option<&Network>, rivals, games| {
            Course { rules: &rules, seed, parent, rivals, games }.run(|played| played as f32 / games as f32, &on_game)
        };
        let at_school = self.games.min(self.at_school);
        learn(Some(&learn(parent, Rivals::School, at_school)), Rivals::League, self.games - at_school)
    }
}

/// A plan for learning any rules, beginning with the shipped network that suits them best.
///
/// ```
/// use ludo_ai::{Level, Computer, ModTraining};
/// use ludo_rules::RuleSet;
///
/// let rules = RuleSet::parse("(jumps: [(T5, T11)])")?;
/// let trained = ModTraining::new(&rules, 0).run(|games| games as f32 / 16.0);
/// let player = Computer::from(Level::Hard).with(Some(&trained));
/// # Ok::<(), ludo_rules::RuleError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct ModTraining<'a> {
    /// What is played.
    pub rules: &'a RuleSet,
    /// The same seed gives the same result, if as many games are played.
    pub seed: u64,
    /// Whether its only rivals are `hard` players as they are shipped, whose faults it thus finds.
    pub exploits: bool,
}

impl<'a> ModTraining<'a> {
    /// How long our programs train for, so that they are done in ten minutes.
    pub const USUAL_TIME: Duration = Duration::from_secs(590);

    /// In a league.
    pub fn new(rules: &'a RuleSet, seed: u64) -> Self {
        Self { rules, seed, exploits: false }
    }

    /// Learns on all cores. Every few games it tells `done` how many it has played, and is told what share of the
    /// training that is, by count or by the clock. It ends at 1.
    pub fn run(self, done: impl FnMut(u32) -> f32) -> Trained {
        let Self { rules, seed, exploits } = self;
        let (parent, rivals) = (Some(Fit::of(rules).network), if exploits { Rivals::Shipped } else { Rivals::League });
        Trained::new(rules, Course { rules, seed, parent, rivals, games: u32::MAX }.run(done, || ()))
    }
}

struct Course<'a> {
    rules: &'a RuleSet,
    seed: u64,
    parent: Option<&'a Network>,
    rivals: Rivals,
    /// The most that it plays.
    games: u32,
}

impl Course<'_> {
    fn run(&self, mut done: impl FnMut(u32) -> f32, on_game: impl Fn() + Sync) -> Network {
        let Self { rules, seed, parent, rivals, .. } = *self;
        let (board, mut rng) = (Board::new(rules), Xoshiro256PlusPlus::seed_from_u64(seed));
        // An exploiter knows its game already. At the usual rate and trace it unlearns it, and only makes games long.
        let (top_rate, last_trace, more_trace) = match (rivals, parent) {
            (Rivals::Shipped, _) => (2e-4, 0.95, 0.0),
            (_, Some(_)) => (1e-3, 0.8, 0.15),
            (_, None) => (2e-3, 0.8, 0.15),
        };
        let mut learner = Learner::new(parent.cloned().unwrap_or_else(|| learner::untaught(&mut rng)), rivals);
        let (mut memory, mut earlier) = (VecDeque::<Lesson>::new(), Vec::from_iter(parent.cloned()));
        // Games take longer to play than to learn from, and most of all with cards.
        let repeats = if rules.has_cards() { 3 } else { 2 };

        for first in (0..self.games).step_by(ROUND as usize) {
            let left = 1.0 - done(first);
            if left <= 0.0 {
                break;
            }
            if rivals == Rivals::League && (1.0 - left) * STAGES >= earlier.len() as f32 {
                earlier.push(learner.network().clone());
            }
            let self_play = SelfPlay {
                appraiser: Appraiser::with(rules, learner.network()),
                earlier: earlier.iter().map(|network| Appraiser::with(rules, network)).collect(),
                rivals,
                trace: last_trace + more_trace * left,
            };
            let games = (first..self.games.min(first.saturating_add(ROUND))).into_par_iter().with_max_len(1);
            let games: Vec<_> =
                games.map(|game| self_play.play(game_seed(seed, game))).inspect(|_| on_game()).collect();

            let fresh: usize = games.iter().map(Vec::len).sum();
            memory.extend(games.into_iter().flatten());
            memory.drain(..memory.len().saturating_sub(MEMORY));
            // What the parent knows would be lost in learning the first few games by heart.
            let warmth = if rivals == Rivals::School { 1.0 } else { (memory.len() as f32 / WARM_UP).min(1.0) };
            let rate = top_rate * left * warmth;
            let recall = |count, rng: &mut Xoshiro256PlusPlus| {
                Vec::from_iter((0..count).map(|_| memory[below(memory.len(), rng.next_u64())]))
            };
            if rivals != Rivals::School && first % REVIVAL == REVIVAL / 2 && left > LAST_REVIVAL {
                learner.revive(&board, &recall(revival::SAMPLE, &mut rng), &mut rng);
            }
            for _ in 0..(repeats * fresh).div_ceil(BATCH) {
                learner.step(&board, &recall(BATCH, &mut rng), rate);
            }
        }
        learner.network().clone()
    }
}
