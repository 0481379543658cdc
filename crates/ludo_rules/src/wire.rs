//! The plain forms through which Serde reads the types that have an invariant, so that reading keeps it.
//!
//! The Serde form of actions, events and tables is for two copies of one version, and may change. What is stored
//! or published uses notation.

use serde::{Deserialize, Serialize};

use crate::{
    Board, BoardError, Card, Cards, Colour, ColourSet, Measures, NotationError, Piece, Pieces, Place, Ranking, Trade,
};

/// A board as the rules in a saved game have it.
#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct StoredBoard {
    arm: u8,
    corners: bool,
    start: u8,
    goal: bool,
    arms: u8,
}

impl Default for StoredBoard {
    fn default() -> Self {
        Board::CLASSIC.into()
    }
}

impl From<Board> for StoredBoard {
    fn from(board: Board) -> Self {
        let Measures { arm, corners, start, goal } = board.measures();
        Self { arm, corners, start, goal, arms: board.arms() }
    }
}

impl TryFrom<StoredBoard> for Board {
    type Error = BoardError;

    fn try_from(StoredBoard { arm, corners, start, goal, arms }: StoredBoard) -> Result<Self, BoardError> {
        let board = Self::new(Measures { arm, corners, start, goal })?;
        if Self::ARMS.contains(&arms) { Ok(board.with_arms(arms)) } else { Err(BoardError::Arms(arms)) }
    }
}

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

impl TryFrom<Vec<Piece>> for Pieces {
    type Error = &'static str;

    fn try_from(pieces: Vec<Piece>) -> Result<Self, Self::Error> {
        (pieces.len() <= Self::MOST).then(|| pieces.into_iter().collect()).ok_or("no colour has so many pieces")
    }
}

impl From<Pieces> for Vec<Piece> {
    fn from(pieces: Pieces) -> Self {
        pieces.iter().collect()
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
