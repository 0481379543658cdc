//! From whose side a position is judged.

use ludo_rules::Colour;

/// Who judges a position: it settles which hand is seen, and how well the seats are taken to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Viewer {
    /// Sees no hand, and takes all seats for equals.
    Onlooker,
    /// Sees this seat's hand, and takes all seats for equals.
    Seat(Colour),
    /// Sees this seat's hand, and counts on playing it as `hard` does, against rivals of any strength.
    StrongSeat(Colour),
}

impl Viewer {
    /// The seat whose hand is seen.
    pub fn seat(self) -> Option<Colour> {
        match self {
            Self::Onlooker => None,
            Self::Seat(seat) | Self::StrongSeat(seat) => Some(seat),
        }
    }
}

impl From<Option<Colour>> for Viewer {
    fn from(seat: Option<Colour>) -> Self {
        seat.map_or(Self::Onlooker, Self::Seat)
    }
}
