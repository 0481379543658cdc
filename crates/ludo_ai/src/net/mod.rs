//! The value network: from a position to each seat's chance to be the next to finish.
//!
//! One small network scores each seat from that seat's side of the board, and the scores are turned
//! into chances that add up to one. So it serves any number of players, and what it learns of
//! one colour holds for all.

mod features;
mod file;
mod row;
mod shipped;
mod trained;
mod viewer;

use fearless_simd::Simd;
use ludo_rules::{Game, PerColour, Table};

pub(crate) use self::{
    features::{Features, INPUTS, Inputs, RACE_INPUT, RuleLookup, SCHOOL_INPUTS},
    row::{Row, vectorised},
    shipped::NetworkChoice,
    viewer::Viewer,
};
pub use self::{
    shipped::MissingNetwork,
    trained::{Trained, TrainedFileError},
};
use crate::shares::Shares;

/// Units in the first hidden layer.
pub(crate) const WIDE: usize = 64;
/// Units in the second.
pub(crate) const NARROW: usize = 32;

/// The weights of a value network, as [`Training`](crate::Training) learns them.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub(crate) first: Vec<Row<WIDE>>,
    pub(crate) second: Box<[Row<NARROW>; WIDE]>,
    pub(crate) second_bias: Row<NARROW>,
    pub(crate) last: Row<NARROW>,
}

/// What the network's layers make of one seat.
#[derive(Clone, Copy)]
pub(crate) struct Activations {
    pub wide: Row<WIDE>,
    pub narrow: Row<NARROW>,
    pub score: f32,
}

impl Network {
    pub(crate) fn zero() -> Self {
        let second = Box::new([Row::ZERO; WIDE]);
        Self { first: vec![Row::ZERO; INPUTS], second, second_bias: Row::ZERO, last: Row::ZERO }
    }

    /// Each racer's chance to finish next, going by the table and by the hand of `viewer` alone.
    pub(crate) fn evaluate(&self, lookup: &RuleLookup, game: &Game, viewer: Viewer) -> Shares {
        let scores = vectorised!(simd => self.scores(simd, lookup, game, viewer));
        chances(scores, game.table())
    }

    #[inline(always)]
    fn scores(&self, simd: impl Simd, lookup: &RuleLookup, game: &Game, viewer: Viewer) -> PerColour<f32> {
        let features = Features::new(lookup, game, viewer);
        let mut inputs = Inputs::EMPTY;
        let mut scores = PerColour::default();
        for seat in game.table().players().iter() {
            features.describe(seat, &mut inputs);
            scores[seat] = self.activations(simd, &inputs).score;
        }
        scores
    }

    #[inline(always)]
    pub(crate) fn activations(&self, simd: impl Simd, inputs: &Inputs) -> Activations {
        let wide = Row::sum(simd, inputs.iter().map(|(input, value)| (&self.first[input], value))).rectified(simd);
        let mut narrow = wide.times(simd, &self.second);
        narrow.add_scaled(simd, &self.second_bias, 1.0);
        let narrow = narrow.rectified(simd);
        Activations { wide, narrow, score: narrow.dot(simd, &self.last) }
    }

    /// Every weight, in the order of the file.
    pub(crate) fn weights(&self) -> impl Iterator<Item = f32> {
        let narrow = self.second.iter().chain([&self.second_bias, &self.last]);
        self.first.iter().flat_map(|row| row.0).chain(narrow.flat_map(|row| row.0))
    }

    /// Every row of weights, in the order of the file.
    pub(crate) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let narrow = self.second.iter_mut().chain([&mut self.second_bias, &mut self.last]);
        self.first.iter_mut().map(|row| &mut row.0[..]).chain(narrow.map(|row| &mut row.0[..]))
    }
}

/// Turns the scores of those who play at `table` into chances. A team's score is its partners' together.
pub(crate) fn chances(scores: PerColour<f32>, table: &Table) -> Shares {
    let racers = table.players();
    let side = table.side(table.turn()).len() as f32;
    let scores = PerColour::from_fn(|seat| scores[seat] + table.partner(seat).map_or(0.0, |partner| scores[partner]));
    let top = racers.iter().map(|seat| scores[seat]).fold(f32::MIN, f32::max);
    // The standard library's `exp` differs from one system to the next.
    let odds = PerColour::from_fn(|seat| if racers.contains(seat) { libm::expf(scores[seat] - top) } else { 0.0 });
    Shares(odds) * (side / odds.0.iter().sum::<f32>())
}
