//! What a point of the picture picks: the nearest thing that is drawn over it.

use glam::Vec2;
use ludo_look::lens::Lens;
use ludo_rules::{Colour, Place};

use crate::{
    bounds::Bounds,
    framing::Framing,
    pawn::{Attention, Pawn},
    shown::PawnId,
    spot::Spot,
};

/// What is under a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picked {
    /// A piece or a square.
    pub spot: Spot,
    /// Which of the pieces on that place, if it is a piece.
    pub pawn: Option<PawnId>,
}

/// The box in the picture that a square or a bedroom fills.
pub fn square_bounds(lens: Lens, colour: Colour, place: Place) -> Bounds {
    let centre = lens.geometry.centre(colour, place);
    let extent = lens.geometry.extent(colour, place);
    Bounds::around(lens.project(centre), extent * lens.footprint(centre))
}

/// Whether `point` lies on the same side of every edge of a convex shape.
fn encloses(corners: [Vec2; 4], point: Vec2) -> bool {
    let [a, b, c, d] = corners;
    let sides = [(a, b), (b, c), (c, d), (d, a)].map(|(from, to)| (to - from).perp_dot(point - from) > 0.0);
    sides.iter().all(|&side| side == sides[0])
}

/// All that can be pointed at on the board.
pub(crate) struct Pickables<'a> {
    pub framing: &'a Framing,
    /// From the farthest to the nearest.
    pub pawns: &'a [Pawn],
    pub offered_squares: &'a [(Colour, Place)],
    /// Those that only have something to say.
    pub noted_squares: &'a [(Colour, Place)],
}

impl Pickables<'_> {
    pub fn pick(&self, point: Vec2) -> Option<Picked> {
        self.pawn(point, |pawn| pawn.attention != Attention::InTheWay)
            .or_else(|| self.square(point, self.offered_squares))
            .or_else(|| self.pawn(point, |_| true))
            .or_else(|| self.square(point, self.noted_squares))
    }

    fn pawn(&self, point: Vec2, counts: impl Fn(&Pawn) -> bool) -> Option<Picked> {
        let pawn = self.pawns.iter().rfind(|pawn| counts(pawn) && pawn.covers(self.framing, point))?;
        Some(Picked { spot: pawn.spot(), pawn: Some(pawn.id) })
    }

    /// The boxes of bedrooms and of slanted squares overlap, so the one whose middle is nearest for its size wins.
    /// The ends of a slanted oblong lie outside its box, and count too.
    fn square(&self, point: Vec2, squares: &[(Colour, Place)]) -> Option<Picked> {
        let lens = self.framing.lens;
        let distance = |&(colour, place): &(Colour, Place)| {
            let bounds = square_bounds(lens, colour, place);
            bounds.contains(point).then(|| ((colour, place), ((point - bounds.centre()) / bounds.size()).length()))
        };
        let is_on = |&(colour, place): &(Colour, Place)| {
            lens.geometry.corners(colour, place).is_some_and(|all| encloses(all.map(|at| lens.project(at)), point))
        };
        let nearest = squares.iter().filter_map(distance).min_by(|a, b| a.1.total_cmp(&b.1));
        let (colour, place) = nearest.map(|(square, _)| square).or_else(|| squares.iter().copied().find(is_on))?;
        Some(Picked { spot: Spot::Square(colour, place), pawn: None })
    }
}
