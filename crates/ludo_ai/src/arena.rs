//! Computers compared over many games.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use ludo_rules::{Action, Colour, ColourSet, Decider, Game};
use rayon::prelude::*;

use crate::{Estimate, Level, Simulation, dice::game_seed};

/// How a series of games ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    /// How many games were played.
    pub games: usize,
    /// How many of them reached the cap on turns without a winner.
    pub unfinished: usize,
    /// Each player's result, in the order in which they were seated.
    pub players: Vec<PlayerScore>,
}

/// One player's result in a series of games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayerScore {
    /// The player.
    pub level: Level,
    /// How many games it won. In teams both partners win.
    pub wins: usize,
    /// Its share of the games that had a winner.
    pub share: Estimate,
}

/// Players from outside this crate, who take over some of an arena's seats. They follow one game at a time.
pub trait OutsidePlayers {
    /// Why they cannot go on.
    type Error: Send;

    /// The game with this `number` begins.
    fn begin(&mut self, number: u32, seats: ColourSet) -> Result<(), Self::Error>;

    /// What `player`, who now sits at `seat`, chooses among `offered`; none if that is no outside player. Players are
    /// numbered in the order in which they were first seated.
    fn choose(&mut self, player: usize, seat: Colour, offered: &[Action]) -> Result<Option<Action>, Self::Error>;

    /// A player or chance takes `action` in `game`. Both hold secrets, which an outside player must not be shown.
    fn follow(&mut self, game: &Game, action: Action) -> Result<(), Self::Error>;
}

impl Simulation<'_> {
    /// Plays `games` games to their first winner on all cores, and calls `on_game` after each.
    ///
    /// Each set of dice is played once for every player, with all moved one seat on, so that luck
    /// evens out; in teams, once for each team. The result depends on `seed`, but not on the number of threads.
    pub fn arena(&self, seed: u64, games: u32, on_game: impl Fn() + Sync) -> Standings {
        let winners = (0..games).into_par_iter().map(|game| self.arena_winners(seed, game));
        self.standings(&winners.inspect(|_| on_game()).collect::<Vec<_>>())
    }

    /// As [`Simulation::arena`], with outside players. `invite` starts them, once on each thread. It stops at their
    /// first error.
    ///
    /// A game in which an outside player chooses what was not offered is given up.
    pub fn arena_with<G: OutsidePlayers>(
        &self,
        seed: u64,
        games: u32,
        invite: impl Fn() -> Result<G, G::Error> + Sync,
        on_game: impl Fn() + Sync,
    ) -> Result<Standings, G::Error> {
        let next = AtomicU32::new(0);
        let take = || next.try_update(Relaxed, Relaxed, |game| (game < games).then(|| game + 1)).ok();
        let play_some = || {
            let mut outsiders = invite()?;
            let winners = std::iter::from_fn(take).map(|game| self.winners_among(&mut outsiders, seed, game));
            winners.inspect(|_| on_game()).collect::<Result<Vec<_>, _>>()
        };
        let winners = rayon::broadcast(|_| play_some().inspect_err(|_| next.store(games, Relaxed)));
        Ok(self.standings(&winners.into_iter().collect::<Result<Vec<_>, _>>()?.concat()))
    }

    /// Which of the players, by the colours at which they were first seated, win this `game` of a series.
    pub(crate) fn arena_winners(&self, seed: u64, game: u32) -> Option<ColourSet> {
        let (places, seed) = self.rotation_and_seed(seed, game);
        self.side_at(self.rotated(places).winner(seed)?, places)
    }

    fn winners_among<G: OutsidePlayers>(
        &self,
        outsiders: &mut G,
        seed: u64,
        game: u32,
    ) -> Result<Option<ColourSet>, G::Error> {
        let (places, seed) = self.rotation_and_seed(seed, game);
        outsiders.begin(game, self.players().map(|(colour, _)| colour).collect())?;
        let mut failure = None;
        let winner = self.rotated(places).winner_with(seed, |game, action| {
            self.consult(outsiders, places, game, action).unwrap_or_else(|error| {
                failure = Some(error);
                None
            })
        });
        match failure {
            Some(error) => Err(error),
            None => Ok(winner.and_then(|winner| self.side_at(winner, places))),
        }
    }

    /// The action that is taken in `game`: an outside player's choice if one decides, and else `action`. It is none if
    /// that choice is not offered.
    fn consult<G: OutsidePlayers>(
        &self,
        outsiders: &mut G,
        places: usize,
        game: &Game,
        mut action: Action,
    ) -> Result<Option<Action>, G::Error> {
        let offered = game.actions(self.rules());
        if offered.len() > 1
            && let Decider::Player(seat) = game.decider()
            && let Some(player) = self.player_at(seat, places)
        {
            action = outsiders.choose(player, seat, &offered)?.unwrap_or(action);
        }
        if !offered.contains(&action) {
            return Ok(None);
        }
        outsiders.follow(game, action)?;
        Ok(Some(action))
    }

    /// How many places the players have moved on in this `game` of a series, and the seed of its dice.
    fn rotation_and_seed(&self, seed: u64, game: u32) -> (usize, u64) {
        let players = self.players().count() as u32;
        // Partners of one level who only changed places would play the same game again.
        let sides = players / self.side(Colour::Red).len() as u32;
        ((game % players) as usize, game_seed(seed, game / sides))
    }

    /// Who sits at `seat` when all have moved `places` on, counted as they were seated.
    fn player_at(&self, seat: Colour, places: usize) -> Option<usize> {
        self.players().position(|(colour, _)| self.seat_after(colour, places) == seat)
    }

    /// Who sits at `seat` when all have moved `places` on, with any partner, by the colours at which they were first
    /// seated.
    fn side_at(&self, seat: Colour, places: usize) -> Option<ColourSet> {
        self.players().nth(self.player_at(seat, places)?).map(|(colour, _)| self.side(colour))
    }

    fn standings(&self, winners: &[Option<ColourSet>]) -> Standings {
        let games = winners.len();
        let finished = winners.iter().flatten().count();
        let score = |(colour, level)| {
            let wins = winners.iter().flatten().filter(|winners| winners.contains(colour)).count();
            PlayerScore { level, wins, share: Estimate::share(wins, finished) }
        };
        Standings { games, unfinished: games - finished, players: self.players().map(score).collect() }
    }
}
