//! The way out of a game that does not end.
//!
//! A mod can have a card that is always worth playing in place of a throw, or one that always sets everybody back. No
//! rule of thumb foresees them all. So once a game has gone on for very long, every computer just runs for the goal.

use ludo_rules::{Action, Direction};

/// Computers hurry once a game has had this many turns, counting every player's.
pub const HURRY_AFTER_TURNS: usize = 2_000;

/// A computer in a hurry makes one choice in this many at random, since some rules cannot be finished without a card.
pub(crate) const RANDOM_ONE_IN: usize = 10;

/// Whether a computer in a hurry leaves `action` out of its thoughts.
pub(crate) fn is_detour(action: Action) -> bool {
    matches!(action, Action::Play(_) | Action::Trade(_) | Action::Accept(_) | Action::Roll(Direction::Backward))
}
