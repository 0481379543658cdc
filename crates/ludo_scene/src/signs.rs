//! Small pictures that float over the board. Each takes the first place near its subject where it covers no target,
//! and is left out if there is none.

use glam::Vec2;
use ludo_look::{art::Picture, lens::Lens};
use ludo_rules::{Action, Cause, Colour, Event, Place};
use ludo_table::Seen;

use crate::{
    bounds::Bounds,
    framing::Framing,
    pawn::{Pawn, Posture},
    picking::square_bounds,
    spot::Spot,
};

/// The room between a sign and its subject, in cells.
const GAP: f32 = 0.04;

/// The side of the die on a square.
const DIE_SIZE: f32 = 0.52;

const ABOVE: Vec2 = Vec2::new(0.0, -1.0);
const UPPER_LEFT: Vec2 = Vec2::new(-1.0, -0.6);
const UPPER_RIGHT: Vec2 = Vec2::new(1.0, -0.6);
const LOWER_LEFT: Vec2 = Vec2::new(-1.0, 0.5);
const LOWER_RIGHT: Vec2 = Vec2::new(1.0, 0.5);
const BELOW: Vec2 = Vec2::new(0.0, 1.0);

/// A picture over the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Sign {
    /// What it shows.
    pub picture: Picture,
    /// Its side where a cell is one unit wide.
    pub size: f32,
    /// The point of the board that it is about.
    pub anchor: Vec2,
    /// The square that it fills in the picture.
    pub bounds: Bounds,
}

/// Places signs, one after another.
pub(crate) struct SignPlacer<'a> {
    framing: &'a Framing,
    pawns: &'a [Pawn],
    /// The targets, and the signs that have been placed.
    taken: Vec<Bounds>,
    pub signs: Vec<Sign>,
}

impl<'a> SignPlacer<'a> {
    pub fn new(framing: &'a Framing, pawns: &'a [Pawn], targets: Vec<Bounds>) -> Self {
        Self { framing, pawns, taken: targets, signs: Vec::new() }
    }

    /// A trap fills its square, or lies at the foot of whoever stands there. It is never left out.
    pub fn trap(&mut self, picture: Picture, place: Place) {
        let anchor = self.lens().geometry.centre(Colour::Red, place);
        let square = square_bounds(self.lens(), Colour::Red, place);
        let is_covering = self.pawns.iter().any(|pawn| pawn.bounds(self.framing).contains(square.centre()));
        let size = if is_covering { 0.5 } else { 0.85 };
        let extent = Vec2::splat(size * self.lens().scale(anchor));
        let at = |shift: Vec2| Bounds::around(square.centre() + square.size() * shift, extent);
        let corners = [0.3, 0.45].map(|far| [(far, far), (-far, far), (far, -far), (-far, -far)].map(Vec2::from));
        let hidden = |bounds: &Bounds| {
            self.pawns.iter().filter(|pawn| bounds.contains(pawn.bounds(self.framing).centre())).count()
        };
        let in_corner = corners.into_iter().flatten().map(at).min_by_key(hidden);
        let bounds = in_corner.filter(|_| is_covering).unwrap_or(at(Vec2::ZERO));
        self.signs.push(Sign { picture, size, anchor, bounds });
    }

    /// The coach's pin.
    pub fn pin(&mut self, spot: Spot) {
        self.beside(spot, Picture::HintPin, 0.8, &[ABOVE, UPPER_RIGHT, UPPER_LEFT, LOWER_RIGHT, LOWER_LEFT, BELOW]);
    }

    /// An arrow over what has the focus, unless it would seem to point at another pawn.
    pub fn arrow(&mut self, spot: Spot) {
        let Some((anchor, subject)) = self.subject(spot) else { return };
        let sign = self.sign(Picture::Pointer, 0.55, anchor, subject, ABOVE);
        if !self.pawns.iter().any(|pawn| pawn.bounds(self.framing).overlaps(sign.bounds)) {
            self.add_first_clear([sign]);
        }
    }

    /// On each square that the piece on `from` can go to, the die that takes it there.
    pub fn dice(&mut self, seen: &Seen, colour: Colour, from: Place) {
        for offer in &seen.question.offers {
            if let Action::MoveBy { step, face } = offer.action
                && step.from == from
                && !step.all
            {
                self.die(Picture::DieFace(face), colour, step.to);
            }
        }
    }

