//! What the referee listens to, and what it publishes.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*};
use ludo_rules::{Action, Card, Colour, Face, Play};
use ludo_table::{Command, News, Order, PendingChance, Record, Thought, Ticket};

pub fn plugin(app: &mut App) {
    app.add_message::<DiceRolled>().add_message::<CardDrawn>().add_message::<CardPlayed>();
    app.add_message::<ChoiceMade>().add_message::<Signalled>().add_message::<RefereeRequest>();
    app.add_message::<ChanceDue>().add_message::<ThoughtDue>().add_message::<NewsArrived>();
}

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

/// A human buzzes, looks, or does anything else at the table that is no choice in the game.
#[derive(Message, Clone, Copy, Debug)]
pub struct Signalled(pub Command);

/// What the menus ask of the referee.
#[derive(Message, Clone, Debug)]
pub enum RefereeRequest {
    /// Put this game on the table.
    Begin(Box<Record>),
    /// Put this game on the table, to be played along a lesson's script.
    Teach(Box<Record>, VecDeque<Action>),
    /// Do this with the game that is on it.
    Order(Order),
    /// Clear the table.
    Leave,
}

/// The game waits for a throw, a draw or a theft.
#[derive(Message, Clone, Copy)]
pub struct ChanceDue(pub PendingChance);

/// A computer may begin to think.
#[derive(Message)]
pub struct ThoughtDue(pub Thought);

/// Something has happened, told as this screen may know it.
#[derive(Message, Clone, Copy, Debug)]
pub struct NewsArrived(pub News);

/// How humans and computers alike send their choices.
#[derive(SystemParam)]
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
