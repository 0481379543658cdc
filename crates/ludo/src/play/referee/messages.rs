//! What the referee listens to, and what it publishes.

use bevy::prelude::*;
use ludo_rules::{Action, Card, Colour, Event, Face, Play};
use ludo_store::{Record, Seat};

/// Names one decision. A message that bears an old ticket is turned away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub(super) u64);

/// The die has come to rest.
#[derive(Message, Clone, Copy, Debug)]
pub struct DiceRolled {
    pub ticket: Ticket,
    pub face: Face,
}

/// A card has been dealt, drawn or stolen.
#[derive(Message, Clone, Copy, Debug)]
pub struct CardDrawn {
    pub ticket: Ticket,
    pub card: Card,
}

/// A player plays a card, on their turn or as an answer.
#[derive(Message, Clone, Copy, Debug)]
pub struct CardPlayed {
    pub ticket: Ticket,
    pub seat: Colour,
    pub play: Play,
}

/// A player makes any other choice.
#[derive(Message, Clone, Copy, Debug)]
pub struct ChoiceMade {
    pub ticket: Ticket,
    pub seat: Colour,
    pub action: Action,
}

/// The humans' time to answer is over.
#[derive(Message, Clone, Copy, Debug)]
pub struct WindowClosed {
    pub ticket: Ticket,
    /// There is time left, but a human has answered.
    pub is_early: bool,
}

/// Something asked of the referee that is no move in the game.
#[derive(Message, Clone, Debug)]
pub enum Request {
    /// Put this game on the table.
    Begin(Box<Record>),
    /// Put this game on the table to be looked through, from after so many actions.
    Replay(Box<Record>, usize),
    /// Put this game on the table, to be played along these actions and no further.
    Script(Box<Record>, Vec<Action>),
    /// Go to this step of the replay: with its animation if it is the next, or else at once.
    Seek(usize),
    /// Take back a human's last real choice.
    Undo,
    /// Clear the table.
    Leave,
    /// Give a colour to another player or name.
    Reseat(Colour, Seat),
    /// End the game with the standings as they are.
    FinishNow,
}

/// Something happened, told as everybody at the screen may know it.
#[derive(Message, Clone, Copy, Debug)]
pub struct Happened(pub Event);

/// The game on the table is another, or at another point: whatever follows it must catch up at once.
#[derive(Message, Clone, Copy, Debug)]
pub struct Jumped;

/// How humans and computers alike send their choices.
#[derive(bevy::ecs::system::SystemParam)]
pub struct Chooser<'w> {
    cards: MessageWriter<'w, CardPlayed>,
    choices: MessageWriter<'w, ChoiceMade>,
}

impl Chooser<'_> {
    pub fn send(&mut self, ticket: Ticket, seat: Colour, action: Action) {
        if let Action::Play(play) = action {
            self.cards.write(CardPlayed { ticket, seat, play });
        } else {
            self.choices.write(ChoiceMade { ticket, seat, action });
        }
    }
}