    /// What `event` would do to a piece, where a mark cannot show it.
    pub fn outcome(&mut self, event: Event) {
        let (picture, colour, place) = match event {
            Event::Shielded { colour, place, .. } | Event::ShieldHeld { colour, place } => {
                (Picture::Card("shield"), colour, place)
            }
            Event::Cupped { colour, place, .. } => (Picture::File("effects/cup"), colour, place),
            Event::Hit { colour, place, cause: Cause::Repelled, .. } => (Picture::File("effects/blast"), colour, place),
            _ => return,
        };
        self.beside(
            Spot::Piece(colour, place),
            picture,
            0.8,
            &[ABOVE, UPPER_RIGHT, UPPER_LEFT, LOWER_RIGHT, LOWER_LEFT],
        );
    }

    /// A blast beside the head of a pawn that would be sent home.
    pub fn victim(&mut self, pawn: &Pawn) {
        if pawn.posture != Posture::Toppled {
            self.beside(pawn.spot(), Picture::File("effects/blast"), 0.62, &[UPPER_LEFT, UPPER_RIGHT, ABOVE]);
        }
    }

    /// A die lies in a corner of its own square, as its label, unless it would cover a pawn that can be chosen.
    fn die(&mut self, picture: Picture, colour: Colour, place: Place) {
        let anchor = self.lens().geometry.centre(colour, place);
        let square = square_bounds(self.lens(), colour, place);
        let beside = |side| self.sign(picture.clone(), DIE_SIZE, anchor, square, side);
        let in_corner = |side: Vec2| {
            let sign = beside(side);
            let centre = square.centre() + side.signum() * ((square.size() - sign.bounds.size()) / 2.0 - GAP);
            Sign { bounds: Bounds::around(centre, sign.bounds.size()), ..sign }
        };
        let corners = [LOWER_RIGHT, LOWER_LEFT].map(in_corner);
        let outside = [LOWER_RIGHT, LOWER_LEFT, BELOW, ABOVE, UPPER_RIGHT, UPPER_LEFT].map(beside);
        self.taken.retain(|&taken| taken != square);
        self.add_first_clear(corners.into_iter().chain(outside));
        self.taken.push(square);
    }

    fn beside(&mut self, spot: Spot, picture: Picture, size: f32, sides: &[Vec2]) {
        let Some((anchor, subject)) = self.subject(spot) else { return };
        let is_placed = |sign: &Sign| sign.picture == picture && sign.anchor == anchor;
        if !self.signs.iter().any(is_placed) {
            let signs: Vec<_> =
                sides.iter().map(|&side| self.sign(picture.clone(), size, anchor, subject, side)).collect();
            self.add_first_clear(signs);
        }
    }

    /// The point of the board that `spot` is on, and the box around it.
    fn subject(&self, spot: Spot) -> Option<(Vec2, Bounds)> {
        let (Spot::Piece(colour, place) | Spot::Square(colour, place)) = spot else { return None };
        match self.pawns.iter().find(|pawn| pawn.spot() == spot) {
            Some(pawn) => Some((pawn.foot, pawn.bounds(self.framing))),
            None => Some((self.lens().geometry.centre(colour, place), square_bounds(self.lens(), colour, place))),
        }
    }

    fn sign(&self, picture: Picture, size: f32, anchor: Vec2, subject: Bounds, side: Vec2) -> Sign {
        let extent = Vec2::splat(size * self.lens().scale(anchor));
        let centre = subject.centre() + side * ((subject.size() + extent) / 2.0 + GAP);
        Sign { picture, size, anchor, bounds: Bounds::around(centre, extent) }
    }

    fn add_first_clear(&mut self, signs: impl IntoIterator<Item = Sign>) {
        let board = Bounds::of_corners(self.lens().bounds());
        let is_clear = |sign: &Sign| {
            board.contains(sign.bounds.centre()) && !self.taken.iter().any(|taken| taken.overlaps(sign.bounds))
        };
        if let Some(sign) = signs.into_iter().find(is_clear) {
            self.taken.push(sign.bounds);
            self.signs.push(sign);
        }
    }

    fn lens(&self) -> Lens {
        self.framing.lens
    }
}
