//! Cards as data: a name, a number of copies, and an effect with its parameters.

use serde::{Deserialize, Serialize};

use crate::Face;

/// One kind of card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CardRules {
    /// Its word in notation.
    pub id: String,
    /// The name printed on it, if not the game's own for its effect.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The line printed on it, if not the game's own for its effect.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// How many the deck has.
    pub copies: u8,
    /// What it does.
    pub effect: Effect,
}

/// The cards of Extreme Ludo, in notation's order. Others sort alphabetically after them.
const STANDARD_CARDS: [(&str, Effect); 14] = [
    ("roll_again", Effect::RollAgain),
    ("speedboost", Effect::Speedboost { factor: 3 }),
    ("crossover", Effect::Crossover),
    ("bomb", Effect::Bomb { reach: 2 }),
    ("six", Effect::Six { face: Face::SIX }),
    ("arrest", Effect::Arrest { reach: 1 }),
    ("thief", Effect::Thief),
    ("suction", Effect::Suction { turns: 2 }),
    ("shoulder", Effect::Shoulder),
    ("hop", Effect::Hop),
    ("queen", Effect::Queen { limit: 2 }),
    ("nope", Effect::Nope),
    ("extreme_nope", Effect::ExtremeNope),
    ("rocket", Effect::Rocket { distance: 26 }),
];

impl CardRules {
    /// The most copies that a deck can have of one card.
    pub const MAX_COPIES: u8 = 20;
    /// The most letters in a card's id.
    pub const MAX_ID: usize = 32;

    /// A card with the game's own name and text for its effect.
    pub fn new(id: impl Into<String>, copies: u8, effect: Effect) -> Self {
        Self { id: id.into(), name: None, text: None, copies, effect }
    }

    /// One card for each effect, as Extreme Ludo has it but with no copies. Any rule set may ask for them by id.
    pub fn standard() -> impl Iterator<Item = Self> + Clone {
        STANDARD_CARDS.into_iter().map(|(id, effect)| Self::new(id, 0, effect))
    }

    pub(crate) fn sort_key(&self) -> (usize, String) {
        let standard = STANDARD_CARDS.iter().position(|&(id, _)| id == self.id);
        (standard.unwrap_or(STANDARD_CARDS.len()), self.id.clone())
    }
}

/// What a card does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub enum Effect {
    /// One more throw this turn.
    RollAgain,
    /// This throw moves a piece that is out further.
    Speedboost {
        /// How many times as far.
        factor: u8,
    },
    /// This throw, the turn's last, moves a piece along the home's diagonal.
    Crossover,
    /// A piece of one's own, and every piece near it, go home.
    Bomb {
        /// How near.
        reach: u8,
    },
    /// The die shows another face.
    Six {
        /// The face that it shows.
        face: Face,
    },
    /// An opponent's piece near one's own goes to prison.
    Arrest {
        /// How near.
        reach: u8,
    },
    /// Takes a random card from an opponent.
    Thief,
    /// A piece that this throw passes is stuck.
    Suction {
        /// For how many of its owner's turns.
        turns: u8,
    },
    /// Pushes an opponent's pieces out of their lane.
    Shoulder,
    /// A piece jumps over a lane.
    Hop,
    /// Never played, and held face up.
    Queen {
        /// How many queens lose the hand.
        limit: u8,
    },
    /// Cancels the card just played.
    Nope,
    /// Cancels the card just played, a throw or a draw. Nothing answers it.
    ExtremeNope,
    /// A piece flies along the track, and captures all where it lands.
    Rocket {
        /// How many squares.
        distance: u8,
    },
}

/// When a card is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Timing {
    /// Before a throw, as its one card.
    BeforeThrow,
    /// In place of a throw, as its one card.
    InsteadOfThrow,
    /// After the die, before the move.
    AfterDie,
    /// Before a throw, before a move, or before the turn's end.
    OwnTurn,
    /// As an answer.
    Answer,
    /// Never.
    Never,
}

impl Effect {
    /// When a card with this effect is played.
    pub const fn timing(self) -> Timing {
        match self {
            Self::RollAgain
            | Self::Speedboost { .. }
            | Self::Crossover
            | Self::Arrest { .. }
            | Self::Thief
            | Self::Suction { .. } => Timing::BeforeThrow,
            Self::Bomb { .. } | Self::Hop | Self::Rocket { .. } => Timing::InsteadOfThrow,
            Self::Six { .. } => Timing::AfterDie,
            Self::Shoulder => Timing::OwnTurn,
            Self::Nope | Self::ExtremeNope => Timing::Answer,
            Self::Queen { .. } => Timing::Never,
        }
    }
}
