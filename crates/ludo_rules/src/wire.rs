//! The plain forms through which Serde reads the types that have an invariant, so that reading keeps it.
//!
//! The Serde form of actions, events and tables is for two copies of one version, and may change. What is stored
//! or published uses notation.

use crate::{Board, Card, Cards, Colour, ColourSet, NotationError, Piece, Pieces, Place, Ranking, Trade};

impl TryFrom<u8> for Card {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        (usize::from(index) < Self::MAX_KINDS).then_some(Self(index)).ok_or("no deck has so many kinds of card")
    }
}

impl From<Card> for u8 {
    fn from(card: Card) -> Self {
        card.0
    }
}

impl TryFrom<String> for Place {
    type Error = NotationError;

    fn try_from(word: String) -> Result<Self, NotationError> {
        Board::LARGEST.place(&word)
    }
}

impl From<Place> for String {
    fn from(place: Place) -> Self {
        place.to_string()
    }
}

impl TryFrom<Vec<Card>> for Trade {
    type Error = &'static str;

    fn try_from(cards: Vec<Card>) -> Result<Self, Self::Error> {
        Self::new(&cards).ok_or("no trade costs so many cards")
    }
}

impl From<Trade> for Vec<Card> {
    fn from(trade: Trade) -> Self {
        trade.cards().to_vec()
    }
}

impl From<[Piece; 4]> for Pieces {
    fn from(pieces: [Piece; 4]) -> Self {
        Self::new(pieces)
    }
}

macro_rules! list_of {
    ($($whole:ty: $item:ty),*) => {$(
        impl From<Vec<$item>> for $whole {
            fn from(items: Vec<$item>) -> Self {
                items.into_iter().collect()
            }
        }

        impl From<$whole> for Vec<$item> {
            fn from(whole: $whole) -> Self {
                whole.iter().collect()
            }
        }
    )*};
}

list_of!(Cards: Card, ColourSet: Colour, Ranking: Colour);
