//! What cards do. [`table`] describes each effect, so that files, menus and computers need no code for any single one.

mod spec;
mod table;

use std::fmt;

use serde::{Deserialize, Serialize};
pub use spec::{EffectSpec, Parameter, ParameterKind, Role, TargetKind, Timing};

use crate::{Face, Known, Trigger};

/// What a card does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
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
    /// What the card's [`Recipe`](crate::Recipe) says.
    Composed {
        /// Whether it is played in place of a throw, rather than before one.
        replaces_throw: bool,
    },
    /// The same, for a card that is played when something has happened to its player.
    Triggered {
        /// What must have happened.
        by: Trigger,
    },
}

impl Effect {
    /// Whether a card with this effect does what its [`Recipe`](crate::Recipe) says.
    #[inline]
    pub const fn is_composed(self) -> bool {
        matches!(self, Self::Composed { .. } | Self::Triggered { .. })
    }

    /// Whom its moment names for a card's steps, before anything is chosen.
    pub const fn known(self) -> Known {
        if let Self::Triggered { by } = self { by.known() } else { Known::NOTHING }
    }

    /// When a card with this effect is played.
    #[inline]
    pub const fn timing(self) -> Timing {
        self.spec().timing
    }

    /// What a card with this effect is to the turn.
    #[inline]
    pub const fn role(self) -> Role {
        self.spec().role
    }
}

/// As a rule file writes it: `Thief`, or `Bomb(reach: 2)`.
impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.parameter() {
            Some(Parameter { kind, value, .. }) => write!(f, "{}({}: {value})", self.name(), kind.key()),
            None => f.write_str(self.name()),
        }
    }
}
