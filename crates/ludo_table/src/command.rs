//! What can be asked of a host, and why it may refuse.

use std::ops::Range;

use ludo_rules::{Action, Card, Colour, Effect, Face};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{NoUndo, Seat};

/// Names one public decision, or one whole time for answers. It never comes again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticket(pub u64);

/// What a screen asks for one of its seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Takes one of the offers. In the time for answers, `pass` lets it go.
    Choose(Ticket, Colour, Action),
    /// Answers aloud, with a card that one may or may not hold.
    Say(Ticket, Colour, Claim),
    /// Tells what a real die shows.
    Enter(Ticket, Face),
    /// Needs no more time: for an answer, the buzzers, the deal or the best moment.
    GoOn(Ticket),
    /// Wants time to play a card on one's own roll that moves nothing.
    Wait(Ticket, Colour),
    /// Leaves the bedrooms of all who have been hit to the table.
    BedAll(Ticket, Colour),
    /// A buzzer goes down.
    Press(Colour),
    /// A buzzer comes up.
    Release(Colour),
    /// Tells the others to look away from a hidden hand, or ends that look.
    Look(Colour),
    /// Brings up the hand that the others have been told to look away from.
    Show,
    /// Hides the hand that is being looked at, but for this card, which is to be aimed.
    Aim(Card),
    /// Ends a look.
    Hide,
}

/// An answer by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Claim {
    /// A king.
    Nope,
    /// An ace.
    ExtremeNope,
}

impl Claim {
    /// Both, the cheaper first.
    pub const ALL: [Self; 2] = [Self::Nope, Self::ExtremeNope];

    /// The effect of a card that makes it good.
    pub fn effect(self) -> Effect {
        match self {
            Self::Nope => Effect::Nope,
            Self::ExtremeNope => Effect::ExtremeNope,
        }
    }
}

/// What only the table's owner may ask.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// Takes back a human's last real choice.
    Undo,
    /// Gives a colour to another player or name.
    Reseat(Colour, Seat),
    /// A seat is played from a guest's screen.
    SeatGuest(Colour),
    /// A seat comes back to the host's screen.
    UnseatGuest(Colour),
    /// Ends the game with the standings as they are.
    FinishNow,
    /// Looks through the game, from after so many actions.
    Replay(usize),
    /// Shows these actions once more when a game's end has been shown, and comes back to that end.
    ShowMoment(Range<usize>),
    /// Goes to this step of the replay: with its animation if it is the next, or else at once.
    Seek(usize),
    /// Leaves the replay for the game as it stands.
    Resume,
    /// Plays on from the replay's step, with dice from this seed.
    PlayOn(u64),
    /// Shows cards. If that could harm a human, it only raises [`Seen::warning`](crate::Seen::warning).
    Expose(Exposure),
    /// Does what was warned of.
    Agree,
    /// Does not.
    Decline,
    /// Ends play with open hands.
    CloseHands,
}

/// A way of showing secret cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exposure {
    /// The hand of the one human at the host's screen lies face up.
    Hand(Colour),
    /// All play with open hands.
    OpenHands,
    /// All that has happened may be studied: in a replay, a review or a copy of the game.
    Past,
}

/// Why a host has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[expect(missing_docs, reason = "each variant's message is its doc")]
pub enum Refusal {
    #[error("that decision is over")]
    Stale,
    #[error("the answer came too late, and stays in the hand")]
    TooLate,
    #[error("that seat is not played from this screen")]
    NotYourSeat,
    #[error("that is not on offer now")]
    NotOffered,
    #[error(transparent)]
    NoUndo(#[from] NoUndo),
}
