//! Learning a network by self-play.
//!
//! A round plays a few games with the network as it stands, notes for each position what its chances
//! turned out to be, and then takes some steps of gradient descent on recent positions.

mod learner;
mod lineup;
mod self_play;

use std::collections::VecDeque;

use ludo_rules::RuleSet;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;

use self::{
    learner::{BATCH, Learner},
    self_play::{Lesson, SelfPlay},
};
use crate::{
    Network,
    appraiser::Appraiser,
    dice::{below, game_seed},
    net::Board,
};

/// Games played with the same weights.
const ROUND: u32 = 16;
/// How many of the latest positions are learned from.
const MEMORY: usize = 300_000;

/// A plan for learning one rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Training {
    /// The shipped rule set that is played. One that no network can learn counts as `classic`.
    pub rules: &'static str,
    /// The rule set whose network it begins with, if it does not begin with nothing.
    pub parent: Option<&'static str>,
    /// How many games it plays.
    pub games: u32,
}

impl Training {
    /// How each shipped network is made, parents first.
    pub const SHIPPED: &[Self] = &[
        Self { rules: "classic", parent: None, games: 50_000 },
        Self { rules: "quick", parent: Some("classic"), games: 10_000 },
        Self { rules: "blocks", parent: Some("classic"), games: 3_000 },
        Self { rules: "indian", parent: Some("classic"), games: 3_000 },
        Self { rules: "norwegian", parent: Some("blocks"), games: 1_500 },
        Self { rules: "danish", parent: Some("indian"), games: 3_000 },
        Self { rules: "extreme", parent: None, games: 48_000 },
        Self { rules: "extreme-short", parent: Some("extreme"), games: 15_000 },
    ];

    /// Learns on all cores, from the network of its `parent`, and calls `on_game` after each game.
    ///
    /// The result depends on `seed`, but not on the number of threads.
    pub fn run(&self, seed: u64, parent: Option<&Network>, on_game: impl Fn() + Sync) -> Network {
        let rules = RuleSet::shipped(self.rules).filter(Network::can_judge).unwrap_or_else(RuleSet::classic);
        let board = Board::new(&rules);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut learner = Learner::new(parent.cloned().unwrap_or_else(|| learner::untaught(&mut rng)));
        let mut memory = VecDeque::<Lesson>::new();
        // Games take longer to play than to learn from, and most of all with cards.
        let repeats = if rules.has_cards() { 3 } else { 2 };
        let top_rate = if parent.is_some() { 1e-3 } else { 2e-3 };

        for first in (0..self.games).step_by(ROUND as usize) {
            let left = 1.0 - first as f32 / self.games as f32;
            let self_play =
                SelfPlay { appraiser: Appraiser::learning(&rules, learner.network()), trace: 0.8 + 0.15 * left };
            let games = (first..self.games.min(first + ROUND)).into_par_iter();
            let games: Vec<_> =
                games.map(|game| self_play.play(game_seed(seed, game))).inspect(|_| on_game()).collect();

            let fresh: usize = games.iter().map(Vec::len).sum();
            memory.extend(games.into_iter().flatten());
            memory.drain(..memory.len().saturating_sub(MEMORY));
            for _ in 0..(repeats * fresh).div_ceil(BATCH) {
                let recall = |_| memory[below(memory.len(), rng.next_u64())];
                let batch: Vec<_> = (0..BATCH).map(recall).collect();
                learner.step(&board, &batch, top_rate * left);
            }
        }
        learner.network().clone()
    }
}
