//! The homes. Each fills the wedge between two arms, out to a corner of the board.

use std::f32::consts::TAU;

use glam::Vec2;
use ludo_rules::{Colour, Place};

use super::{Geometry, Style};

/// The radius of the circle that fits in the classic board's home.
const CLASSIC_RADIUS: f32 = 3.0;

/// Where the places of a home with bedrooms lie, in cells from its inner tip.
struct FloorPlan {
    /// Along the diagonal: the prison, the second hall, the front bedroom, the first hall and the rear bedroom.
    diagonal: [f32; 5],
    /// The left bedroom, along the diagonal and beside it. The right one mirrors it.
    left: Vec2,
    furniture_scale: f32,
}

impl Geometry {
    /// Cells along the side of a home that borders an arm.
    pub fn home_side(self) -> f32 {
        self.radius() - self.meeting(self.arm_half_width())
    }

    /// The way from the middle to `colour`'s corner, one cell long.
    pub fn homeward(self, colour: Colour) -> Vec2 {
        Vec2::from_angle(self.half_angle()).rotate(-self.inward(colour))
    }

    /// The point of `colour`'s home that lies `offset.x` from its inner tip along its diagonal, and `offset.y` to the left.
    fn in_home(self, colour: Colour, offset: Vec2) -> Vec2 {
        let half_width = self.arm_half_width();
        self.on_arm(colour, self.meeting(half_width), -half_width) + self.homeward(colour).rotate(offset)
    }

    /// The corners of `colour`'s home, clockwise from its inner tip.
    pub fn home_corners(self, colour: Colour) -> [Vec2; 4] {
        let [sine, cosine] = <[f32; 2]>::from(self.half_angle().sin_cos());
        let beside = Vec2::new(cosine, sine) * self.home_side();
        let outer = Vec2::X * self.home_side() / cosine;
        [Vec2::ZERO, beside.with_y(-beside.y), outer, beside].map(|corner| self.in_home(colour, corner))
    }

    /// The radius of the largest circle that fits in a home.
    fn home_radius(self) -> f32 {
        self.home_side() / (1.0 + self.meeting(1.0))
    }

    /// The middle of `colour`'s home.
    pub fn home(self, colour: Colour) -> Vec2 {
        self.in_home(colour, Vec2::X * self.home_radius() / self.half_angle().sin())
    }

    /// How large a yard is beside the classic one.
    pub fn yard_scale(self) -> f32 {
        // In a wedge a yard takes all the room that there is, and among spots no wall stands round it.
        let growth = match self.style() {
            _ if self.is_square() => 1.0,
            Style::Spots => 1.17,
            Style::Tiles => 1.08,
            Style::Oblongs => 1.03,
        };
        growth * self.home_radius() / CLASSIC_RADIUS
    }

    /// How many pieces a yard has room for.
    pub fn pieces(self) -> usize {
        self.pieces.into()
    }

    /// Where the piece with this number waits in the yard.
    pub fn yard_slot(self, colour: Colour, number: usize) -> Vec2 {
        let turns = match self.pieces {
            1 => return self.home(colour),
            2 => [0.5, 0.0][number % 2],
            3 => [7.0, 11.0, 3.0][number % 3] / 12.0,
            _ => [5.0, 1.0, 7.0, 3.0][number % 4] / 8.0,
        };
        self.home(colour) + Vec2::from_angle(TAU * turns) * 1.44 * self.yard_scale()
    }

    fn floor_plan(self) -> FloorPlan {
        let (diagonal, left, furniture_scale) = match self.board.arms() {
            5 => ([1.45, 2.62, 3.75, 4.88, 6.0], (4.52, 1.9), 0.86),
            6 => ([1.62, 2.66, 3.66, 4.66, 5.66], (4.72, 1.64), 0.74),
            _ => ([1.23, 2.65, 3.99, 5.33, 6.66], (4.45, 2.21), 1.0),
        };
        FloorPlan { diagonal, left: left.into(), furniture_scale }
    }

    /// How large beds and the prison are beside those of the classic board.
    pub fn furniture_scale(self) -> f32 {
        self.floor_plan().furniture_scale
    }

    /// The middle of `place`, which is in `colour`'s home.
    pub(super) fn centre_in_home(self, colour: Colour, place: Place) -> Vec2 {
        let FloorPlan { diagonal: [prison, hall2, front, hall1, rear], left, .. } = self.floor_plan();
        let offset = match place {
            Place::PRISON => Vec2::X * prison,
            Place::HALL2 => Vec2::X * hall2,
            Place::FRONT => Vec2::X * front,
            Place::HALL1 => Vec2::X * hall1,
            Place::REAR => Vec2::X * rear,
            Place::LEFT => left,
            Place::RIGHT => left.with_y(-left.y),
            _ => return self.home(colour),
        };
        self.in_home(colour, offset)
    }
}
