//! A number for each colour, with the arithmetic that chances need.

use std::{
    iter::Sum,
    ops::{Add, AddAssign, Index, Mul, Sub},
};

use ludo_rules::{Colour, ColourSet, PerColour, Table};

/// Each colour's chance to be the next to finish, or a difference between such chances. In teams it is the team's
/// chance to win, so partners have the same.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Shares(pub PerColour<f32>);

impl Shares {
    /// The same chance for each seat at `table`.
    pub fn even(table: &Table) -> Self {
        Self::won_by(table.seats()) * (table.side(table.turn()).len() as f32 / table.seats().len() as f32)
    }

    /// Certainty for each of `winners`.
    pub fn won_by(winners: ColourSet) -> Self {
        Self(PerColour::from_fn(|colour| f32::from(winners.contains(colour))))
    }

    /// The chances of the players at `table`, from a number for each that is their logarithm but for a constant.
    pub fn of_log_odds(table: &Table, log_odds: impl Fn(Colour) -> f32) -> Self {
        let all =
            PerColour::from_fn(|colour| if table.players().contains(colour) { log_odds(colour) } else { f32::MIN });
        let highest = all.0.into_iter().fold(f32::MIN, f32::max);
        Self(PerColour(all.0.map(|odds| libm::expf(odds - highest)))).clamped(table)
    }

    /// The nearest true chances at `table` to an estimate that may stray below zero.
    pub fn clamped(self, table: &Table) -> Self {
        let shares = Self(PerColour(self.0.0.map(|share| share.max(0.0))));
        let total = shares.0.0.iter().sum::<f32>() / table.side(table.turn()).len() as f32;
        Self(PerColour(shares.0.0.map(|share| share / total)))
    }
}

impl Index<Colour> for Shares {
    type Output = f32;

    fn index(&self, colour: Colour) -> &f32 {
        &self.0[colour]
    }
}

impl Add for Shares {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(PerColour::from_fn(|colour| self[colour] + other[colour]))
    }
}

impl AddAssign for Shares {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Shares {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(PerColour::from_fn(|colour| self[colour] - other[colour]))
    }
}

impl Mul<f32> for Shares {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(PerColour::from_fn(|colour| self[colour] * factor))
    }
}

impl Sum for Shares {
    fn sum<I: Iterator<Item = Self>>(shares: I) -> Self {
        shares.fold(Self::default(), Add::add)
    }
}
