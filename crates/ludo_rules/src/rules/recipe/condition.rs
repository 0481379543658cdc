//! What must hold for a step to be done.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::Choose;
use crate::Table;

/// Something that may be true of the player who does a [`Step`](super::Step), or of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Condition {
    /// The player has at least so many coins.
    Has(u8),
    /// Nobody is ahead of the player in the race, and somebody is behind.
    Leading,
    /// Nobody is behind the player, and somebody is ahead.
    Last,
    /// The piece is on a square that is safe for it, or on a globe.
    Safe,
    /// The piece is on any other square of the track.
    Unsafe,
    /// Another piece is on the square in front of the piece.
    Follows,
    /// The piece is at most so many cells from [`Whom::Mine`](super::Whom::Mine).
    Near(u8),
}

impl Condition {
    /// Each kind, with its usual number.
    pub const ALL: &[Self] =
        &[Self::Has(3), Self::Leading, Self::Last, Self::Safe, Self::Unsafe, Self::Follows, Self::Near(2)];

    /// Its word in rule files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Has(_) => "Has",
            Self::Leading => "Leading",
            Self::Last => "Last",
            Self::Safe => "Safe",
            Self::Unsafe => "Unsafe",
            Self::Follows => "Follows",
            Self::Near(_) => "Near",
        }
    }

    /// Its number, if it has one, and what that may be.
    pub fn number_mut(&mut self) -> Option<(&mut u8, RangeInclusive<u8>)> {
        match self {
            Self::Has(coins) => Some((coins, 1..=Table::MOST_COINS)),
            Self::Near(cells) => Some((cells, 1..=Choose::ANYWHERE)),
            Self::Leading | Self::Last | Self::Safe | Self::Unsafe | Self::Follows => None,
        }
    }

    /// Whether it is asked of each piece that its step names. A step that names none asks it of the player's own.
    pub const fn is_about_a_piece(self) -> bool {
        matches!(self, Self::Safe | Self::Unsafe | Self::Follows | Self::Near(_))
    }
}

/// As a rule file writes it: `Last`, or `Has(3)`.
impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match { *self }.number_mut() {
            Some((number, _)) => write!(f, "{}({number})", self.name()),
            None => f.write_str(self.name()),
        }
    }
}
