//! The four colours, sets of them, and one value for each.

use std::{
    fmt,
    ops::{Index, IndexMut},
};

use serde::{Deserialize, Serialize};

/// A player's colour. Play goes clockwise in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Colour {
    /// Top left.
    Red,
    /// Top right.
    Green,
    /// Bottom right.
    Yellow,
    /// Bottom left.
    Blue,
}

impl Colour {
    /// All four, clockwise.
    pub const ALL: [Self; 4] = [Self::Red, Self::Green, Self::Yellow, Self::Blue];

    /// Quarter turns clockwise from red.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The next colour clockwise, seated or not.
    pub const fn next(self) -> Self {
        match self {
            Self::Red => Self::Green,
            Self::Green => Self::Yellow,
            Self::Yellow => Self::Blue,
            Self::Blue => Self::Red,
        }
    }

    /// The colour across the board, which is its partner in teams.
    pub const fn opposite(self) -> Self {
        self.next().next()
    }

    /// The colour's word in notation.
    pub const fn name(self) -> &'static str {
        ["red", "green", "yellow", "blue"][self.index()]
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Some of the four colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Colour>", into = "Vec<Colour>")]
pub struct ColourSet(u8);

impl ColourSet {
    /// All four colours.
    pub const ALL: Self = Self(0b1111);

    /// Whether `colour` is in the set.
    pub const fn contains(self, colour: Colour) -> bool {
        self.0 & (1 << colour.index()) != 0
    }

    /// This set and `colour`.
    #[must_use]
    pub const fn with(self, colour: Colour) -> Self {
        Self(self.0 | (1 << colour.index()))
    }

    /// This set less `colour`.
    #[must_use]
    pub const fn without(self, colour: Colour) -> Self {
        Self(self.0 & !(1 << colour.index()))
    }

    /// This set less `others`.
    #[must_use]
    pub const fn minus(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// How many colours the set holds.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no colour.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The colours, in colour order.
    pub fn iter(self) -> impl Iterator<Item = Colour> + Clone {
        Colour::ALL.into_iter().filter(move |&colour| self.contains(colour))
    }

    /// The first member clockwise after `colour`; `colour` itself if there is no other.
    #[inline]
    pub fn after(self, colour: Colour) -> Colour {
        let mut next = colour.next();
        while !self.contains(next) && next != colour {
            next = next.next();
        }
        next
    }
}

impl FromIterator<Colour> for ColourSet {
    fn from_iter<I: IntoIterator<Item = Colour>>(colours: I) -> Self {
        colours.into_iter().fold(Self::default(), Self::with)
    }
}

/// One value for each colour, seated or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PerColour<T>(pub [T; 4]);

impl<T> PerColour<T> {
    /// Asks `value` for each colour, in colour order.
    pub fn from_fn(value: impl FnMut(Colour) -> T) -> Self {
        Self(Colour::ALL.map(value))
    }

    /// Each colour with its value, in colour order.
    pub fn iter(&self) -> impl Iterator<Item = (Colour, &T)> {
        Colour::ALL.into_iter().zip(&self.0)
    }
}

impl<T> Index<Colour> for PerColour<T> {
    type Output = T;

    fn index(&self, colour: Colour) -> &T {
        &self.0[colour.index()]
    }
}

impl<T> IndexMut<Colour> for PerColour<T> {
    fn index_mut(&mut self, colour: Colour) -> &mut T {
        &mut self.0[colour.index()]
    }
}
