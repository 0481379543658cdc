//! Where each piece stands so that all can be told apart, and how it looks there.

use glam::{Affine2, Vec2};
use ludo_look::{
    art::{Mood, Picture, Silhouette},
    geometry::Geometry,
};
use ludo_rules::{Cause, Colour, Piece, Place};

use crate::{
    bounds::Bounds,
    framing::Framing,
    shown::{PawnId, Shown, ShownPiece},
    spot::Spot,
};

/// How far a piece that is knocked over lies from upright, in radians with the clock.
pub const TOPPLED_LEAN: f32 = 1.25;
/// Where such a piece lies, from where it stood.
const TOPPLED_OFFSET: Vec2 = Vec2::new(0.42, 0.1);

/// A piece as it is drawn when it is at rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pawn {
    /// Its name.
    pub id: PawnId,
    /// Its place, and for how long it is stuck.
    pub piece: Piece,
    /// The point of the board that it stands on.
    pub foot: Vec2,
    /// 1 for one that has a classic square to itself.
    pub size: f32,
    /// What its face shows.
    pub mood: Mood,
    /// Whether it stands or lies.
    pub posture: Posture,
    /// Its part in the question at hand.
    pub attention: Attention,
    /// Its move waits for answers.
    pub is_pending: bool,
    /// It has finished in its lane, where only a crown tells it from one that is on its way.
    pub is_crowned: bool,
    /// A shield is round it.
    pub is_shielded: bool,
    /// It has been arrested, and is yet to be carried off.
    pub is_caged: bool,
}

/// Whether a pawn stands or lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Posture {
    /// On its foot.
    Standing,
    /// Under its blanket.
    Tucked,
    /// Knocked over.
    Toppled,
}

/// A pawn's part in the question at hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attention {
    /// It has none.
    None,
    /// It has none, and stands in front of something that has. It is drawn faint, and a touch goes through it.
    InTheWay,
    /// It can be chosen.
    Offered,
    /// It has the focus, or has been picked.
    Focused,
}

impl Pawn {
    /// What pointing at it picks.
    pub fn spot(&self) -> Spot {
        Spot::Piece(self.id.colour, self.piece.place)
    }

    /// Its picture, whose middle is [`PAWN_MIDDLE`](ludo_look::art::PAWN_MIDDLE) above its foot.
    pub fn picture(&self) -> Picture {
        match self.posture {
            Posture::Tucked => Picture::Tucked(self.id.colour, self.mood),
            Posture::Standing | Posture::Toppled => Picture::Pawn(self.id.colour, self.mood),
        }
    }

    /// From cells beside its foot, as its picture has them, to the picture of the board.
    pub fn transform(&self, framing: &Framing) -> Affine2 {
        let scale = self.size * framing.pawn_scale * framing.lens.scale(self.foot);
        let lean = if self.posture == Posture::Toppled { TOPPLED_LEAN } else { 0.0 };
        Affine2::from_scale_angle_translation(Vec2::splat(scale), lean, framing.lens.project(self.foot))
    }

    /// The box around it.
    pub fn bounds(&self, framing: &Framing) -> Bounds {
        let transform = self.transform(framing);
        let [min, max] = self.silhouette().corners();
        let corners = [min, max, min.with_x(max.x), min.with_y(max.y)];
        Bounds::enclosing(corners.into_iter().map(|corner| transform.transform_point2(corner)))
    }

    /// The middle of its face in the picture, which nothing that stands in front of it hides.
    pub fn head(&self, framing: &Framing) -> Vec2 {
        let height = if self.posture == Posture::Tucked { 0.45 } else { 0.7 };
        self.transform(framing).transform_point2(Vec2::NEG_Y * height)
    }

    /// Whether it is drawn over a point of the picture.
    pub(crate) fn covers(&self, framing: &Framing, point: Vec2) -> bool {
        self.silhouette().contains(self.transform(framing).inverse().transform_point2(point))
    }

    /// Whether it hides the middle of a place whose middle is the point of the board `at`.
    pub fn stands_in_front_of(&self, framing: &Framing, at: Vec2) -> bool {
        let distance = self.foot - at;
        let reach = framing.pawn_scale * self.size.max(1.0);
        distance.x.abs() < 0.55 * reach && (0.55..1.3 * reach).contains(&distance.y)
    }

