//! Counting the rounds of a game, in each of which every player has a turn.

use serde::{Deserialize, Serialize};

use crate::Colour;

/// How far a game has come, under rules that [count rounds](crate::RuleSet::counts_rounds).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RoundCount {
    /// The round's number, from 1.
    pub number: u16,
    /// Who had the game's first turn. A round begins whenever play comes to that seat, or passes it.
    pub opener: Colour,
    /// Whether the turn at hand is the round's first.
    pub is_new: bool,
}

impl RoundCount {
    /// The first round, which `opener` begins.
    pub const fn first(opener: Colour) -> Self {
        Self { number: 1, opener, is_new: true }
    }

    /// Whether a round ends as play goes from `player` to `next`.
    pub(crate) fn ends_between(self, player: Colour, next: Colour) -> bool {
        let seats_skipped = |to: Colour| (to.index() + Colour::COUNT - 1 - player.index()) % Colour::COUNT;
        seats_skipped(self.opener) <= seats_skipped(next)
    }
}
