//! One computer player: a level or a creature, and what it has learned.

use std::{fmt, str::FromStr};

use ludo_rules::{Action, Colour, Direction, Game, RuleSet, View};
use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};

use crate::{
    Creature, Level, Trained, UnknownLevel,
    dice::{below, game_seed},
    evaluator::NetworkEvaluator,
    habits::Habits,
    hurry::{HURRY_AFTER_TURNS, RANDOM_ONE_IN},
    preferences::Preferences,
    search::{self, Effort},
};

/// A computer player, made from a [`Level`] or a [`Creature`].
///
/// ```
/// use ludo_ai::{Creature, Computer};
/// use ludo_rules::{Action, Colour, Game, RuleSet};
///
/// let rules = RuleSet::classic();
/// let mut game = Game::parse("red yard yard T3 T17 / yellow yard yard yard T22 / turn red", &rules)?;
/// for action in ["roll", "die 5"] {
///     game.apply(&rules, Action::parse(action, &rules)?, &mut ())?;
/// }
/// let choice = |creature| Computer::from(creature).choose(&rules, &game.view(&rules, Colour::Red), 0);
/// assert_eq!(choice(Creature::Cat), Some(Action::parse("move T17 T22", &rules)?));
/// assert_eq!(choice(Creature::Bear), Some(Action::parse("move T3 T8", &rules)?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Computer<'a> {
    level: Level,
    creature: Option<Creature>,
    trained: Option<&'a Trained>,
    is_hurried: bool,
}

/// How a player comes to its choice.
pub(crate) enum Method {
    Chance,
    Habits(Habits),
    Search(Effort, Preferences),
}

impl From<Level> for Computer<'_> {
    fn from(level: Level) -> Self {
        Self { level, creature: None, trained: None, is_hurried: false }
    }
}

impl From<Creature> for Computer<'_> {
    fn from(creature: Creature) -> Self {
        Self { creature: Some(creature), ..creature.level().into() }
    }
}

/// Reads the name of a level or of a creature.
impl FromStr for Computer<'_> {
    type Err = UnknownLevel;

    fn from_str(word: &str) -> Result<Self, UnknownLevel> {
        Creature::named(word).map_or_else(|| word.parse::<Level>().map(Self::from), |creature| Ok(creature.into()))
    }
}

impl fmt::Display for Computer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.creature.map_or(self.level.name(), Creature::name))
    }
}

impl<'a> Computer<'a> {
    pub(crate) fn trained(self) -> Option<&'a Trained> {
        self.trained
    }

    /// The same player, who judges with `trained` in place of a shipped network under the rules that it fits.
    pub fn with(self, trained: Option<&Trained>) -> Computer<'_> {
        Computer { level: self.level, creature: self.creature, trained, is_hurried: self.is_hurried }
    }

    /// The same player in a game that has had so many `turns`. After [`HURRY_AFTER_TURNS`] it just runs for the goal.
    #[must_use]
    pub fn after_turns(self, turns: usize) -> Self {
        Self { is_hurried: turns > HURRY_AFTER_TURNS, ..self }
    }

    /// Its level, or the one that it is most like.
    pub fn level(self) -> Level {
        self.level
    }

    /// What it does, if the view's seat is to decide. The same view and seed give the same answer.
    pub fn choose(self, rules: &RuleSet, view: &View, seed: u64) -> Option<Action> {
        match self.method(rules, seed) {
            Method::Chance => choose_at_random(&view.actions(rules), seed),
            Method::Habits(habits) => habits.choose(rules, view, &mut Xoshiro256PlusPlus::seed_from_u64(seed)),
            Method::Search(effort, preferences) => {
                let evaluator = NetworkEvaluator::of(rules, self.trained);
                search::ranked(&evaluator, view, seed, effort, preferences).first().map(|&(action, _)| action)
            }
        }
    }

    /// Its choice among the `actions` that `game` offers `seat` after so many `turns`. It spares `random` the making of
    /// a view.
    #[inline]
    pub(crate) fn choose_in(
        self,
        rules: &RuleSet,
        game: &Game,
        seat: Colour,
        actions: &[Action],
        turns: usize,
        seed: u64,
    ) -> Option<Action> {
        match self.level {
            Level::Random => choose_at_random(actions, seed),
            _ => self.after_turns(turns).choose(rules, &game.view(rules, seat), seed),
        }
    }

    fn method(self, rules: &RuleSet, seed: u64) -> Method {
        if self.is_hurried && self.level != Level::Random {
            let is_random = below(RANDOM_ONE_IN, game_seed(seed, 0)) == 0;
            return if is_random { Method::Chance } else { Method::Habits(Habits::HURRIED) };
        }
        match (self.creature, self.level) {
            (Some(creature), _) => creature.method(rules),
            (None, Level::Random) => Method::Chance,
            (None, Level::Easy) => Method::Habits(Habits::EASY),
            (None, Level::Medium) => Method::Habits(Habits::MEDIUM),
            (None, Level::Hard) => Method::Search(Effort::Light, Preferences::of_hard_and_expert(rules)),
            (None, Level::Expert) => Method::Search(Effort::Full, Preferences::of_hard_and_expert(rules)),
        }
    }
}

#[inline]
fn choose_at_random(actions: &[Action], seed: u64) -> Option<Action> {
    // A backward roll is offered right after the forward one.
    let has_backward = matches!(actions, [_, Action::Roll(Direction::Backward), ..]);
    let index = below(actions.len() - usize::from(has_backward), Xoshiro256PlusPlus::seed_from_u64(seed).next_u64());
    actions.get(index + usize::from(has_backward && index > 0)).copied()
}
