//! What a person brings to their seat beside a name. Everybody can see all of it.

use ludo_ai::Creature;
use serde::{Deserialize, Serialize};

/// What lets somebody play at their own level. None of it touches the dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Help {
    /// Whatever they may answer waits twice as long.
    pub more_time: bool,
    /// A good choice is marked, and has the focus.
    pub hints: bool,
    /// On a shared screen their cards lie face up, so that they need not hold a buzzer to see them.
    pub open_hand: bool,
    /// One more of their pieces begins on the track.
    pub head_start: bool,
}

impl Help {
    /// Whether it is no help at all.
    pub fn is_none(&self) -> bool {
        *self == Self::default()
    }
}

/// The hat and the die that somebody plays with, each named for the rival that it was won from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Cosmetics {
    /// It sits on their portrait.
    pub hat: Option<Creature>,
    /// It is thrown on their turn.
    pub die: Option<Creature>,
}

impl Cosmetics {
    /// Both of those that `rival` has.
    pub fn of(rival: Creature) -> Self {
        Self { hat: Some(rival), die: Some(rival) }
    }

    /// Whether it is a bare head and the ivory die.
    pub fn is_plain(&self) -> bool {
        *self == Self::default()
    }
}
