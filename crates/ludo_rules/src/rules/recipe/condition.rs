//! What must hold for a step to be done.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::Choose;
use crate::{Colour, Pieces, Table};

/// The highest number that a square of the largest board has.
const LAST_SQUARE: u8 = 119;

/// Something that may be true of the player who does a [`Step`](super::Step), or of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Condition {
    /// The player has at least so many coins.
    Has(u8),
    /// Nobody is ahead of the player in the race, and somebody is behind.
    Leading,
    /// Nobody is behind the player, and somebody is ahead.
    Last,
    /// The opponent has the colour with this [index](Colour::index).
    Against(u8),
    /// The opponent is [leading](Condition::Leading).
    OpponentLeads,
    /// The piece is on a square that is safe for it, or on a globe.
    Safe,
    /// The piece is on any other square of the track.
    Unsafe,
    /// Another piece is on the square in front of the piece.
    Follows,
    /// The piece is at most so many cells from [`Whom::Mine`](super::Whom::Mine).
    Near(u8),
    /// The piece is on the square with this number.
    At(u8),
    /// The piece is on a square that nobody has [claimed](super::Verb::Claim).
    Unclaimed,
    /// The piece shares its place with another of its colour.
    Stacked,
    /// At least so many of the player's pieces have arrived.
    Arrived(u8),
    /// The turn's latest throw showed this face.
    Rolled(u8),
    /// The round with this number has begun.
    FromRound(u8),
}

impl Condition {
    /// Each kind, with its usual number.
    pub const ALL: &[Self] = &[
        Self::Has(3),
        Self::Leading,
        Self::Last,
        Self::OpponentLeads,
        Self::Against(0),
        Self::Arrived(1),
        Self::Rolled(1),
        Self::FromRound(10),
        Self::Safe,
        Self::Unsafe,
        Self::Follows,
        Self::Stacked,
        Self::Unclaimed,
        Self::At(20),
        Self::Near(2),
    ];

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
            Self::At(_) => "At",
            Self::Stacked => "Stacked",
            Self::Unclaimed => "Unclaimed",
            Self::OpponentLeads => "OpponentLeads",
            Self::Against(_) => "Against",
            Self::Arrived(_) => "Arrived",
            Self::Rolled(_) => "Rolled",
            Self::FromRound(_) => "FromRound",
        }
    }

    /// Its number, if it has one, and what that may be.
    pub fn number_mut(&mut self) -> Option<(&mut u8, RangeInclusive<u8>)> {
        match self {
            Self::Has(coins) => Some((coins, 1..=Table::MOST_COINS)),
            Self::Near(cells) => Some((cells, 0..=Choose::ANYWHERE)),
            Self::Against(colour) => Some((colour, 0..=Colour::COUNT as u8 - 1)),
            Self::At(square) => Some((square, 0..=LAST_SQUARE)),
            Self::Arrived(pieces) => Some((pieces, 1..=Pieces::MOST as u8)),
            Self::Rolled(face) => Some((face, 1..=6)),
            Self::FromRound(round) => Some((round, 1..=99)),
            Self::Leading
            | Self::Last
            | Self::Safe
            | Self::Unsafe
            | Self::Follows
            | Self::Stacked
            | Self::Unclaimed
            | Self::OpponentLeads => None,
        }
    }

    /// The colour that it names, if it names one.
    pub fn colour(self) -> Option<Colour> {
        if let Self::Against(index) = self { Colour::ALL.get(usize::from(index)).copied() } else { None }
    }

    /// Whether it is asked of each piece that its step names. A step that names none asks it of the player's own.
    pub const fn is_about_a_piece(self) -> bool {
        matches!(
            self,
            Self::Safe | Self::Unsafe | Self::Follows | Self::Near(_) | Self::At(_) | Self::Stacked | Self::Unclaimed
        )
    }
}

/// As a rule file writes it: `Last`, or `Has(3)`.
impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match { *self }.number_mut() {
            _ if let Some(colour) = self.colour() => write!(f, "Against({colour:?})"),
            Some((number, _)) if matches!(self, Self::At(_)) => write!(f, "At(T{number})"),
            Some((number, _)) => write!(f, "{}({number})", self.name()),
            None => f.write_str(self.name()),
        }
    }
}
