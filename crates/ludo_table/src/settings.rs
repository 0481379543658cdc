//! How a table is run, as opposed to the rules of its game.

use std::{str::FromStr, time::Duration};

use ludo_rules::ColourSet;
use serde::{Deserialize, Serialize};

/// What a table's owner has set, and how things stand around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableSettings {
    /// How long things are shown.
    pub speed: Speed,
    /// When play stops for a hand that is on show.
    pub stops: Stops,
    /// How long harm and goals wait for answers.
    pub ring: Ring,
    /// The least time, in seconds, for answering anything else.
    pub move_window: u8,
    /// The host's screen rolls by itself when there is nothing else to do.
    pub auto_roll: bool,
    /// It makes a forced move by itself.
    pub auto_move: bool,
    /// It has a keyboard, and so buzzers.
    pub has_keys: bool,
    /// Its humans throw a die of their own.
    pub real_dice: bool,
    /// Nothing goes on, as under a menu or before all seats are taken.
    pub is_paused: bool,
    /// Nobody attends to the host's screen. With no other screen, countdowns then wait.
    pub is_unattended: bool,
    /// Some other screen is connected.
    pub is_watched: bool,
    /// The seats whose guests are there, though a computer may stand in for them.
    pub connected: ColourSet,
}

impl Default for TableSettings {
    fn default() -> Self {
        Self {
            speed: Speed::Normal,
            stops: Stops::WhatMatters,
            ring: Ring::Seconds(Ring::USUAL_SECONDS),
            move_window: 1,
            auto_roll: false,
            auto_move: false,
            has_keys: true,
            real_dice: false,
            is_paused: false,
            is_unattended: false,
            is_watched: false,
            connected: ColourSet::default(),
        }
    }
}

/// How fast things move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say all")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Speed {
    /// Each with its name in flags, the slowest first.
    const NAMED: [(&str, Self); 4] =
        [("slow", Self::Slow), ("normal", Self::Normal), ("fast", Self::Fast), ("instant", Self::Instant)];

    /// How many times its normal length an animation lasts.
    pub fn stretch(self) -> f32 {
        match self {
            Self::Slow => 1.6,
            Self::Normal => 1.0,
            Self::Fast => 0.5,
            Self::Instant => 0.0,
        }
    }
}

impl FromStr for Speed {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = Self::NAMED.into_iter().find(|&(name, _)| name == text);
        let names = || Self::NAMED.map(|(name, _)| name).join(", ");
        found.map(|(_, speed)| speed).ok_or_else(|| format!("the speeds are {}", names()))
    }
}

/// When play stops for a human whose hand is on show and holds an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stops {
    /// Only when they buzz.
    Never,
    /// For what harms them, or brings a rival to the goal.
    WhatMatters,
    /// For everything.
    Always,
}

/// How long harm and goals wait for answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ring {
    /// A countdown.
    Seconds(u8),
    /// Until everybody has let it go.
    UntilConfirmed,
}

impl Ring {
    const USUAL_SECONDS: u8 = 3;

    pub(crate) fn countdown(self) -> Duration {
        whole_seconds(if let Self::Seconds(seconds) = self { seconds } else { Self::USUAL_SECONDS })
    }
}

/// No setting makes the time for answers shorter than a second.
pub(crate) fn whole_seconds(seconds: u8) -> Duration {
    Duration::from_secs(seconds.max(1).into())
}
