//! The board's grid, on which it is drawn, and on which bombs and arrests measure their reach.

use crate::{Board, Colour, Measures, Place, Square};

/// A cell of the board, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// From 0 on the left.
    pub column: u8,
    /// From 0 at the top.
    pub row: u8,
}

impl Cell {
    /// The larger of the column and row differences, so that diagonals count as 1.
    pub fn distance(self, other: Self) -> u8 {
        self.column.abs_diff(other.column).max(self.row.abs_diff(other.row))
    }
}

impl Board {
    /// Cells along one side.
    pub const fn side(self) -> u8 {
        2 * self.measures().arm + 3
    }

    /// The cell of a piece of `colour` that is out.
    #[inline]
    pub fn cell(self, colour: Colour, place: Place) -> Option<Cell> {
        match place.lane_step() {
            Some(column) => Some(self.turned(Cell { column, row: self.measures().arm + 1 }, colour)),
            None => place.square().map(|square| self.cell_of(square)),
        }
    }

    /// The cell of a track square.
    #[inline]
    pub fn cell_of(self, square: Square) -> Cell {
        let Measures { arm, corners, .. } = self.measures();
        let (colour, steps) = self.after_gate(square);
        let (column, row) = match steps {
            0 => (0, arm + 1),
            _ if steps <= arm => (steps - 1, arm),
            _ => (arm, 2 * arm + u8::from(corners) - steps),
        };
        self.turned(Cell { column, row }, colour)
    }

    /// `cell`, given as for red, turned about the centre to `colour`'s side of the board.
    fn turned(self, cell: Cell, colour: Colour) -> Cell {
        (0..colour.index()).fold(cell, |cell, _| Cell { column: self.side() - 1 - cell.row, row: cell.column })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn all_boards() -> impl Iterator<Item = Board> {
        let shapes = Measures::ARMS.flat_map(|arm| [(arm, false), (arm, true)]);
        shapes.flat_map(|(arm, corners)| {
            (1..=arm).map(move |start| Board::new(Measures { arm, corners, start, goal: true }).unwrap())
        })
    }

    #[test]
    fn the_shipped_boards_have_their_measures() {
        let facts = |board: Board| {
            let Cell { column, row } = board.cell_of(board.start(Colour::Red));
            [board.side(), board.track_length(), board.gate_progress(), board.end_progress(), column, row]
        };
        assert_eq!(facts(Board::CLASSIC), [15, 52, 50, 56, 1, 6]);
        assert_eq!(facts(Board::GERMAN), [11, 40, 39, 43, 0, 4]);
        assert_eq!(facts(Board::SPANISH), [19, 68, 63, 71, 4, 8]);
    }

    #[test]
    fn every_way_is_unbroken_and_no_two_places_share_a_cell() {
        for board in all_boards() {
            let mut cells = HashSet::new();
            for square in board.squares() {
                assert_eq!(board.cell_of(square).distance(board.cell_of(board.ahead(square, 1))), 1, "{board}");
                assert!(cells.insert(board.cell_of(square)), "{board}");
            }
            for colour in Colour::ALL {
                let way = (0..board.end_progress()).map(|at| board.cell(colour, board.at_progress(colour, at)));
                let way: Vec<_> = way.map(Option::unwrap).collect();
                assert!(way.windows(2).all(|pair| pair[0].distance(pair[1]) == 1), "{board}");
                assert!(board.lane().all(|place| cells.insert(board.cell(colour, place).unwrap())), "{board}");
            }
        }
    }

    #[test]
    fn a_lane_square_lies_midway_between_the_squares_beside_it() {
        for board in all_boards() {
            let beside: Vec<_> = board.squares().filter_map(|at| Some((at, board.beside_lane(at)?))).collect();
            assert_eq!(beside.len(), 8 * usize::from(board.measures().arm - 1));
            for (square, (owner, lane, across)) in beside {
                let near = board.cell_of(square);
                let far = board.cell_of(across);
                let midway = Cell { column: (near.column + far.column) / 2, row: (near.row + far.row) / 2 };
                assert_eq!(near.distance(far), 2);
                assert_eq!(board.cell(owner, lane), Some(midway));
            }
        }
    }
}
