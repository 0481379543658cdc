//! Computers compared over many games.

use rayon::prelude::*;
use serde::Serialize;

use crate::{Estimate, Level, Simulation, dice::game_seed};

/// How a series of games ended.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standings {
    /// How many games were played.
    pub games: usize,
    /// How many of them reached the cap on turns without a winner.
    pub unfinished: usize,
    /// Each player's result, in the order in which they were seated.
    pub players: Vec<Score>,
}

/// One player's result in a series of games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Score {
    /// The player.
    #[serde(serialize_with = "Level::serialize_name")]
    pub level: Level,
    /// How many games it won.
    pub wins: usize,
    /// Its share of the games that had a winner.
    pub share: Estimate,
}

impl Simulation<'_> {
    /// Plays `games` games to their first winner on all cores, and calls `on_game` after each.
    ///
    /// Each set of dice is played once for every player, with all moved one seat on, so that luck
    /// evens out. The result depends on `seed`, but not on the number of threads.
    pub fn arena(&self, seed: u64, games: u32, on_game: impl Fn() + Sync) -> Standings {
        let play = |game| {
            let winner = self.arena_winner(seed, game);
            on_game();
            winner
        };
        let winners: Vec<usize> = (0..games).into_par_iter().filter_map(play).collect();
        let score = |(player, (_, level))| {
            let wins = winners.iter().filter(|&&winner| winner == player).count();
            Score { level, wins, share: Estimate::share(wins, winners.len()) }
        };
        let (games, players) = (games as usize, self.players().enumerate().map(score).collect());
        Standings { games, unfinished: games - winners.len(), players }
    }

    /// Which of the players, counted as they were seated, wins this `game` of a series.
    pub(crate) fn arena_winner(&self, seed: u64, game: u32) -> Option<usize> {
        let players = self.players().count() as u32;
        let places = (game % players) as usize;
        let winner = self.rotated(places).winner(game_seed(seed, game / players))?;
        self.players().position(|(colour, _)| self.seat_after(colour, places) == winner)
    }
}
