//! The moments of a game at which a rule set may do steps, or let a card be played.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{Known, Step};
use crate::{Colour, Face};

/// Something that happens to a player. Rule files call it an *event*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Trigger {
    /// Their turn begins, in a round whose number is a multiple of this.
    Round(u8),
    /// Their turn begins.
    TurnStart,
    /// Their throw has fallen, and is yet to be moved.
    Roll,
    /// Their throw of this face has been used, or lost.
    Face(Face),
    /// Their throw has moved a piece.
    Move,
    /// Their throw could move none.
    NoMove,
    /// Their throw has taken a piece forward past an opponent's.
    Overtake,
    /// A piece of theirs comes out.
    Enter,
    /// A piece of theirs captures.
    Capture,
    /// A piece of theirs is captured.
    Captured,
    /// A piece of theirs arrives.
    Goal,
    /// The monster has landed on a piece of theirs, or their throw has brought one to it.
    Caught,
}

impl Trigger {
    /// Each kind, with its usual number.
    pub const ALL: &[Self] = &[
        Self::Capture,
        Self::Captured,
        Self::Face(Face::ALL[0]),
        Self::Roll,
        Self::Move,
        Self::NoMove,
        Self::Overtake,
        Self::TurnStart,
        Self::Round(5),
        Self::Enter,
        Self::Goal,
        Self::Caught,
    ];

    /// Its word in rule files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Round(_) => "Round",
            Self::TurnStart => "TurnStart",
            Self::Face(_) => "Face",
            Self::Move => "Move",
            Self::Enter => "Enter",
            Self::Capture => "Capture",
            Self::Captured => "Captured",
            Self::Goal => "Goal",
            Self::Roll => "Roll",
            Self::NoMove => "NoMove",
            Self::Overtake => "Overtake",
            Self::Caught => "Caught",
        }
    }

    /// Its number, if it has one, and what that may be.
    pub fn number(self) -> Option<(u8, RangeInclusive<u8>)> {
        match self {
            Self::Round(every) => Some((every, 1..=50)),
            Self::Face(face) => Some((face.pips(), 1..=6)),
            _ => None,
        }
    }

    /// The same kind with another `number`, if it can have that.
    #[must_use]
    pub fn with_number(self, number: u8) -> Self {
        match self {
            Self::Round(_) => Self::Round(number),
            Self::Face(face) => Self::Face(Face::new(number).unwrap_or(face)),
            other => other,
        }
    }

    /// Whom it names for its steps.
    pub const fn known(self) -> Known {
        let known = match self {
            Self::Round(_) | Self::TurnStart | Self::Roll | Self::NoMove | Self::Goal => Known::NOTHING,
            Self::Face(_) | Self::Move | Self::Enter | Self::Caught => Known::OWN_PIECE,
            Self::Capture => Known { opponent: true, ..Known::OWN_PIECE },
            Self::Captured => Known { theirs: true, opponent: true, ..Known::NOTHING },
            Self::Overtake => Known { theirs: true, opponent: true, ..Known::OWN_PIECE },
        };
        Known { event: Some(self), ..known }
    }

    /// Whether it has no meaning where a roll can be several moves.
    pub const fn needs_one_move(self) -> bool {
        matches!(self, Self::Roll | Self::Face(_) | Self::Move | Self::NoMove | Self::Overtake | Self::Caught)
    }
}

/// As a rule file writes it: `Capture`, or `Face(1)`.
impl fmt::Display for Trigger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.number() {
            Some((number, _)) => write!(f, "{}({number})", self.name()),
            None => f.write_str(self.name()),
        }
    }
}

/// Steps that a player does whenever something happens to them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EventRule {
    /// The one player that it is for, unless it is for all.
    pub colour: Option<Colour>,
    /// What must happen.
    pub trigger: Trigger,
    /// What is then done.
    pub steps: Vec<Step>,
}

impl EventRule {
    /// The most that a rule set has.
    pub const MOST: usize = 24;

    /// What stands before its steps in a rule file: `Capture`, or `For(Red, Capture)`.
    pub fn key(&self) -> String {
        match self.colour {
            Some(colour) => format!("For({colour:?}, {})", self.trigger),
            None => self.trigger.to_string(),
        }
    }

    /// Whether `player` has it.
    pub fn is_for(&self, player: Colour) -> bool {
        self.colour.is_none_or(|colour| colour == player)
    }
}
