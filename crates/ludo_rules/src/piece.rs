//! A colour's pieces.

use crate::Place;

/// One piece. Pieces of a colour have no identity beyond this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    /// Where it stands.
    pub place: Place,
    /// For how many more of its owner's turns a suction cup holds it.
    pub stuck: u8,
}

impl Piece {
    /// A piece that nothing holds.
    pub const fn free(place: Place) -> Self {
        Self { place, stuck: 0 }
    }

    /// Whether no suction cup holds it.
    pub const fn is_free(self) -> bool {
        self.stuck == 0
    }
}

/// A colour's four pieces, by place and then by fewest stuck turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pieces([Piece; 4]);

impl Pieces {
    /// Four pieces, given in any order.
    pub fn new(mut pieces: [Piece; 4]) -> Self {
        pieces.sort_unstable();
        Self(pieces)
    }

    /// The pieces, in order.
    pub fn iter(self) -> impl Iterator<Item = Piece> + Clone {
        self.0.into_iter()
    }

    /// Each place that holds a piece, once.
    pub fn places(self) -> impl Iterator<Item = Place> + Clone {
        let is_first = move |index: usize| index == 0 || self.0[index - 1].place != self.0[index].place;
        (0..4).filter(move |&index| is_first(index)).map(move |index| self.0[index].place)
    }

    /// How many stand on `place`.
    pub fn count_at(self, place: Place) -> u8 {
        self.iter().map(|piece| u8::from(piece.place == place)).sum()
    }

    /// How many on `place` are not stuck.
    pub fn free_at(self, place: Place) -> u8 {
        self.iter().map(|piece| u8::from(piece == Piece::free(place))).sum()
    }

    /// The piece on `place` with the fewest stuck turns.
    pub fn first_at(self, place: Place) -> Option<Piece> {
        self.iter().find(|piece| piece.place == place)
    }

    /// Whether any is on the track or in the lane.
    pub fn any_out(self) -> bool {
        self.iter().any(|piece| piece.place.is_out())
    }

    /// The bedrooms that hold none of them.
    pub(crate) fn empty_bedrooms(self) -> impl Iterator<Item = Place> {
        Place::BEDROOMS.into_iter().filter(move |&bedroom| self.count_at(bedroom) == 0)
    }

    /// Turns the first `count` pieces that equal `old` into `new`.
    pub(crate) fn replace(&mut self, old: Piece, new: Piece, count: u8) {
        for piece in self.0.iter_mut().filter(|piece| **piece == old).take(count.into()) {
            *piece = new;
        }
        self.0.sort_unstable();
    }

    /// Takes one turn off every suction cup.
    pub(crate) fn loosen(&mut self) {
        for piece in &mut self.0 {
            piece.stuck = piece.stuck.saturating_sub(1);
        }
    }
}

impl Default for Pieces {
    /// All in the yard.
    fn default() -> Self {
        Self([Piece::free(Place::YARD); 4])
    }
}
