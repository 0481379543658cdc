//! What a screen's humans are asked, and what they can choose.

use std::time::Duration;

use ludo_rules::{Action, Card, Colour, ColourSet, Event, Unplayable};
use serde::{Deserialize, Serialize};

use crate::Claim;

/// The question to one screen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// What it is about.
    pub topic: Topic,
    /// The choices. Those that need a card are there only while the card is on show.
    pub offers: Vec<Offer>,
    /// The choices that the game has, but a lesson holds back.
    pub withheld: Vec<Offer>,
    /// The answers that the seat which is asked may say. For a hidden hand they are alike, whatever it holds.
    pub claims: Vec<Claim>,
    /// Whether [`Command::GoOn`](crate::Command::GoOn) is on offer.
    pub may_go_on: bool,
    /// Whether [`Command::BedAll`](crate::Command::BedAll) is.
    pub may_bed_all: bool,
    /// A good one of the offers, for a player who gets [hints](crate::Help::hints).
    pub hint: Option<Action>,
    /// The seats whose buzzers would now stop play for an answer.
    pub may_buzz: ColourSet,
    /// Why each card of the hand on show that cannot be played now cannot.
    pub unplayable: Vec<(Card, Unplayable)>,
}

/// An action that can be chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    /// Who would take it.
    pub seat: Colour,
    /// The action.
    pub action: Action,
    /// What it would do, up to the next decision, if nobody answered.
    pub outcome: Vec<Event>,
}

/// Whether `action` takes cards from the hand, so that being offered it is a secret.
pub fn needs_card(action: Action) -> bool {
    matches!(action, Action::Play(_) | Action::Trade(_) | Action::Discard(_))
}

/// What a screen's humans are asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    /// Nothing: another screen, a computer, chance or an animation is at work, or the game is over.
    #[default]
    Nothing,
    /// These seats are yet to try their buzzers.
    RollCall(ColourSet),
    /// These seats are yet to look at the cards that they were dealt.
    Deal(ColourSet),
    /// A decision on one's own turn.
    Turn(Colour),
    /// What one's real die shows.
    RealDie(Colour),
    /// Play has stopped: does this seat answer?
    Answer(Asked),
    /// Nothing, but anybody may answer.
    Answers(AnswerLength),
    /// This seat's roll moves nothing. For a moment it may play a card, and the others an ace.
    LostRoll(Colour),
    /// The others must look away.
    LookAway(Colour),
    /// A look at one's cards, with nothing to decide.
    Looking(Colour),
    /// Those who looked away must look again, for a card is about to be played.
    EverybodyLook,
}

impl Topic {
    /// The one human who is waited for, if there is one.
    pub fn asked(self) -> Option<Colour> {
        match self {
            Self::Turn(colour) | Self::RealDie(colour) | Self::LookAway(colour) | Self::Looking(colour) => Some(colour),
            Self::Answer(asked) => Some(asked.colour),
            Self::Nothing
            | Self::RollCall(_)
            | Self::Deal(_)
            | Self::Answers(_)
            | Self::LostRoll(_)
            | Self::EverybodyLook => None,
        }
    }
}

/// A human for whom play has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Asked {
    /// Their seat.
    pub colour: Colour,
    /// They stopped it themselves.
    pub buzzed: bool,
}

/// How long the time for answers lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AnswerLength {
    /// For what harms nobody: its own animation, and at least this long.
    Move(Duration),
    /// For what harms another seat, or may reach the goal: a countdown.
    Ring(Duration),
    /// Until it is let go.
    UntilConfirmed,
}

impl AnswerLength {
    pub(crate) fn duration(self) -> Option<Duration> {
        match self {
            Self::Move(duration) | Self::Ring(duration) => Some(duration),
            Self::UntilConfirmed => None,
        }
    }
}

/// The clock of the time for answers, which is the same for every screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown {
    /// What is left.
    pub left: Duration,
    /// What it began with.
    pub whole: Duration,
    /// Whether it goes down now.
    pub is_running: bool,
}

impl Countdown {
    /// How much is left, from 1 to 0.
    pub fn share_left(self) -> f32 {
        self.left.div_duration_f32(self.whole)
    }
}
