//! Where places are, in cells from the board's top left. All drawing asks a [`Geometry`].
//!
//! The board is a regular polygon with an arm to the middle of each side, and a home in each corner. A cell is one
//! step along an arm. Across an arm, a board may take more room than the engine's grid does.

mod homes;
mod reach;
mod stands;
#[cfg(test)]
mod tests;

use std::f32::consts::{PI, TAU};

use glam::Vec2;
use ludo_rules::{Board, Cell, Colour, Measures, Pieces, Place, RuleSet, Square};
pub use stands::FOOTHOLD;

/// The tradition in which a board is drawn. It follows from the board's measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    /// Square tiles, as on the classic board.
    Tiles,
    /// Round spots on a line, as in Germany: any board with squares on its inner corners.
    Spots,
    /// Numbered squares that are two pieces wide, as in Spain: any other board with arms as long as that one's.
    Oblongs,
}

/// The shape of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Geometry {
    board: Board,
    /// How many pieces a yard has room for.
    pieces: u8,
}

impl Default for Geometry {
    fn default() -> Self {
        Self::new(Board::CLASSIC)
    }
}

impl Geometry {
    /// The shape of `board`.
    pub fn new(board: Board) -> Self {
        Self { board, pieces: Pieces::MOST as u8 }
    }

    /// The board on which a rule set is played.
    pub fn of(rules: &RuleSet) -> Self {
        Self { board: rules.board(), pieces: rules.options().pieces }
    }

    /// The board as the engine knows it.
    pub fn board(self) -> Board {
        self.board
    }

    /// How far a piece of `colour` on `place` has to the goal, or to the end of a lane that has none. None at home.
    pub fn steps_left(self, colour: Colour, place: Place) -> Option<u8> {
        let lap = if self.board.is_past_gate(colour, place) { self.board.track_length() } else { 0 };
        self.board.progress(colour, place).map(|progress| (lap + self.board.end_progress()).saturating_sub(progress))
    }

    /// How it is drawn.
    pub fn style(self) -> Style {
        match self.board.measures() {
            Measures { corners: true, .. } => Style::Spots,
            Measures { arm, .. } if arm >= Board::SPANISH.measures().arm => Style::Oblongs,
            _ => Style::Tiles,
        }
    }

    /// From the middle of a lane to the middle of the track beside it.
    fn pitch(self) -> f32 {
        match self.style() {
            Style::Oblongs => 2.0,
            // The grid leaves a single cell for the goal, so the arms are spread.
            Style::Spots if self.board.has_goal() => 1.5,
            Style::Spots | Style::Tiles => 1.0,
        }
    }

    /// A square's length across its arm.
    fn breadth(self) -> f32 {
        if self.style() == Style::Oblongs { self.pitch() } else { 1.0 }
    }

    /// Whether it has four arms, so that all its lines are upright or level.
    pub fn is_square(self) -> bool {
        self.board.arms() == Board::USUAL_ARMS
    }

    /// Half the angle between two arms.
    pub fn half_angle(self) -> f32 {
        PI / f32::from(self.board.arms())
    }

    /// How far from the middle two arms meet, along either, if each reaches `across` from its lane.
    fn meeting(self, across: f32) -> f32 {
        if self.is_square() { across } else { across / self.half_angle().tan() }
    }

    /// From a lane to the edge of its arm.
    fn arm_half_width(self) -> f32 {
        self.pitch() + self.breadth() / 2.0
    }

    /// How much further out the arms stand than on a square board, to make room for each other.
    fn growth(self) -> f32 {
        // Spots share the one on their inner corner, and other arms touch at the corners of the centre.
        let touching = if self.style() == Style::Spots { self.pitch() } else { self.goal_side() / 2.0 };
        self.meeting(touching) - touching
    }

    /// From the middle to the tip of an arm.
    pub fn radius(self) -> f32 {
        let spread = if self.pitch() > 1.0 { 0.5 } else { 0.0 };
        f32::from(self.board.measures().arm) + 1.5 + spread + self.growth()
    }

    /// Cells along one side of the square that holds the board, and has the same middle.
    pub fn side(self) -> f32 {
        2.0 * if self.is_square() { self.radius() } else { self.radius() / self.half_angle().cos() }
    }

    /// The middle of the board.
    pub fn middle(self) -> Vec2 {
        Vec2::splat(self.side() / 2.0)
    }

    /// The corners, clockwise from red's, of a polygon like the board's whose sides lie `radius` from the middle.
    pub fn polygon(self, radius: f32) -> impl Iterator<Item = Vec2> + Clone {
        let half_side = if self.is_square() { radius } else { radius * self.half_angle().tan() };
        self.colours().map(move |colour| self.on_arm(colour, radius, -half_side))
    }

    /// Cells across the end of a lane, at the centre.
    pub fn goal_side(self) -> f32 {
        match self.style() {
            Style::Oblongs => 4.0,
            Style::Spots if !self.board.has_goal() => 1.0,
            Style::Spots | Style::Tiles => 3.0,
        }
    }

