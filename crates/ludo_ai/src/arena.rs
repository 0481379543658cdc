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

    /// The choice among `offered` of `player`, counted as they were seated, who now sits at `seat`; none for one who is no guest.
    fn choose(&mut self, player: usize, seat: Colour, offered: &[Action]) -> Result<Option<Action>, Self::Error>;

    /// A player or chance takes `action` in `game`. Both hold secrets, which a guest must not be shown.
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

    /// The same with guests, whom `invite` is asked for once on each thread. It stops at their first error.
    ///
    /// A game in which a guest chooses what was not offered is given up.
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
            let mut guests = invite()?;
            let winners = std::iter::from_fn(take).map(|game| self.winners_among(&mut guests, seed, game));
            winners.inspect(|_| on_game()).collect::<Result<Vec<_>, _>>()
        };
        let winners = rayon::broadcast(|_| play_some().inspect_err(|_| next.store(games, Relaxed)));
        Ok(self.standings(&winners.into_iter().collect::<Result<Vec<_>, _>>()?.concat()))
    }

    /// Which of the players, by the colours at which they were first seated, win this `game` of a series.
    pub(crate) fn arena_winners(&self, seed: u64, game: u32) -> Option<ColourSet> {
        let (places, seed) = self.fixture(seed, game);
        self.side_at(self.rotated(places).winner(seed)?, places)
    }

    fn winners_among<G: OutsidePlayers>(
        &self,
        guests: &mut G,
        seed: u64,
        game: u32,
    ) -> Result<Option<ColourSet>, G::Error> {
        let (places, seed) = self.fixture(seed, game);
        guests.begin(game, self.players().map(|(colour, _)| colour).collect())?;
        let mut consult = |game: &Game, mut action| {
            let offered = game.actions(self.rules());
            if offered.len() > 1
                && let Decider::Player(seat) = game.decider()
                && let Some(player) = self.player_at(seat, places)
            {
                action = guests.choose(player, seat, &offered)?.unwrap_or(action);
            }
            if !offered.contains(&action) {
                return Ok(None);
            }
            guests.follow(game, action)?;
            Ok(Some(action))
        };
        let mut failure = Ok(());
        let overrule = |game: &Game, action| consult(game, action).map_err(|error| failure = Err(error)).ok()?;
        let winner = self.rotated(places).winner_with(seed, overrule);
        failure.map(|()| self.side_at(winner?, places))
    }

    /// How many places the players have moved on in this `game` of a series, and the seed of its dice.
    fn fixture(&self, seed: u64, game: u32) -> (usize, u64) {
        let players = self.players().count() as u32;
        // Partners of one level who only changed places would play the same game again.
        let sides = players / self.side(Colour::Red).len() as u32;
        ((game % players) as usize, game_seed(seed, game / sides))
    }

    /// Who sits at `seat` when all have moved `places` on, counted as they were seated.
    fn player_at(&self, seat: Colour, places: usize) -> Option<usize> {
        self.players().position(|(colour, _)| self.seat_after(colour, places) == seat)
    }

    /// The same with any partner, by the colours at which they were first seated.
    fn side_at(&self, seat: Colour, places: usize) -> Option<ColourSet> {
        self.players().nth(self.player_at(seat, places)?).map(|(colour, _)| self.side(colour))
    }

    fn standings(&self, winners: &[Option<ColourSet>]) -> Standings {
        let (games, finished) = (winners.len(), winners.iter().flatten().count());
        let score = |(colour, level)| {
            let wins = winners.iter().flatten().filter(|winners| winners.contains(colour)).count();
            PlayerScore { level, wins, share: Estimate::share(wins, finished) }
        };
        Standings { games, unfinished: games - finished, players: self.players().map(score).collect() }
    }
}
