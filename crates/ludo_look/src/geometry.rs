//! Where places are, in cells from the board's top left. All drawing asks a [`Geometry`].

use glam::Vec2;
use ludo_rules::{Cell, Colour, Place, RuleSet, Square};

/// Cells across an arm of the cross: the way out, the lane and the way back.
const ARM_WIDTH: f32 = 3.0;

/// The shape of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Geometry {
    side: u8,
}

impl Default for Geometry {
    fn default() -> Self {
        Self { side: Cell::SIDE }
    }
}

impl Geometry {
    /// The board on which a rule set is played.
    pub fn of(_rules: &RuleSet) -> Self {
        Self::default()
    }

    /// Cells along one side.
    pub fn side(self) -> f32 {
        self.side.into()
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
        Square::all()
    }

    /// The squares of a lane, from the gate inward.
    pub fn lane(self) -> impl Iterator<Item = Place> {
        (1..).map_while(Place::lane)
    }

    /// Where `colour`'s pieces enter the track.
    pub fn start(self, colour: Colour) -> Square {
        colour.start()
    }

    /// Where `colour`'s pieces leave the track.
    pub fn gate(self, colour: Colour) -> Square {
        colour.gate()
    }

    /// Whether the short way from one square to another goes with the play.
    pub fn is_ahead(self, from: Square, to: Square) -> bool {
        from.steps_to(to) <= to.steps_to(from)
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
        if let Some(cell) = Cell::of(colour, place) {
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
    fn every_place_lies_on_the_board_and_apart_from_the_others() {
        let geometry = Geometry::default();
        for colour in Colour::ALL {
            let places = Place::all().filter(|&place| place != Place::YARD);
            let points: Vec<_> = places.map(|place| geometry.centre(colour, place)).collect();
            for (index, point) in points.iter().enumerate() {
                assert!(point.min_element() > 0.0 && point.max_element() < geometry.side(), "{point}");
                assert!(points[..index].iter().all(|other| other.distance(*point) > 0.9), "{point}");
            }
        }
    }
}