    /// From the middle to the end of a lane.
    pub fn goal_radius(self) -> f32 {
        self.goal_side() / 2.0 + self.growth()
    }

    /// The board's colours, clockwise.
    pub fn colours(self) -> impl Iterator<Item = Colour> + Clone {
        self.board.colours().iter()
    }

    /// The squares of the track.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.board.squares()
    }

    /// The squares of a lane, from the gate inward.
    pub fn lane(self) -> impl Iterator<Item = Place> {
        self.board.lane()
    }

    /// Whether the short way from one square to another goes with the play.
    pub fn is_ahead(self, from: Square, to: Square) -> bool {
        self.board.steps(from, to) <= self.board.steps(to, from)
    }

    /// The way in which `colour`'s lane leads, one cell long.
    pub fn inward(self, colour: Colour) -> Vec2 {
        // The board stands on a side, with red's home at the top left.
        let arms = self.board.arms();
        let upward_arm = arms / 2 + 1 + arms % 2;
        let turns = (colour.index() as f32 - f32::from(upward_arm)) / f32::from(arms);
        let way = Vec2::from_angle(TAU * turns).rotate(Vec2::NEG_Y);
        if self.is_square() { way.round() } else { way }
    }

    /// The point that lies `along` from the middle on `colour`'s arm, and `across` to the side by which pieces come back.
    pub fn on_arm(self, colour: Colour, along: f32, across: f32) -> Vec2 {
        let inward = self.inward(colour);
        self.middle() - inward * along + inward.perp() * across
    }

    /// The middle of a square of the track.
    pub fn square(self, square: Square) -> Vec2 {
        self.centre(Colour::Red, square.into())
    }

    /// The middle of `place` for a piece of `colour`.
    pub fn centre(self, colour: Colour, place: Place) -> Vec2 {
        match self.corners(colour, place) {
            Some(corners) => corners.into_iter().sum::<Vec2>() / 4.0,
            None if place == Place::GOAL => self.on_arm(colour, self.goal_radius() - 0.55 * self.goal_scale(), 0.0),
            None => self.centre_in_home(colour, place),
        }
    }

    /// The corners of a square of the track or of `colour`'s lane, in order round it. The first two are the outer ones.
    pub fn corners(self, colour: Colour, place: Place) -> Option<[Vec2; 4]> {
        let Cell { arm, depth, side } = self.board.cell(colour, place)?;
        let depth = f32::from(depth);
        let along = match place.lane_step() {
            Some(_) => {
                let stride = (self.radius() - self.goal_radius() - 1.0) / f32::from(self.board.lane_length());
                self.radius() - 1.0 - (depth - 0.5) * stride
            }
            None => self.radius() - 0.5 - depth,
        };
        let across = f32::from(side) * self.pitch();
        Some([(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)].map(|(outward, sideways)| {
            let along = along + outward / 2.0;
            let across = across + sideways * self.breadth() / 2.0;
            // Where two arms of oblongs meet, they are mitred.
            let widest = if self.style() == Style::Oblongs { along / self.meeting(1.0) } else { self.side() };
            self.on_arm(arm, along, across.clamp(-widest, widest))
        }))
    }

    /// Those corners, and a fifth at the tip of a home where the mitre between two arms begins within this square.
    pub fn outline(self, colour: Colour, place: Place) -> Vec<Vec2> {
        let mut outline = Vec::from_iter(self.corners(colour, place).into_iter().flatten());
        if let Some(Cell { arm, depth, side: side @ (-1 | 1) }) = self.board.cell(colour, place) {
            let tip = self.meeting(self.arm_half_width());
            if (0.01..0.99).contains(&(self.radius() - f32::from(depth) - tip)) {
                let at = if side < 0 { 2 } else { 4 };
                outline.insert(at, self.on_arm(arm, tip, f32::from(side) * self.arm_half_width()));
            }
        }
        outline
    }

    /// From one end of `place` to the other, across its arm. Only an oblong is longer than one cell.
    pub fn span(self, colour: Colour, place: Place) -> Vec2 {
        self.corners(colour, place).map_or(Vec2::X, |[a, b, c, d]| (a + d - b - c) / 2.0)
    }

    /// The width and height of an upright box that stands for `place`. Of a slanted oblong it has only the middle, so
    /// that it keeps off the squares beside it.
    pub fn extent(self, colour: Colour, place: Place) -> Vec2 {
        if place.is_bedroom() {
            return Vec2::splat(1.8 * self.furniture_scale());
        } else if self.slant(colour, place) != 0 {
            return Vec2::ONE;
        }
        let span = self.span(colour, place);
        Vec2::ONE + span.normalize().abs() * (span.length() - 1.0)
    }

    /// By how many degrees a square picture is turned to fit `place`: at most 45, either way.
    pub fn slant(self, colour: Colour, place: Place) -> i8 {
        let degrees = self.span(colour, place).to_angle().to_degrees().round();
        ((degrees + 45.0).rem_euclid(90.0) - 45.0) as i8
    }
}
