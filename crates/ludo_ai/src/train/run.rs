//! One run of training, round by round.
//!
//! A round plays a few games with the network as it stands, notes for each position what its chances
//! turned out to be, and then takes some steps of gradient descent on recent positions.

use std::collections::VecDeque;

use ludo_rules::RuleSet;
use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};
use rayon::prelude::*;

use super::{
    learner::{self, BATCH, Learner},
    lineup::Rivals,
    revival,
    self_play::{SelfPlay, TrainingSample},
};
use crate::{
    Network,
    dice::{below, game_seed},
    evaluator::NetworkEvaluator,
    net::RuleLookup,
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

pub(super) struct TrainingLoop<'a> {
    pub rules: &'a RuleSet,
    pub seed: u64,
    /// The network that it begins with, if not with random weights.
    pub parent: Option<&'a Network>,
    pub rivals: Rivals,
    /// The most games that it plays.
    pub games: u32,
}

impl TrainingLoop<'_> {
    /// Before each round, `share_done` gets the number of games so far, and tells what share of the run is over.
    pub fn run(&self, mut share_done: impl FnMut(u32) -> f32, on_game: impl Fn() + Sync) -> Network {
        let lookup = RuleLookup::new(self.rules);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let start = self.parent.cloned().unwrap_or_else(|| learner::untaught(&mut rng));
        let mut learner = Learner::new(start, self.rivals);
        let mut memory = RecentSamples::default();
        let mut earlier = Vec::from_iter(self.parent.cloned());
        // Games take longer to play than to learn from, and most of all with cards.
        let repeats = if self.rules.has_cards() { 3 } else { 2 };

        for first_game in (0..self.games).step_by(ROUND as usize) {
            let left = 1.0 - share_done(first_game);
            if left <= 0.0 {
                break;
            }
            if self.rivals == Rivals::League && (1.0 - left) * STAGES >= earlier.len() as f32 {
                earlier.push(learner.network().clone());
            }
            let fresh = self.play_round(first_game, learner.network(), &earlier, left, &on_game);
            let batches = (repeats * fresh.len()).div_ceil(BATCH);
            memory.add(fresh);

            if self.rivals != Rivals::School && first_game % REVIVAL == REVIVAL / 2 && left > LAST_REVIVAL {
                learner.revive(&lookup, &memory.pick(revival::SAMPLE, &mut rng), &mut rng);
            }
            let rate = self.rate(left, memory.0.len());
            for _ in 0..batches {
                learner.step(&lookup, &memory.pick(BATCH, &mut rng), rate);
            }
        }
        learner.network().clone()
    }

    /// Plays the round that begins with `first_game` on all cores, and gives what its games teach.
    fn play_round(
        &self,
        first_game: u32,
        network: &Network,
        earlier: &[Network],
        left: f32,
        on_game: &(impl Fn() + Sync),
    ) -> Vec<TrainingSample> {
        let self_play = SelfPlay {
            evaluator: NetworkEvaluator::with(self.rules, network),
            earlier: earlier.iter().map(|network| NetworkEvaluator::with(self.rules, network)).collect(),
            rivals: self.rivals,
            trace: self.trace(left),
        };
        let numbers = first_game..self.games.min(first_game.saturating_add(ROUND));
        let play = |number| self_play.play(game_seed(self.seed, number));
        let games: Vec<_> = numbers.into_par_iter().with_max_len(1).map(play).inspect(|_| on_game()).collect();
        games.concat()
    }

    /// The learning rate, with this share of the run `left` and so many samples `remembered`.
    fn rate(&self, left: f32, remembered: usize) -> f32 {
        let top_rate = match (self.rivals, self.parent) {
            // Against shipped rivals the network knows its game already, and at the usual rate would unlearn it.
            (Rivals::Shipped, _) => 2e-4,
            (_, Some(_)) => 1e-3,
            (_, None) => 2e-3,
        };
        // What the parent knows would be lost in learning the first few games by heart.
        let warmth = if self.rivals == Rivals::School { 1.0 } else { (remembered as f32 / WARM_UP).min(1.0) };
        top_rate * left * warmth
    }

    /// The λ of TD(λ), with this share of the run `left`. Against shipped rivals a falling one only makes games long.
    fn trace(&self, left: f32) -> f32 {
        if self.rivals == Rivals::Shipped { 0.95 } else { 0.8 + 0.15 * left }
    }
}

/// The latest [`MEMORY`] samples.
#[derive(Default)]
struct RecentSamples(VecDeque<TrainingSample>);

impl RecentSamples {
    fn add(&mut self, fresh: Vec<TrainingSample>) {
        self.0.extend(fresh);
        self.0.drain(..self.0.len().saturating_sub(MEMORY));
    }

    /// So many at random. One may be picked twice.
    fn pick(&self, count: usize, rng: &mut impl Rng) -> Vec<TrainingSample> {
        (0..count).map(|_| self.0[below(self.0.len(), rng.next_u64())]).collect()
    }
}
