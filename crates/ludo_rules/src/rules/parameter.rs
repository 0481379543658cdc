//! An effect's name and its one number, so that files and menus need no code for any single effect.

use std::{fmt, ops::RangeInclusive};

use super::Effect;
use crate::Face;

/// The number that tunes an [`Effect`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parameter {
    /// Its name in rule files.
    pub key: &'static str,
    /// What it is now.
    pub value: u8,
    /// What it may be.
    pub range: RangeInclusive<u8>,
}

impl Effect {
    /// The effect's word in rule files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::RollAgain => "RollAgain",
            Self::Speedboost { .. } => "Speedboost",
            Self::Crossover => "Crossover",
            Self::Bomb { .. } => "Bomb",
            Self::Six { .. } => "Six",
            Self::Arrest { .. } => "Arrest",
            Self::Thief => "Thief",
            Self::Suction { .. } => "Suction",
            Self::Shoulder => "Shoulder",
            Self::Hop => "Hop",
            Self::Queen { .. } => "Queen",
            Self::Nope => "Nope",
            Self::ExtremeNope => "ExtremeNope",
            Self::Rocket { .. } => "Rocket",
        }
    }

    /// Its parameter, if it has one.
    pub fn parameter(self) -> Option<Parameter> {
        let (key, value, range) = match self {
            Self::Speedboost { factor } => ("factor", factor, 1..=5),
            Self::Bomb { reach } | Self::Arrest { reach } => ("reach", reach, 0..=14),
            Self::Six { face } => ("face", face.pips(), 1..=6),
            Self::Suction { turns } => ("turns", turns, 1..=9),
            Self::Queen { limit } => ("limit", limit, 1..=9),
            Self::Rocket { distance } => ("distance", distance, 1..=51),
            _ => return None,
        };
        Some(Parameter { key, value, range })
    }

    /// The same effect with its parameter at `value`, if it has one and `value` is in its range.
    pub fn with_parameter(mut self, value: u8) -> Option<Self> {
        self.parameter().filter(|parameter| parameter.range.contains(&value))?;
        match &mut self {
            Self::Six { face } => *face = Face::new(value)?,
            Self::Speedboost { factor: number }
            | Self::Bomb { reach: number }
            | Self::Arrest { reach: number }
            | Self::Suction { turns: number }
            | Self::Queen { limit: number }
            | Self::Rocket { distance: number } => *number = value,
            _ => return None,
        }
        Some(self)
    }
}

/// As a rule file writes it: `Thief`, or `Bomb(reach: 2)`.
impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.parameter() {
            Some(Parameter { key, value, .. }) => write!(f, "{}({key}: {value})", self.name()),
            None => f.write_str(self.name()),
        }
    }
}
