//! What each square of the track does for the pieces that stand on it.

use super::Options;
use crate::{Colour, PerColour, Square};

/// What a square does for one colour. One's own start square can be both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SquareSafety {
    pub is_safe: bool,
    pub is_globe: bool,
}

/// The [`SquareSafety`] of the whole track, worked out once for a rule set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct TrackSafety(PerColour<[SquareSafety; Square::MOST as usize]>);

impl TrackSafety {
    pub fn of(options: &Options) -> Self {
        let safety = |colour: Colour, square: Square| SquareSafety {
            is_safe: options.safe_squares.contains(&square)
                || (options.own_start_safe && square == options.board.start(colour)),
            is_globe: options.globes.contains(&square),
        };
        Self(PerColour::from_fn(|colour| std::array::from_fn(|number| safety(colour, Square::numbered(number as u8)))))
    }

    #[inline]
    pub fn at(&self, colour: Colour, square: Square) -> SquareSafety {
        self.0[colour][usize::from(square.number())]
    }
}
