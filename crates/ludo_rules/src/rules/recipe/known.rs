//! Whom a list of steps can speak of.

use super::{Amount, Choose, Condition, Step, Verb, Whom};

/// The pieces, the opponent and the number that a choice, a square or an event has named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Known {
    /// A piece of the player's.
    pub mine: bool,
    /// A piece of an opponent's.
    pub theirs: bool,
    /// An opponent.
    pub opponent: bool,
    /// A number.
    pub number: bool,
}

impl Known {
    /// What a card has before anything is chosen for it.
    pub const NOTHING: Self = Self { mine: false, theirs: false, opponent: false, number: false };
    /// What a square has: the piece that lands on it.
    pub const OWN_PIECE: Self = Self { mine: true, ..Self::NOTHING };

    /// All this, and what `choose` names. Choosing an opponent puts an event's opponent aside, with their piece.
    #[must_use]
    pub const fn with(self, choose: Choose) -> Self {
        match choose {
            Choose::Nothing => self,
            Choose::Mine => Self { mine: true, ..self },
            Choose::Opponent => Self { theirs: false, opponent: true, ..self },
            Choose::Theirs { .. } => Self { theirs: true, opponent: true, ..self },
            Choose::Both { .. } => Self { mine: true, theirs: true, opponent: true, ..self },
            Choose::MineAndNumber { .. } => Self { mine: true, number: true, ..self },
        }
    }

    /// Whether it has all that `step` is about.
    pub fn serves(self, step: Step) -> bool {
        let has_whom = match step.whom {
            Some(Whom::Mine) => self.mine,
            Some(Whom::Theirs) => self.theirs,
            Some(Whom::Opponent) => self.opponent,
            _ => step.verb != Verb::Swap || (self.mine && self.theirs),
        };
        let has_amount = match step.amount {
            Some(Amount::Chosen) => self.number,
            Some(Amount::TheirCoins) => self.opponent,
            _ => true,
        };
        let asks_about_mine = step
            .only_if
            .is_some_and(|it| matches!(it, Condition::Near(_)) || (it.is_about_a_piece() && !step.names_pieces()));
        has_whom && has_amount && (self.mine || !asks_about_mine)
    }
}
