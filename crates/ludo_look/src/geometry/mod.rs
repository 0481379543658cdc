//! Where places are, in cells from the board's top left. All drawing asks a [`Geometry`].
//!
//! A cell is one step along an arm. Across an arm, a board may take more room than the engine's grid does.

mod stands;
#[cfg(test)]
mod tests;

use glam::Vec2;
use ludo_rules::{Board, Cell, Colour, Measures, Place, RuleSet, Square};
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

    /// Cells along one side.
    pub fn side(self) -> f32 {
        f32::from(self.board.side()) + if self.pitch() > 1.0 { 1.0 } else { 0.0 }
    }

    /// The middle of the board.
    pub fn middle(self) -> Vec2 {
        Vec2::splat(self.side() / 2.0)
    }

    /// Cells along one side of a home.
    pub fn home_side(self) -> f32 {
        (self.side() - self.breadth()) / 2.0 - self.pitch()
    }

    /// Cells across the centre, where the lanes end.
    pub fn goal_side(self) -> f32 {
        match self.style() {
            Style::Oblongs => 4.0,
            Style::Spots if !self.board.has_goal() => 1.0,
            Style::Spots | Style::Tiles => 3.0,
        }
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

    /// Whether the short way from one square to another goes with the play.
    pub fn is_ahead(self, from: Square, to: Square) -> bool {
        self.board.steps(from, to) <= self.board.steps(to, from)
    }

    /// A point of red's quarter, in `colour`'s.
    pub fn turned(self, point: Vec2, colour: Colour) -> Vec2 {
        (0..colour.index()).fold(point, |point, _| Vec2::new(self.side() - point.y, point.x))
    }

    /// The way in which `colour`'s lane leads, one cell long.
    pub fn inward(self, colour: Colour) -> Vec2 {
        self.turned(Vec2::X, colour) - self.turned(Vec2::ZERO, colour)
    }

    /// The middle of a square of the track.
    pub fn square(self, square: Square) -> Vec2 {
        self.centre(Colour::Red, square.into())
    }

    /// The middle of `place` for a piece of `colour`.
    pub fn centre(self, colour: Colour, place: Place) -> Vec2 {
        if let Some(corners) = self.corners(colour, place) {
            return corners.into_iter().sum::<Vec2>() / 4.0;
        }
        let (x, y) = match place {
            Place::GOAL => return self.middle() - self.inward(colour) * 0.95 * self.goal_scale(),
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

    /// The corners of a square of the track or of `colour`'s lane, in order round it.
    pub fn corners(self, colour: Colour, place: Place) -> Option<[Vec2; 4]> {
        let from_middle = match place.lane_step() {
            Some(step) => {
                let stride = (self.side() - self.goal_side() - 2.0) / 2.0 / f32::from(self.board.lane_length());
                self.inward(colour) * (1.0 + (f32::from(step) - 0.5) * stride - self.side() / 2.0)
            }
            None => self.on_grid(self.board.cell_of(place.square()?)),
        };
        let across = across_arm(from_middle);
        let half = (Vec2::ONE + across * (self.breadth() - 1.0)) / 2.0;
        Some([Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::ONE, Vec2::new(-1.0, 1.0)].map(|way| {
            let corner = from_middle + way * half;
            // Where two arms of oblongs meet, they are mitred.
            let reach = if self.style() == Style::Oblongs { corner.perp_dot(across).abs() } else { self.side() };
            self.middle() + corner.clamp(Vec2::splat(-reach), Vec2::splat(reach))
        }))
    }

    /// From the board's middle to a cell of the engine's track.
    fn on_grid(self, Cell { column, row }: Cell) -> Vec2 {
        let spread = |index: u8| {
            let steps = f32::from(index) - f32::from(self.board.side() / 2);
            let widening = (self.side() - f32::from(self.board.side())) / 2.0;
            if steps.abs() <= 1.0 { steps * self.pitch() } else { steps + widening.copysign(steps) }
        };
        Vec2::new(spread(column), spread(row))
    }

    /// The width and height of `place`. Only an oblong has more than one cell.
    pub fn extent(self, colour: Colour, place: Place) -> Vec2 {
        self.corners(colour, place)
            .map_or(Vec2::ONE, |[a, b, c, d]| Vec2::new(b.x + c.x - a.x - d.x, c.y + d.y - a.y - b.y) / 2.0)
    }

    /// The top left and bottom right corners of all that is within `reach` cells of `place`.
    pub fn area(self, colour: Colour, place: Place, reach: u8) -> [Vec2; 2] {
        let middle = self.centre(colour, place);
        let half = f32::from(reach) + 0.5;
        [middle - half, middle + half].map(|corner| corner.clamp(Vec2::ZERO, Vec2::splat(self.side())))
    }
}

/// The axis that runs across the arm in which a point lies, given from the board's middle.
fn across_arm(from_middle: Vec2) -> Vec2 {
    if from_middle.x.abs() > from_middle.y.abs() { Vec2::Y } else { Vec2::X }
}
