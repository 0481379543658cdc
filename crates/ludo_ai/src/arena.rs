//! Computers compared over many games.

use std::{
    convert::Infallible,
    ops::Range,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use ludo_rules::{Action, Colour, ColourSet, Decider, Game, PerColour};
use rayon::prelude::*;

use crate::{
    Estimate, Level, Simulation, dice::game_seed, evaluation_cache::EvaluationCache, evaluator::NetworkEvaluator,
    luck::luck_of, net::Viewer, shares::Shares,
};

/// Fewer sets of dice than this tell too little of the noise to give a share without luck.
pub(crate) const FEWEST_SETS: u32 = 6;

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
    /// The same share with the luck of the dice and the cards taken out, if the simulation
    /// [measures luck](Simulation::measuring_luck) and has finished six sets of dice or more.
    pub share_without_luck: Option<Estimate>,
}

/// How one game of a series ended. Players go by the colours at which they were first seated.
#[derive(Clone, Copy)]
pub(crate) struct ArenaGame {
    number: u32,
    pub winners: Option<ColourSet>,
    luck: PerColour<f32>,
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
        self.standings(&self.arena_games(seed, 0..games, on_game))
    }

    /// The games of a series that have these `numbers`, played on all cores.
    pub(crate) fn arena_games(&self, seed: u64, numbers: Range<u32>, on_game: impl Fn() + Sync) -> Vec<ArenaGame> {
        numbers.into_par_iter().map(|number| self.arena_game(seed, number)).inspect(|_| on_game()).collect()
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
            let played = std::iter::from_fn(take).map(|number| self.game_among(&mut outsiders, seed, number));
            played.inspect(|_| on_game()).collect::<Result<Vec<_>, _>>()
        };
        let played = rayon::broadcast(|_| play_some().inspect_err(|_| next.store(games, Relaxed)));
        let mut played = played.into_iter().collect::<Result<Vec<_>, _>>()?.concat();
        played.sort_by_key(|game| game.number);
        Ok(self.standings(&played))
    }

    /// Plays the game of a series that has this `number`.
    pub(crate) fn arena_game(&self, seed: u64, number: u32) -> ArenaGame {
        let Ok(game) = self.overruled_game::<Infallible>(seed, number, |_, _, action| Ok(Some(action)));
        game
    }

    fn game_among<G: OutsidePlayers>(&self, outsiders: &mut G, seed: u64, number: u32) -> Result<ArenaGame, G::Error> {
        outsiders.begin(number, self.players().map(|(colour, _)| colour).collect())?;
        self.overruled_game(seed, number, |places, game, action| self.consult(outsiders, places, game, action))
    }

    /// `overrule` has the last word on each action. It is also told how many places the players have moved on.
    fn overruled_game<E>(
        &self,
        seed: u64,
        number: u32,
        mut overrule: impl FnMut(usize, &Game, Action) -> Result<Option<Action>, E>,
    ) -> Result<ArenaGame, E> {
        let places = number as usize % self.players().count();
        let evaluator = self.measures_luck().then(|| NetworkEvaluator::of(self.rules(), self.trained()));
        let judge = evaluator.as_ref().map(|evaluator| EvaluationCache::new(evaluator));
        let mut luck = Shares::default();
        let mut failure = None;
        let winner = self.rotated(places).winner_with(game_seed(seed, number / self.sides()), |game, action| {
            judge.iter().for_each(|judge| luck += luck_of(judge, Viewer::StrongSeat, game, action));
            overrule(places, game, action).map_err(|error| failure = Some(error)).ok()?
        });
        let winners = winner.and_then(|winner| self.side_at(winner, places));
        let luck = PerColour::from_fn(|colour| luck[self.seat_after(colour, places)]);
        failure.map_or(Ok(ArenaGame { number, winners, luck }), Err)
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

    /// How many games are played with one set of dice. Partners of one level who only changed places would play the
    /// same game again.
    pub(crate) fn sides(&self) -> u32 {
        (self.players().count() / self.side(Colour::Red).len()) as u32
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

    /// How much of the measured luck shows in the results, by least squares. With cards it is little over half, since
    /// hidden hands undo much of what the dice seem to give.
    fn weight_of_luck(&self, finished: &[(&ArenaGame, ColourSet)]) -> f64 {
        let mut products = 0.0;
        let mut squares = 0.0;
        for (colour, _) in self.players() {
            let share =
                finished.iter().filter(|(_, winners)| winners.contains(colour)).count() as f64 / finished.len() as f64;
            for (game, winners) in finished {
                let luck = f64::from(game.luck[colour]);
                products += luck * (f64::from(winners.contains(colour)) - share);
                squares += luck * luck;
            }
        }
        if squares > 0.0 { (products / squares).clamp(0.0, 1.0) } else { 0.0 }
    }

    /// What `games` come to. They are in the order of their numbers.
    pub(crate) fn standings(&self, games: &[ArenaGame]) -> Standings {
        let finished: Vec<_> = games.iter().filter_map(|game| Some((game, game.winners?))).collect();
        let weight = self.weight_of_luck(&finished);
        // The games of one set of dice are not independent, so each whole set is one sample.
        let sets = finished.chunk_by(|(one, _), (other, _)| one.number / self.sides() == other.number / self.sides());
        let sets: Vec<_> = sets.filter(|set| set.len() == self.sides() as usize).collect();
        let score = |(colour, level)| {
            let wins = finished.iter().filter(|(_, winners)| winners.contains(colour)).count();
            let share = Estimate::share(wins, finished.len());
            let earned = |&(game, winners): &(&ArenaGame, ColourSet)| {
                f64::from(winners.contains(colour)) - weight * f64::from(game.luck[colour])
            };
            let samples = sets.iter().map(|set| set.iter().map(earned).sum::<f64>() / set.len() as f64);
            let share_without_luck = (self.measures_luck() && sets.len() >= FEWEST_SETS as usize).then(|| {
                // Samples that are all wins or all losses show no spread, though the next game could go otherwise.
                if wins == 0 || wins == finished.len() { share } else { Estimate::mean_share(samples) }
            });
            PlayerScore { level, wins, share, share_without_luck }
        };
        Standings {
            games: games.len(),
            unfinished: games.len() - finished.len(),
            players: self.players().map(score).collect(),
        }
    }
}
