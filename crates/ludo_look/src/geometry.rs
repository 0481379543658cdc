//! Where places are, in cells from the board's top left. All drawing asks a [`Geometry`].

use glam::Vec2;
use ludo_rules::{Board, Colour, Place, RuleSet, Square};

/// Cells across an arm of the cross: the way out, the lane and the way back.
const ARM_WIDTH: f32 = 3.0;

/// A piece's foot is a little nearer than the middle of its square, so that its body seems to be on it.
pub const FOOTHOLD: Vec2 = Vec2::new(0.0, 0.1);

/// The offset and the size of the `nth` of `count` pieces on one square: in rows, with every head in sight.
fn share(nth: usize, count: usize) -> (Vec2, f32) {
    let (per_row, size) = match count {
        0 | 1 => return (Vec2::ZERO, 1.0),
        2 => (2, 0.8),
        3 | 4 => (2, 0.68),
        5 | 6 => (3, 0.56),
        _ => (4, 0.46),
    };
    let (row, rows) = (nth / per_row, count.div_ceil(per_row));
    let in_row = per_row.min(count - row * per_row);
    let from_middle = |nth: usize, count: usize| nth as f32 - (count - 1) as f32 / 2.0;
    (Vec2::new(from_middle(nth % per_row, in_row) * 0.66, -from_middle(row, rows) * 0.7) * size, size)
}

/// The shape of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Geometry {
    board: Board,
}

impl Geometry {
    /// The shape of `board`.
    pub fn new(board: Board) -> Self {
        Self { board }
    }

    /// The board on which a rule set is played.
    pub fn of(rules: &RuleSet) -> Self {
        Self::new(rules.board())
    }

    /// The board as the engine knows it.
    pub fn board(self) -> Board {
        self.board
    }

    /// Cells along one side.
    pub fn side(self) -> f32 {
        self.board.side().into()
    }

    /// The middle of the board.
    pub fn middle(self) -> Vec2 {
        Vec2::splat(self.side() / 2.0)
    }

    /// Cells along one side of a home.
    pub fn home_side(self) -> f32 {
        (self.side() - ARM_WIDTH) / 2.0
    }

    /// Cells along one side of the goal.
    pub fn goal_side(self) -> f32 {
        ARM_WIDTH
    }

    /// The middle of `colour`'s home.
    pub fn home(self, colour: Colour) -> Vec2 {
        self.turned(Vec2::splat(self.home_side() / 2.0), colour)
    }

    /// The squares of the track.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.board.squares()
    }

    /// The squares of a lane, from the gate inward.
    pub fn lane(self) -> impl Iterator<Item = Place> {
        self.board.lane()
    }

    /// Where `colour`'s pieces enter the track.
    pub fn start(self, colour: Colour) -> Square {
        self.board.start(colour)
    }

    /// Where `colour`'s pieces leave the track.
    pub fn gate(self, colour: Colour) -> Square {
        self.board.gate(colour)
    }

    /// Whether the short way from one square to another goes with the play.
    pub fn is_ahead(self, from: Square, to: Square) -> bool {
        self.board.steps(from, to) <= self.board.steps(to, from)
    }

    /// A point of red's quarter, in `colour`'s.
    pub fn turned(self, point: Vec2, colour: Colour) -> Vec2 {
        (0..colour.index()).fold(point, |point, _| Vec2::new(self.side() - point.y, point.x))
    }

    /// The middle of a square of the track.
    pub fn square(self, square: Square) -> Vec2 {
        self.centre(Colour::Red, square.into())
    }

    /// The middle of `place` for a piece of `colour`.
    pub fn centre(self, colour: Colour, place: Place) -> Vec2 {
        if let Some(cell) = self.board.cell(colour, place) {
            return Vec2::new(cell.column.into(), cell.row.into()) + 0.5;
        }
        let (x, y) = match place {
            Place::GOAL => return self.turned(self.middle() - Vec2::X * 0.95, colour),
            Place::REAR => (0.215, 0.215),
            Place::LEFT => (0.735, 0.215),
            Place::RIGHT => (0.215, 0.735),
            Place::HALL1 => (0.372, 0.372),
            Place::FRONT => (0.53, 0.53),
            Place::HALL2 => (0.688, 0.688),
            Place::PRISON => (0.855, 0.855),
            _ => return self.home(colour),
        };
        self.turned(Vec2::new(x, y) * self.home_side(), colour)
    }

    /// Where the piece with this number waits in the yard.
    pub fn yard_slot(self, colour: Colour, number: usize) -> Vec2 {
        let corners = [(-1.0, -1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, 1.0)];
        self.turned((Vec2::from(corners[number % 4]) * 0.17 + 0.5) * self.home_side(), colour)
    }

    /// Where the `nth` piece to reach the goal stands.
    pub fn goal_slot(self, colour: Colour, nth: usize) -> Vec2 {
        let slots = [(-1.14, -0.27), (-1.14, 0.27), (-1.2, -0.8), (-1.2, 0.8)];
        self.turned(self.middle() + Vec2::from(slots[nth % 4]), colour)
    }

    /// The foot and the size of the `nth` of `count` pieces on `place`.
    pub fn stand(self, colour: Colour, place: Place, nth: usize, count: usize) -> (Vec2, f32) {
        // In the yard a piece keeps its own slot, so `nth` may be beyond `count`.
        if place == Place::YARD {
            return (self.yard_slot(colour, nth) + FOOTHOLD, 1.1);
        }
        let ((offset, size), centre) = (share(nth, count), self.centre(colour, place));
        match place {
            Place::GOAL => (self.goal_slot(colour, nth) + FOOTHOLD, 0.66),
            Place::PRISON => (centre + offset * 0.7 + Vec2::Y * 0.42, size * 0.8),
            _ if place.is_bedroom() => (centre + offset, size),
            _ => (centre + offset + FOOTHOLD, size),
        }
    }

    /// The top left and bottom right corners of all that is within `reach` cells of `place`.
    pub fn area(self, colour: Colour, place: Place, reach: u8) -> [Vec2; 2] {
        let (middle, half) = (self.centre(colour, place), f32::from(reach) + 0.5);
        [middle - half, middle + half].map(|corner| corner.clamp(Vec2::ZERO, Vec2::splat(self.side())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_piece_keeps_its_slot_in_the_yard_however_many_are_there() {
        let stand = |count| Geometry::default().stand(Colour::Red, Place::YARD, 3, count);
        assert_eq!([1, 2, 3].map(stand), [stand(4); 3]);
    }

    #[test]
    fn every_place_lies_on_the_board_and_apart_from_the_others() {
        let geometry = Geometry::default();
        for colour in Colour::ALL {
            let places = geometry.board.places().filter(|&place| place != Place::YARD);
            let points: Vec<_> = places.map(|place| geometry.centre(colour, place)).collect();
            for (index, point) in points.iter().enumerate() {
                assert!(point.min_element() > 0.0 && point.max_element() < geometry.side(), "{point}");
                assert!(points[..index].iter().all(|other| other.distance(*point) > 0.9), "{point}");
            }
        }
    }

    #[test]
    fn in_any_crowd_heads_are_a_heads_width_apart_and_feet_on_the_square() {
        for count in 1..=16 {
            let crowd: Vec<_> = (0..count).map(|nth| share(nth, count)).collect();
            for (nth, &(offset, size)) in crowd.iter().enumerate() {
                assert!(offset.abs().max_element() < 0.5, "{nth} of {count}");
                assert!(crowd[..nth].iter().all(|other| other.0.distance(offset) > 0.65 * size), "{nth} of {count}");
            }
        }
    }
}
