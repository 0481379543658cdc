//! Where a place lies on its arm, and how far bombs and arrests reach.

use crate::{Board, Colour, Place, Square};

/// A square of the track or of a lane, by where it lies on its arm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// The colour whose lane runs up the arm.
    pub arm: Colour,
    /// How far in it lies: 0 at the arm's tip. An inner corner is the deepest cell of the arm before it.
    pub depth: u8,
    /// 0 for the gate and the lane, -1 for the side by which the track leaves the gate, and 1 for the other.
    pub side: i8,
}

impl Board {
    /// The cell of a piece of `colour` that is out.
    #[inline]
    pub fn cell(self, colour: Colour, place: Place) -> Option<Cell> {
        match place.lane_step() {
            Some(depth) => Some(Cell { arm: colour, depth, side: 0 }),
            None => place.square().map(|square| self.cell_of(square)),
        }
    }

    /// The cell of a track square.
    #[inline]
    pub fn cell_of(self, square: Square) -> Cell {
        let (behind, steps) = self.after_gate(square);
        let to_next_gate = self.section_length() - steps;
        if steps == 0 {
            Cell { arm: behind, depth: 0, side: 0 }
        } else if steps <= to_next_gate {
            Cell { arm: behind, depth: steps - 1, side: -1 }
        } else {
            Cell { arm: self.colour_after(behind, 1), depth: to_next_gate - 1, side: 1 }
        }
    }

    /// How many cells apart two are on the grid of a board with four arms, where a diagonal step counts as one. Arms
    /// that are not side by side count as opposite.
    #[inline]
    pub fn distance(self, one: Cell, other: Cell) -> u8 {
        // From the middle of the grid, on an arm that points to the left.
        let middle = self.measures().arm as i8 + 1;
        let on_grid = |cell: Cell| (cell.depth as i8 - middle, cell.side);
        let (x, y) = on_grid(other);
        let (other_x, other_y) = match self.arms_between(one.arm, other.arm) {
            0 => (x, y),
            1 => (-y, x),
            arms if arms + 1 == self.arms() => (y, -x),
            _ => (-x, -y),
        };
        let (x, y) = on_grid(one);
        x.abs_diff(other_x).max(y.abs_diff(other_y))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::Measures;

    fn all_boards() -> impl Iterator<Item = Board> {
        let shapes = Measures::ARM_LENGTHS.flat_map(|arm| [(arm, false), (arm, true)]);
        let boards = shapes.flat_map(|(arm, corners)| {
            (1..=arm).map(move |start| Board::new(Measures { arm, corners, start, goal: true }).unwrap())
        });
        boards.flat_map(|board| Board::ARMS.map(move |arms| board.with_arms(arms)))
    }

    #[test]
    fn the_shipped_boards_have_their_measures() {
        let facts = |board: Board| {
            [
                board.track_length(),
                board.gate_progress(),
                board.end_progress(),
                board.cell_of(board.start(Colour::Red)).depth,
            ]
        };
        assert_eq!(facts(Board::CLASSIC), [52, 50, 56, 1]);
        assert_eq!(facts(Board::CLASSIC.with_arms(5)), [65, 63, 69, 1]);
        assert_eq!(facts(Board::CLASSIC.with_arms(6)), [78, 76, 82, 1]);
        assert_eq!(facts(Board::GERMAN), [40, 39, 43, 0]);
        assert_eq!(facts(Board::SPANISH), [68, 63, 71, 4]);
    }

    #[test]
    fn every_way_is_unbroken_and_no_two_places_share_a_cell() {
        for board in all_boards() {
            let mut cells = HashSet::new();
            for square in board.squares() {
                assert_eq!(board.distance(board.cell_of(square), board.cell_of(board.ahead(square, 1))), 1, "{board}");
                assert!(cells.insert(board.cell_of(square)), "{board}");
            }
            for colour in board.colours().iter() {
                let way = (0..board.end_progress()).map(|at| board.cell(colour, board.at_progress(colour, at)));
                let way: Vec<_> = way.map(Option::unwrap).collect();
                assert!(way.windows(2).all(|pair| board.distance(pair[0], pair[1]) == 1), "{board}");
                assert!(board.lane().all(|place| cells.insert(board.cell(colour, place).unwrap())), "{board}");
            }
        }
    }

    #[test]
    fn a_distance_is_the_same_both_ways_and_far_arms_are_as_opposite_ones() {
        let four = Board::CLASSIC;
        for board in Board::ARMS.map(|arms| four.with_arms(arms)) {
            for (one, other) in board.squares().flat_map(|one| board.squares().map(move |other| (one, other))) {
                let [one, other] = [one, other].map(|square| board.cell_of(square));
                assert_eq!(board.distance(one, other), board.distance(other, one));
                if (2..board.arms() - 1).contains(&board.arms_between(one.arm, other.arm)) {
                    let opposite =
                        four.distance(Cell { arm: Colour::Red, ..one }, Cell { arm: Colour::Yellow, ..other });
                    assert_eq!(board.distance(one, other), opposite);
                }
            }
        }
    }

    #[test]
    fn a_lane_square_lies_midway_between_the_squares_beside_it() {
        for board in all_boards() {
            let beside: Vec<_> = board.squares().filter_map(|at| Some((at, board.beside_lane(at)?))).collect();
            assert_eq!(beside.len(), usize::from(2 * board.arms() * (board.measures().arm - 1)));
            for (square, (owner, lane, across)) in beside {
                let near = board.cell_of(square);
                assert_eq!(board.cell_of(across), Cell { side: -near.side, ..near });
                assert_eq!(board.cell(owner, lane), Some(Cell { side: 0, ..near }));
            }
        }
    }
}
