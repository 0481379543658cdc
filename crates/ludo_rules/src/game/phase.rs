//! What a game is waiting for, and for whom.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Round;
use crate::Colour;

/// What a game is waiting for. Unless it says otherwise, the player whose turn it is decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
// A tag of its own is quicker to match on than one that is packed into a round.
#[repr(u8)]
pub enum Phase {
    /// A roll for who starts.
    OpeningRoll,
    /// Chance: the die of an opening roll.
    OpeningDie,
    /// Chance: the next card of the deal.
    Deal {
        /// Who gets it.
        to: Colour,
    },
    /// A roll, or before it a card or a trade.
    BeforeThrow,
    /// Chance: the die of a throw, or the one that a step hangs on.
    Die,
    /// Under `ace_before_move`: a six card or a pass, before the others may cancel the throw with an ace.
    BeforeAces,
    /// A move or a pass, or before it a card.
    ChooseMove,
    /// The players' answers, one after another.
    Answers(Round),
    /// Chance: the card that is drawn.
    Draw,
    /// Chance: the card that is stolen.
    Theft {
        /// Who is robbed.
        victim: Colour,
    },
    /// A bedroom for the next victim.
    Bed,
    /// A piece for the suction cup.
    Cup,
    /// One more throw or a card, for a 6.
    Bonus,
    /// The end of the turn, or before it a shoulder card.
    EndOfTurn,
    /// Nothing: the game is over.
    Over,
    /// A card to give up.
    Discard,
    /// Going on to the events of a turn's start. It is a phase of its own, so that a position stands before them.
    TurnStart,
    /// A card for what has just happened to the player, or going on without one.
    AfterEvent,
    /// Whether to accept a [proposal](super::Proposal).
    Proposal,
}

/// Who must decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Decider {
    /// A player, not always the one whose turn it is.
    Player(Colour),
    /// Chance.
    Chance(Chance),
    /// Nobody: the game is over.
    Nobody,
}

/// What chance decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Chance {
    /// This player's die.
    Die(Colour),
    /// A card from the deck.
    Draw,
    /// A card from a hand.
    Theft,
}

impl fmt::Display for Decider {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Player(colour) => colour.name(),
            Self::Chance(_) => "chance",
            Self::Nobody => "nobody",
        })
    }
}
