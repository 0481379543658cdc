//! The values that options take, in one type, so that a file or a menu can handle any option.

use std::{fmt, ops::RangeInclusive};

use super::{EventRule, Home, Step, ThirdSix, Towers, recipe::listed};
use crate::{Board, Face, Square};

/// The values that an option takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionKind {
    /// On or off.
    Switch,
    /// A number in this range.
    Number(RangeInclusive<u8>),
    /// One of these.
    Choice(&'static [OptionChoice]),
    /// One or more faces of the die.
    Faces,
    /// Any squares of the track.
    Squares,
    /// Any jumps from one square to another.
    Jumps,
    /// A shipped board, or one's own measures.
    Board,
    /// Squares, each with its steps.
    Steps,
    /// Events, each with its steps.
    Events,
}

/// An option's value, with one variant for each [`OptionKind`]. It displays as a rule file writes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionValue {
    /// On or off.
    Switch(bool),
    /// A number.
    Number(u8),
    /// One of a few that have a name.
    Choice(OptionChoice),
    /// Faces of the die.
    Faces(Vec<Face>),
    /// Squares of the track.
    Squares(Vec<Square>),
    /// Jumps, each from one square to another.
    Jumps(Vec<(Square, Square)>),
    /// A board.
    Board(Board),
    /// Squares, each with its steps.
    Steps(Vec<(Square, Vec<Step>)>),
    /// Events, each with its steps.
    Events(Vec<EventRule>),
}

/// A value of one of the options that choose among a few named ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionChoice {
    /// A value of `home`.
    Home(Home),
    /// A value of `third_six`.
    ThirdSix(ThirdSix),
    /// A value of `towers`.
    Towers(Towers),
}

/// Lists the values of each such option once, for its list of choices, its words and its conversions.
macro_rules! choices {
    ($($list:ident: $type:ident { $($value:ident),+ })+) => {
        impl OptionChoice {
            $(pub(super) const $list: &[Self] = &[$(Self::$type($type::$value)),+];)+

            /// Its word in rule files.
            pub const fn word(self) -> &'static str {
                match self {
                    $($(Self::$type($type::$value) => stringify!($value),)+)+
                }
            }
        }

        $(impl From<$type> for OptionChoice {
            fn from(value: $type) -> Self {
                Self::$type(value)
            }
        }

        impl TryFrom<OptionChoice> for $type {
            type Error = ();

            fn try_from(choice: OptionChoice) -> Result<Self, ()> {
                if let OptionChoice::$type(value) = choice { Ok(value) } else { Err(()) }
            }
        })+
    };
}

choices! {
    HOMES: Home { Yard, Bedrooms }
    THIRD_SIXES: ThirdSix { Counts, EndsTurn, SendsHome, SendsLastHome, SendsLeaderHome }
    TOWERS: Towers { Captured, Safe, Repel, Block }
}

impl OptionValue {
    pub(super) fn sorted(mut self) -> Self {
        match &mut self {
            Self::Faces(faces) => faces.sort_unstable(),
            Self::Squares(squares) => squares.sort_unstable(),
            Self::Jumps(jumps) => jumps.sort_unstable(),
            Self::Steps(squares) => squares.sort_by_key(|&(square, _)| square),
            Self::Events(events) => events.sort_by_key(|event| (event.colour, event.trigger)),
            Self::Switch(_) | Self::Number(_) | Self::Choice(_) | Self::Board(_) => {}
        }
        self
    }
}

impl fmt::Display for OptionValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let items: Vec<_> = match self {
            Self::Switch(on) => return on.fmt(f),
            Self::Number(number) => return number.fmt(f),
            Self::Choice(choice) => return choice.word().fmt(f),
            Self::Board(board) => return board.fmt(f),
            Self::Steps(squares) => {
                let entries: Vec<_> =
                    squares.iter().map(|(square, steps)| format!("{square}: {}", listed(steps))).collect();
                return write!(f, "{{{}}}", entries.join(", "));
            }
            Self::Events(events) => {
                let entries: Vec<_> =
                    events.iter().map(|event| format!("{}: {}", event.key(), listed(&event.steps))).collect();
                return write!(f, "{{{}}}", entries.join(", "));
            }
            Self::Faces(faces) => faces.iter().map(Face::to_string).collect(),
            Self::Squares(squares) => squares.iter().map(Square::to_string).collect(),
            Self::Jumps(jumps) => jumps.iter().map(|(from, to)| format!("({from}, {to})")).collect(),
        };
        write!(f, "[{}]", items.join(", "))
    }
}
