//! The things that a player can point at, and the gestures with which they do it.

use bevy::prelude::*;
use ludo_rules::{Card, Cards, Colour, Face, Place};
use ludo_table::Claim;

/// Something on the table that can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    Button(Button),
    /// A colour's pieces on a place.
    Piece(Colour, Place),
    /// A square or a bedroom, where a piece of this colour may go.
    Square(Colour, Place),
    /// The chip beside a place that says "one", or "all" of a tower.
    Count {
        colour: Colour,
        place: Place,
        all: bool,
    },
    /// The `copy`th card of its kind in the hand on show.
    Card {
        card: Card,
        copy: u8,
    },
    /// A player's plate.
    Plate(Colour),
}

/// A button under the die. The die itself is [`Button::Roll`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Button {
    Roll,
    RollBack,
    Pass,
    Again,
    Draw,
    End,
    /// Begin to choose the cards of a trade.
    Trade,
    /// Play the card that is picked, or make the trade.
    Confirm,
    Cancel,
    Look,
    Show,
    Hide,
    /// Answer with a card that one may or may not hold.
    Say(Claim),
    /// One's own buzzer.
    Buzz,
    Allow,
    NeverMind,
    GoOn,
    /// What a real die shows.
    Face(Face),
    /// Which of two dice makes a move that either could.
    Use(Face),
    /// The number that a composed card asks for.
    Number(u8),
}

impl Spot {
    pub fn is_on_board(self) -> bool {
        matches!(self, Self::Piece(..) | Self::Square(..) | Self::Count { .. })
    }
}

/// Each card with its copy's number, in the order in which a hand lies and the digits pick from it.
pub fn in_hand_order(cards: Cards) -> impl Iterator<Item = (Card, u8)> {
    cards.kinds().flat_map(move |card| (0..cards.count(card)).map(move |copy| (card, copy)))
}

/// What a human does, with whatever device.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// The pointer has come to rest on this, or on nothing.
    Point(Option<Spot>),
    Click(Spot),
    /// A key that stands for this.
    Shortcut(Spot),
    /// Take the focused choice.
    Confirm,
    Next,
    Previous,
    /// A digit: the card or the face with that number.
    Digit(u8),
    /// Back out of a choice, or else open the menu.
    Back,
}
