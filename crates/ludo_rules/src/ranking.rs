//! The order in which players finish.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Colour, ColourSet};

/// Players in the order of their places, best first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Colour>", into = "Vec<Colour>")]
pub struct Ranking {
    order: [Option<Colour>; Colour::COUNT],
    members: ColourSet,
}

impl Ranking {
    /// The ranked players, best first.
    pub fn iter(self) -> impl Iterator<Item = Colour> + Clone {
        self.order.into_iter().flatten()
    }

    /// The player in first place.
    pub const fn winner(self) -> Option<Colour> {
        self.order[0]
    }

    /// The place of `colour`, from 1.
    pub fn place_of(self, colour: Colour) -> Option<usize> {
        self.iter().position(|ranked| ranked == colour).map(|index| index + 1)
    }

    /// Whether `colour` has a place.
    pub const fn contains(self, colour: Colour) -> bool {
        self.members.contains(colour)
    }

    /// The colours that have a place.
    pub(crate) const fn members(self) -> ColourSet {
        self.members
    }

    /// How many have a place.
    pub const fn len(self) -> usize {
        self.members.len()
    }

    /// Whether nobody has a place.
    pub const fn is_empty(self) -> bool {
        self.members.is_empty()
    }

    /// Gives `colour` the next place, unless it has one.
    pub fn push(&mut self, colour: Colour) {
        if !self.contains(colour) {
            self.order[self.len()] = Some(colour);
            self.members = self.members.with(colour);
        }
    }
}

impl FromIterator<Colour> for Ranking {
    fn from_iter<I: IntoIterator<Item = Colour>>(colours: I) -> Self {
        let mut ranking = Self::default();
        colours.into_iter().for_each(|colour| ranking.push(colour));
        ranking
    }
}

/// As in the engine's last prompt: `yellow red`.
impl fmt::Display for Ranking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(Colour::name).collect::<Vec<_>>().join(" "))
    }
}
