//! The computer players, by strength.

use std::{fmt, str::FromStr};

use ludo_rules::{Action, RuleSet, View};
use serde::{Deserialize, Serialize, Serializer};
use thiserror::Error;

use crate::Computer;

/// A computer player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Level {
    /// Any legal action, but never a backward roll.
    Random,
    /// Plausible, but careless.
    Easy,
    /// A sensible person's habits.
    Medium,
    /// A network that has taught itself, looking one action ahead.
    Hard,
    /// The same network, with a search some throws ahead.
    Expert,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Random, Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The level's word in flags and in the engine protocol.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    /// What this player does, if the view's seat is to decide. The same view and seed give the same answer.
    pub fn choose(self, rules: &RuleSet, view: &View, seed: u64) -> Option<Action> {
        Computer::from(self).choose(rules, view, seed)
    }

    /// Reports name a level as flags do.
    pub(crate) fn serialize_name<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A word that names no level.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("`{}` is not a level ({})", .0.escape_debug(), Level::ALL.iter().map(|level| level.name()).collect::<Vec<_>>().join(", "))]
pub struct UnknownLevel(String);

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(word: &str) -> Result<Self, UnknownLevel> {
        let level = Self::ALL.iter().copied().find(|level| level.name() == word);
        level.ok_or_else(|| UnknownLevel(word.chars().take(40).collect()))
    }
}
