//! The colours, sets of them, and one value for each.

use std::{
    fmt,
    marker::PhantomData,
    ops::{Index, IndexMut},
};

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{Error, SeqAccess, Visitor},
};

use crate::Board;

/// A player's colour. Play goes clockwise in this order, and a [`Board`] has as many colours as it has arms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Colour {
    /// The first, at the top left.
    Red,
    /// The second.
    Green,
    /// The third.
    Yellow,
    /// The fourth.
    Blue,
    /// The fifth, on a board of five or six arms.
    Purple,
    /// The sixth, on a board of six arms.
    Orange,
}

impl Colour {
    /// How many colours the largest board has.
    pub const COUNT: usize = 6;
    /// The colours of the largest board, clockwise. [`Board::colours`] tells those of any.
    pub const ALL: [Self; Self::COUNT] = [Self::Red, Self::Green, Self::Yellow, Self::Blue, Self::Purple, Self::Orange];

    /// How many arms lie between red's and its own, clockwise.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The colour's word in notation.
    pub const fn name(self) -> &'static str {
        ["red", "green", "yellow", "blue", "purple", "orange"][self.index()]
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Some of the colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Colour>", into = "Vec<Colour>")]
pub struct ColourSet(u8);

impl ColourSet {
    /// The first `count` colours, or all of them if there are fewer.
    pub const fn first(count: usize) -> Self {
        Self((1 << if count < Colour::COUNT { count } else { Colour::COUNT }) - 1)
    }

    /// The fewest arms of a board that has all these colours.
    pub fn arms_needed(self) -> u8 {
        self.iter().last().map_or(0, |last| last.index() as u8 + 1).max(Board::USUAL_ARMS)
    }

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
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Colour> + Clone {
        std::iter::from_fn(move || {
            let lowest = self.lowest();
            self.0 &= self.0.wrapping_sub(1);
            lowest
        })
    }

    #[inline]
    fn lowest(self) -> Option<Colour> {
        Colour::ALL.get(self.0.trailing_zeros() as usize).copied()
    }

    /// The first member clockwise after `colour`; `colour` itself if there is no other.
    #[inline]
    pub fn after(self, colour: Colour) -> Colour {
        let later = self.minus(Self::first(colour.index() + 1));
        if later.is_empty() { self } else { later }.lowest().unwrap_or(colour)
    }
}

impl FromIterator<Colour> for ColourSet {
    fn from_iter<I: IntoIterator<Item = Colour>>(colours: I) -> Self {
        colours.into_iter().fold(Self::default(), Self::with)
    }
}

/// One value for each colour, seated or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(transparent)]
pub struct PerColour<T>(pub [T; Colour::COUNT]);

impl<T> PerColour<T> {
    /// Asks `value` for each colour, in colour order.
    pub fn from_fn(value: impl FnMut(Colour) -> T) -> Self {
        Self(Colour::ALL.map(value))
    }

    /// The same `value` for each colour.
    pub fn all(value: T) -> Self
    where
        T: Copy,
    {
        Self([value; Colour::COUNT])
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

/// The values in colour order, and the default for the colours that are left over.
impl<T: Default> FromIterator<T> for PerColour<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut values = values.into_iter();
        Self::from_fn(|_| values.next().unwrap_or_default())
    }
}

/// The values of purple and orange may be left out, and are then the default.
impl<'de, T: Deserialize<'de> + Default> Deserialize<'de> for PerColour<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_tuple(Colour::COUNT, PerColourVisitor(PhantomData))
    }
}

struct PerColourVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de> + Default> Visitor<'de> for PerColourVisitor<T> {
    type Value = PerColour<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a value for each of {} to {} colours", Board::USUAL_ARMS, Colour::COUNT)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<PerColour<T>, A::Error> {
        let values = std::iter::from_fn(|| list.next_element().transpose()).take(Colour::COUNT);
        let values: Vec<T> = values.collect::<Result<_, _>>()?;
        if values.len() < Board::USUAL_ARMS.into() {
            return Err(A::Error::invalid_length(values.len(), &self));
        }
        Ok(values.into_iter().collect())
    }
}
