//! The board's 15 × 15 grid, on which bombs and arrests measure their reach.

use crate::{Colour, Place, Square};

/// A cell of the board, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// From 0 on the left to 14.
    pub column: u8,
    /// From 0 at the top to 14.
    pub row: u8,
}

impl Cell {
    /// Cells along one side of the board.
    pub const SIDE: u8 = 15;

    /// The cell of a track square.
    pub(crate) fn of_square(square: Square) -> Self {
        let (column, row) = match square.number() % 13 {
            step @ 0..=4 => (step + 1, 6),
            step @ 5..=10 => (6, 10 - step),
            step => (step - 4, 0),
        };
        Self { column, row }.turned(usize::from(square.number() / 13))
    }

    /// The cell of a piece of `colour` that is out.
    pub fn of(colour: Colour, place: Place) -> Option<Self> {
        match place.lane_step() {
            Some(column) => Some(Self { column, row: 7 }.turned(colour.index())),
            None => place.square().map(Self::of_square),
        }
    }

    /// The larger of the column and row differences, so that diagonals count as 1.
    pub fn distance(self, other: Self) -> u8 {
        self.column.abs_diff(other.column).max(self.row.abs_diff(other.row))
    }

    fn turned(self, quarters: usize) -> Self {
        (0..quarters).fold(self, |cell, _| Self { column: Self::SIDE - 1 - cell.row, row: cell.column })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_track_is_a_closed_ring_from_reds_start() {
        assert_eq!(Cell::of_square(Colour::Red.start()), Cell { column: 1, row: 6 });
        assert_eq!(Cell::of_square(Colour::Green.start()), Cell { column: 8, row: 1 });
        for square in Square::all() {
            assert_eq!(Cell::of_square(square).distance(Cell::of_square(square.ahead(1))), 1, "{square}");
        }
    }

    #[test]
    fn a_lane_square_lies_midway_between_the_squares_beside_it() {
        let beside: Vec<_> = Square::all().filter_map(|square| Some((square, square.beside_lane()?))).collect();
        assert_eq!(beside.len(), 40);
        for (square, (owner, lane, across)) in beside {
            let (near, far) = (Cell::of_square(square), Cell::of_square(across));
            let midway = Cell { column: (near.column + far.column) / 2, row: (near.row + far.row) / 2 };
            assert_eq!(near.distance(far), 2);
            assert_eq!(Cell::of(owner, lane), Some(midway));
        }
    }
}
