//! The things that a player can point at.

use ludo_rules::{Card, Cards, Colour, Face, Place};
use ludo_table::Claim;

/// Something on the table that can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    /// A button beside the board.
    Button(Button),
    /// A colour's pieces on a place.
    Piece(Colour, Place),
    /// A square or a bedroom, as a place for a piece of this colour.
    Square(Colour, Place),
    /// A card in the hand on show.
    Card {
        /// Its kind.
        card: Card,
        /// Which of the hand's cards of that kind it is, from 0.
        copy: u8,
    },
    /// A player's name and portrait.
    Plate(Colour),
}

/// A button. None lies on the board, where it could hide a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Button {
    /// Rolls. The die itself is this button too.
    Roll,
    /// Rolls for a move backward.
    RollBack,
    /// Makes no move.
    Pass,
    /// Takes another roll for a 6.
    Again,
    /// Takes a card for a 6.
    Draw,
    /// Accepts a proposal that has nothing to choose.
    Accept,
    /// Turns a proposal down.
    Decline,
    /// Ends the turn.
    End,
    /// Begins to choose the cards of a trade.
    Trade,
    /// Plays the card that is picked, or makes the trade.
    Confirm,
    /// Puts back all that is picked.
    Cancel,
    /// Asks the others to look away.
    Look,
    /// Turns a hidden hand up.
    Show,
    /// Turns it down again.
    Hide,
    /// Answers with a card that one may or may not hold.
    Say(Claim),
    /// Leaves the bedrooms of several victims to the table.
    Anywhere,
    /// Gives no answer.
    Allow,
    /// Gives no answer, after a buzz.
    NeverMind,
    /// Needs no more time.
    GoOn,
    /// Tells what a real die shows.
    Face(Face),
    /// Which of two dice makes a move that either could.
    Use(Face),
    /// The number that a composed card asks for.
    Number(u8),
    /// Takes one piece of a tower.
    One,
    /// Takes the whole tower.
    All,
}

impl Spot {
    /// Whether it is a piece or a square.
    pub fn is_on_board(self) -> bool {
        matches!(self, Self::Piece(..) | Self::Square(..))
    }

    /// The kind of card, if it is a card.
    pub fn card(self) -> Option<Card> {
        if let Self::Card { card, .. } = self { Some(card) } else { None }
    }
}

/// Each card with its copy's number, in the order in which a hand lies.
pub fn in_hand_order(cards: Cards) -> impl Iterator<Item = (Card, u8)> {
    cards.kinds().flat_map(move |card| (0..cards.count(card)).map(move |copy| (card, copy)))
}
