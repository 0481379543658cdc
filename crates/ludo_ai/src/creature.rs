//! The rivals with a face: each has a strength and a style, and together they are a ladder.

use ludo_rules::RuleSet;
use serde::{Deserialize, Serialize};

use crate::{Level, computer::Method, habits::Habits, preferences::Preferences, search::Effort};

/// A computer player with a character. It gets the same view and the same dice as any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Creature {
    /// Harms nobody if it can help it.
    Bear,
    /// Runs, and has no eye for the others.
    Rabbit,
    /// Hunts, whatever it costs.
    Cat,
    /// Hoards its cards.
    Fox,
    /// Takes no risk that it can avoid.
    Robot,
    /// Thinks furthest ahead.
    Owl,
}

impl Creature {
    /// The ladder, weakest first.
    pub const ALL: &[Self] = &[Self::Bear, Self::Rabbit, Self::Cat, Self::Fox, Self::Robot, Self::Owl];

    /// Its word in flags.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Bear => "bear",
            Self::Rabbit => "rabbit",
            Self::Cat => "cat",
            Self::Fox => "fox",
            Self::Robot => "robot",
            Self::Owl => "owl",
        }
    }

    /// The one that goes by `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|creature| creature.name() == name)
    }

    /// The level that it is most like.
    pub const fn level(self) -> Level {
        match self {
            Self::Bear | Self::Rabbit | Self::Cat => Level::Easy,
            Self::Fox => Level::Medium,
            Self::Robot => Level::Hard,
            Self::Owl => Level::Expert,
        }
    }

    pub(crate) fn method(self, rules: &RuleSet) -> Method {
        let preferences = Preferences::of_hard_and_expert(rules);
        match self {
            Self::Bear => Method::Habits(Habits { is_gentle: true, spite: 0.0, carelessness: 8.0, ..Habits::EASY }),
            Self::Rabbit => Method::Habits(Habits { spite: 0.0, thrift: 0.2, ..Habits::EASY }),
            Self::Cat => Method::Habits(Habits { spite: 3.0, caution: 0.3, carelessness: 1.0, ..Habits::EASY }),
            Self::Fox => Method::Habits(Habits { thrift: 1.8, ..Habits::MEDIUM }),
            Self::Robot => Method::Search(Effort::Light, Preferences { fear: 0.015, ..preferences }),
            Self::Owl => Method::Search(Effort::Full, preferences),
        }
    }
}
