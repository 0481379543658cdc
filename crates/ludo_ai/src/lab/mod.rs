//! The balance lab: what a rule set does to a game, measured by letting computers play it.

mod distribution;
mod game_counts;
mod length;
mod report;

use std::{collections::BTreeMap, ops::Range};

pub use distribution::{Distribution, Histogram};
pub use length::Length;
use ludo_rules::{Colour, PerColour, RuleSet};
use rayon::prelude::*;
pub use report::{CardReport, Report, Skill};

use self::game_counts::GameCounts;
use crate::{Computer, Level, Simulation, Trained, dice::game_seed};

/// Who plays the games that show length, captures and cards.
const ORDINARY: Level = Level::Medium;
/// Skill is the share of games that one strong player wins against weak ones, or a strong team against weak teams.
const WEAK: Level = Level::Easy;

/// `medium` plays cards much as `easy` does, so it cannot show what skill with them is worth.
fn strong(rules: &RuleSet) -> Level {
    if rules.has_cards() { Level::Hard } else { Level::Medium }
}

/// An endless series of numbered trials of one rule set. A trial is two games with every seat taken: one among
/// equals, and one of a strong player, or team, against weak ones.
///
/// Trials can be run in batches of any size, anywhere and in any order. The report is the same.
///
/// ```
/// use ludo_ai::{Lab, Trials};
/// use ludo_rules::RuleSet;
///
/// let lab = Lab::new(RuleSet::classic(), 1);
/// let mut trials = Trials::default();
/// for batch in [0..8, 8..16] {
///     trials.merge(lab.run(batch));
///     let report = lab.report(&trials).expect("there are two trials or more");
///     println!("{:.0} minutes, skill {:?}", report.minutes.mean.value, report.skill.wins);
/// }
/// assert_eq!(trials, lab.run(0..16));
/// ```
#[derive(Clone, Debug)]
pub struct Lab {
    rules: RuleSet,
    seed: u64,
    trained: Option<Trained>,
}

/// The results of some of a [`Lab`]'s trials.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trials(BTreeMap<u32, Trial>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Trial {
    among_equals: GameCounts,
    /// Whether the strong player won, if anybody did.
    strong_won: Option<bool>,
}

impl Lab {
    /// The trials of `rules` that `seed` gives.
    pub fn new(rules: RuleSet, seed: u64) -> Self {
        Self { rules, seed, trained: None }
    }

    /// The same trials, in which `hard` uses what has been `trained` for the rules.
    #[must_use]
    pub fn with(self, trained: Option<Trained>) -> Self {
        Self { trained, ..self }
    }

    /// Runs the trials with these numbers on the calling thread, which suits a background task.
    pub fn run(&self, numbers: Range<u32>) -> Trials {
        Trials(numbers.map(|number| (number, self.trial(number))).collect())
    }

    /// Runs the trials with these numbers on all cores, and calls `on_trial` after each.
    pub fn run_on_all_cores(&self, numbers: Range<u32>, on_trial: impl Fn() + Sync) -> Trials {
        Trials(numbers.into_par_iter().map(|number| (number, self.trial(number))).inspect(|_| on_trial()).collect())
    }

    /// What `trials` of this lab show. An interval needs two of them or more.
    pub fn report(&self, trials: &Trials) -> Option<Report> {
        (trials.len() > 1).then(|| Report::new(&self.rules, trials))
    }

    fn trial(&self, number: u32) -> Trial {
        let rules = &self.rules;
        let equals = Simulation::full_table(rules, ORDINARY);
        let level = |colour| if equals.side(Colour::Red).contains(colour) { strong(rules) } else { WEAK };
        let seats = PerColour::from_fn(|colour| {
            rules.board().colours().contains(colour).then(|| Computer::from(level(colour)).with(self.trained.as_ref()))
        });
        let unequals =
            Simulation::of_computers(rules, seats).expect("any rule set can be played with every seat taken");
        let winners = unequals.arena_game(self.seed, number).winners;
        Trial {
            among_equals: GameCounts::play(rules, &equals, game_seed(self.seed, number)),
            strong_won: winners.map(|winners| winners.contains(Colour::Red)),
        }
    }
}

impl Trials {
    /// Adds `more` from the same lab. A trial that is in both counts once.
    pub fn merge(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    /// How many trials there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