    /// Gives it `mood`, for which a sleeper leaves its bed.
    pub(crate) fn rouse(&mut self, mood: Mood) {
        self.mood = mood;
        if self.posture == Posture::Tucked {
            self.posture = Posture::Standing;
        }
    }

    pub(crate) fn is_struck(&self) -> bool {
        self.posture == Posture::Toppled || self.is_caged
    }

    fn silhouette(&self) -> &'static Silhouette {
        Silhouette::of_pawn(self.id.colour, self.posture == Posture::Tucked)
    }
}

/// Every pawn, from the farthest to the nearest, as it looks while nothing is asked.
pub(crate) fn pawns(shown: &Shown, geometry: Geometry) -> Vec<Pawn> {
    let mut pawns: Vec<_> = shown.pieces().iter().map(|piece| pawn(shown, geometry, piece)).collect();
    pawns.sort_by(|a, b| a.foot.y.total_cmp(&b.foot.y).then(a.foot.x.total_cmp(&b.foot.x)));
    pawns
}

fn pawn(shown: &Shown, geometry: Geometry, own: &ShownPiece) -> Pawn {
    let ShownPiece { id, piece, .. } = *own;
    let (foot, size) = stand(shown, geometry, own);
    let has_arrived = geometry.board().has_arrived(piece.place);
    let mood = mood(shown, geometry, own);
    // One that shares its bed sits up, so that each is seen.
    let has_bed_to_itself = piece.place.is_bedroom() && size > 0.95;
    let posture = if own.is_toppled() {
        Posture::Toppled
    } else if mood == Mood::Sleeping && has_bed_to_itself {
        Posture::Tucked
    } else {
        Posture::Standing
    };
    Pawn {
        id,
        piece,
        foot,
        size,
        mood,
        posture,
        attention: Attention::None,
        is_pending: own.pending_from.is_some(),
        is_crowned: has_arrived && piece.place != Place::GOAL,
        is_shielded: shown.shields[id.colour] == Some(piece.place),
        is_caged: own.struck == Some(Cause::Arrested),
    }
}

/// Its foot and its size. Pieces on one place share it in the order in which they came.
fn stand(shown: &Shown, geometry: Geometry, own: &ShownPiece) -> (Vec2, f32) {
    let place = own.piece.place;
    let shares_place = |other: &&ShownPiece| {
        let is_same_place =
            other.piece.place == place && (other.id.colour == own.id.colour || place.square().is_some());
        // Nobody makes room for a piece that is knocked over.
        is_same_place && other.is_toppled() == own.is_toppled()
    };
    let crowd = shown.pieces().iter().filter(shares_place);
    let earlier = crowd.clone().filter(|other| (other.arrival, other.id) < (own.arrival, own.id)).count();
    let nth = if place == Place::YARD { own.id.number } else { earlier };
    let (foot, size) = geometry.stand(own.id.colour, place, nth, crowd.count());
    if own.is_toppled() && place.is_out() { (foot + TOPPLED_OFFSET, size * 0.9) } else { (foot, size) }
}

fn mood(shown: &Shown, geometry: Geometry, own: &ShownPiece) -> Mood {
    let place = own.piece.place;
    let colour = own.id.colour;
    let board = geometry.board();
    let reaches_it = |(owner, centre, reach): (Colour, Place, u8)| {
        let cells = board.cell(owner, centre).zip(board.cell(colour, place));
        cells.is_some_and(|(bomb, own)| board.distance(bomb, own) <= reach)
    };
    if own.struck.is_some() {
        Mood::Sad
    } else if shown.bomb.is_some_and(reaches_it) {
        Mood::Panic
    } else if geometry.board().has_arrived(place) {
        Mood::Happy
    } else if place == Place::PRISON || !own.piece.is_free() {
        Mood::Sad
    } else if place == Place::YARD || place.is_bedroom() || shown.skips[colour] > 0 {
        Mood::Sleeping
    } else {
        shown.moods[colour]
    }
}
