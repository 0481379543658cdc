//! Where a piece can be.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Board;

/// A square of the track, which all colours share. A [`Board`] tells where it lies.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// How many squares the longest track has.
    pub(crate) const MOST: u8 = Board::LARGEST.track_length();

    /// The square `T<number>`, which the caller knows to be on the board.
    pub(crate) const fn numbered(number: u8) -> Self {
        Self(number)
    }

    /// The number after the `T`.
    pub const fn number(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "T{}", self.0)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Where a piece is. Homes and lanes are the piece's own. Places sort as notation lists them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Place(u8);

const HOME_NAMES: [&str; 8] = ["yard", "rear", "front", "left", "right", "hall1", "hall2", "prison"];
const FIRST_TRACK: u8 = HOME_NAMES.len() as u8;
const FIRST_LANE: u8 = FIRST_TRACK + Square::MOST;

impl Place {
    /// The home of rule sets without bedrooms.
    pub const YARD: Self = Self(0);
    /// The bedroom in the outer corner.
    pub const REAR: Self = Self(1);
    /// The bedroom nearest the goal.
    pub const FRONT: Self = Self(2);
    /// The bedroom to the left of the diagonal.
    pub const LEFT: Self = Self(3);
    /// The bedroom to the right of the diagonal.
    pub const RIGHT: Self = Self(4);
    /// The hall between the rear and the front bedroom.
    pub const HALL1: Self = Self(5);
    /// The hall between the front bedroom and the prison.
    pub const HALL2: Self = Self(6);
    /// The coloured band around the hall.
    pub const PRISON: Self = Self(7);
    /// The centre of the board.
    pub const GOAL: Self = Self(FIRST_LANE + Board::LARGEST.lane_length());

    /// What fills the unused slots of [`Pieces`](crate::Pieces). It sorts last, and is never handed out.
    pub(crate) const NOWHERE: Self = Self(Self::GOAL.0 + 1);

    /// How many ranks there are.
    pub(crate) const COUNT: usize = Self::NOWHERE.0 as usize + 1;

    /// The four bedrooms.
    pub const BEDROOMS: [Self; 4] = [Self::REAR, Self::FRONT, Self::LEFT, Self::RIGHT];
    /// The way of a Crossover, from the outer corner inward.
    pub const DIAGONAL: [Self; 6] = [Self::REAR, Self::HALL1, Self::FRONT, Self::HALL2, Self::PRISON, Self::GOAL];

    /// A square of the track.
    pub const fn track(square: Square) -> Self {
        Self(FIRST_TRACK + square.0)
    }

    /// The lane square `L<step>`, which the caller knows to be on the board.
    pub(crate) const fn in_lane(step: u8) -> Self {
        Self(FIRST_LANE + step - 1)
    }

    /// The track square, if this is one.
    pub const fn square(self) -> Option<Square> {
        Board::LARGEST.square(self.0.wrapping_sub(FIRST_TRACK))
    }

    /// The number after the `L`, if this is a lane square.
    pub const fn lane_step(self) -> Option<u8> {
        if self.0 >= FIRST_LANE && self.0 < Self::GOAL.0 { Some(self.0 - FIRST_LANE + 1) } else { None }
    }

    /// Whether this is the yard, a bedroom, the hall or the prison.
    pub const fn is_home(self) -> bool {
        self.0 < FIRST_TRACK
    }

    /// Whether this is on the track or in the lane.
    pub const fn is_out(self) -> bool {
        !self.is_home() && self.0 < Self::GOAL.0
    }

    /// Whether this is a bedroom.
    pub const fn is_bedroom(self) -> bool {
        self.0 >= Self::REAR.0 && self.0 <= Self::RIGHT.0
    }

    /// Whether this is in the hall.
    pub(crate) const fn is_hall(self) -> bool {
        matches!(self, Self::HALL1 | Self::HALL2)
    }

    /// The place's number in the order of places.
    pub(crate) const fn rank(self) -> u8 {
        self.0
    }

    /// The place that has this [`Place::rank`].
    pub(crate) const fn of_rank(rank: u8) -> Self {
        Self(rank)
    }

    /// Whether pieces of one colour may be here together under any rules.
    pub(crate) const fn is_always_shared(self) -> bool {
        matches!(self, Self::YARD | Self::PRISON | Self::GOAL)
    }

    pub(crate) fn diagonal_index(self) -> Option<u8> {
        Self::DIAGONAL.iter().position(|&place| place == self).map(|index| index as u8)
    }

    /// The place that goes by `word` on some board.
    pub(crate) fn from_word(word: &str) -> Option<Self> {
        let number = |prefix| word.strip_prefix(prefix).and_then(crate::notation::number);
        if let Some(number) = number('T') {
            Board::LARGEST.square(number).map(Self::track)
        } else if let Some(step) = number('L') {
            Board::LARGEST.lane_square(step)
        } else if word == "goal" {
            Some(Self::GOAL)
        } else {
            HOME_NAMES.iter().position(|&name| name == word).map(|index| Self(index as u8))
        }
    }
}

impl From<Square> for Place {
    fn from(square: Square) -> Self {
        Self::track(square)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(square) = self.square() {
            square.fmt(f)
        } else if let Some(step) = self.lane_step() {
            write!(f, "L{step}")
        } else {
            f.write_str(HOME_NAMES.get(usize::from(self.0)).unwrap_or(&"goal"))
        }
    }
}

impl fmt::Debug for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
