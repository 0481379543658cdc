//! What a game may be a part of: a cup, or the campaign.

use ludo_ai::Creature;
use ludo_rules::{ColourSet, PerColour, RuleSet};
use serde::{Deserialize, Serialize};

use crate::{Cup, Seat, Seats};

/// What a game is played for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occasion {
    /// Points in this cup.
    Cup(Cup),
    /// The prizes of this rival, at its own table.
    Rival(Creature),
}

impl Occasion {
    /// The rules that its game is played by, among these `seats`.
    pub fn rules(&self, seats: ColourSet) -> RuleSet {
        let shipped = match self {
            Self::Cup(cup) => return cup.game().rules(seats),
            Self::Rival(Creature::Bear) => "quick",
            Self::Rival(Creature::Rabbit) => "danish",
            Self::Rival(Creature::Cat) => "german",
            Self::Rival(Creature::Fox) => "extreme-party",
            Self::Rival(Creature::Robot) => "two-dice",
            Self::Rival(Creature::Owl) => "extreme",
        };
        RuleSet::shipped(shipped).expect("a test plays at every rival's table")
    }

    /// The cup, if it is one.
    pub fn cup(&self) -> Option<&Cup> {
        if let Self::Cup(cup) = self { Some(cup) } else { None }
    }

    /// The rival, if it is one's table.
    pub fn rival(&self) -> Option<Creature> {
        if let Self::Rival(rival) = self { Some(*rival) } else { None }
    }
}

impl Seats {
    /// `challenger` and `rival`, opposite each other.
    pub fn duel(challenger: Seat, rival: Creature) -> Self {
        Self(PerColour::from_iter([Some(challenger), None, Some(Seat::of(rival))]))
    }
}
