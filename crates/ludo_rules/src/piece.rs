//! A colour's pieces.

use std::hint::select_unpredictable;

use serde::{Deserialize, Serialize};

use crate::{Board, Place};

/// One piece. Pieces of a colour have no identity beyond this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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

    /// A number that sorts as pieces do.
    const fn rank(self) -> u16 {
        u16::from_be_bytes([self.place.rank(), self.stuck])
    }

    const fn of_rank(rank: u16) -> Self {
        let [place, stuck] = rank.to_be_bytes();
        Self { place: Place::of_rank(place), stuck }
    }
}

/// What keeps a colour's pieces on one place from being sent home. It goes along with the first of them to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shield {
    /// Where they stand.
    pub place: Place,
    /// It is gone when so many more of its owner's turns have begun.
    pub turns: u8,
}

/// A colour's pieces, by place and then by fewest stuck turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Piece>", into = "Vec<Piece>")]
pub struct Pieces([Piece; Self::MOST]);

impl Pieces {
    /// The most pieces that a colour can have.
    pub const MOST: usize = 4;

    /// The pieces, in order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Piece> + Clone {
        self.0.into_iter().filter(|piece| piece.place != Place::NOWHERE)
    }

    /// How many there are.
    pub fn count(self) -> u8 {
        Self::MOST as u8 - self.count_at(Place::NOWHERE)
    }

    /// Each place that holds a piece, once.
    #[inline]
    pub fn places(self) -> impl Iterator<Item = Place> + Clone {
        self.first_on_each_place(|place| place != Place::NOWHERE).map(|piece| piece.place)
    }

    /// The piece with the fewest stuck turns on each place that holds any and is `wanted`, which
    /// [`Place::NOWHERE`] must not be.
    #[inline]
    pub(crate) fn first_on_each_place(self, wanted: impl Fn(Place) -> bool) -> impl Iterator<Item = Piece> + Clone {
        let pieces = self.0;
        let is_first = |index: usize| index == 0 || pieces[index - 1].place != pieces[index].place;
        let mut rest = 0_u8;
        for (index, piece) in pieces.iter().enumerate() {
            rest |= u8::from(is_first(index) & wanted(piece.place)) << index;
        }
        std::iter::from_fn(move || {
            let piece = pieces.get(rest.trailing_zeros() as usize).copied();
            rest &= rest.wrapping_sub(1);
            piece
        })
    }

    /// How many stand on `place`.
    #[inline]
    pub fn count_at(self, place: Place) -> u8 {
        self.0.iter().map(|piece| u8::from(piece.place == place)).sum()
    }

    /// Whether any stands on `place`.
    #[inline]
    pub(crate) fn any_at(self, place: Place) -> bool {
        // The pieces are compared all at once, as the four quarters of a word.
        const ONES: u64 = 0x0001_0001_0001_0001;
        let word =
            self.0.iter().zip([0, 16, 32, 48]).fold(0, |word, (piece, at)| word | u64::from(piece.place.rank()) << at);
        (word ^ (ONES * u64::from(place.rank()))).wrapping_sub(ONES) & (ONES << 15) != 0
    }

    /// How many on `place` are not stuck.
    #[inline]
    pub(crate) fn free_at(self, place: Place) -> u8 {
        self.0.iter().map(|piece| u8::from(piece.rank() == Piece::free(place).rank())).sum()
    }

    /// The piece on `place` with the fewest stuck turns.
    #[inline]
    pub fn first_at(self, place: Place) -> Option<Piece> {
        self.0.into_iter().find(|piece| piece.place == place)
    }

    /// Whether any is at home.
    #[inline]
    pub(crate) fn any_home(self) -> bool {
        self.0[0].place.is_home()
    }

    /// Whether any is on the track, or in the lane with somewhere to go.
    pub(crate) fn any_under_way(self, board: Board) -> bool {
        let parked = if board.has_goal() { 0 } else { self.arrived(board) };
        let is_parked = |place: Place| place.lane_step().is_some_and(|step| step + parked > board.lane_length());
        self.iter().any(|piece| piece.place.is_out() && !is_parked(piece.place))
    }

    /// How many count towards finishing.
    #[inline]
    pub(crate) fn arrived(self, board: Board) -> u8 {
        self.0.iter().map(|piece| u8::from(board.has_arrived(piece.place))).sum()
    }

    /// The bedrooms that hold none of them.
    pub(crate) fn empty_bedrooms(self) -> impl Iterator<Item = Place> {
        Place::BEDROOMS.into_iter().filter(move |&bedroom| self.count_at(bedroom) == 0)
    }

    /// Turns the first `count` pieces that equal `old` into `new`.
    #[inline]
    pub(crate) fn replace(&mut self, old: Piece, new: Piece, count: u8) {
        // No step here branches on the pieces: the processor could not predict it.
        let mut left = count;
        let mut ranks = self.0.map(|piece| {
            let is_replaced = (piece.rank() == old.rank()) & (left > 0);
            left -= u8::from(is_replaced);
            select_unpredictable(is_replaced, new.rank(), piece.rank())
        });
        // These five comparisons sort any four numbers.
        for (low, high) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            let lesser = ranks[low].min(ranks[high]);
            ranks[high] = ranks[low].max(ranks[high]);
            ranks[low] = lesser;
        }
        self.0 = ranks.map(Piece::of_rank);
    }

    /// Takes one turn off every suction cup.
    #[inline]
    pub(crate) fn count_down_stuck(&mut self) {
        for piece in &mut self.0 {
            piece.stuck = piece.stuck.saturating_sub(1);
        }
    }
}

impl Default for Pieces {
    /// None, as a colour has that does not play.
    fn default() -> Self {
        Self([Piece::free(Place::NOWHERE); Self::MOST])
    }
}

/// The first [`Pieces::MOST`] of these, given in any order.
impl FromIterator<Piece> for Pieces {
    fn from_iter<I: IntoIterator<Item = Piece>>(given: I) -> Self {
        let mut pieces = Self::default();
        pieces.0.iter_mut().zip(given).for_each(|(slot, piece)| *slot = piece);
        pieces.0.sort_unstable();
        pieces
    }
}
