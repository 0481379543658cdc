//! Whom a list of steps can speak of.

use super::{Amount, Choose, Condition, Step, Trigger, Verb, Whom};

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
    /// What has just happened.
    pub event: Option<Trigger>,
}

impl Known {
    /// What a card has before anything is chosen for it.
    pub const NOTHING: Self = Self { mine: false, theirs: false, opponent: false, number: false, event: None };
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

    /// What the steps have that `verb` leaves on a square: the piece that lands there, and any owner as the opponent.
    pub fn of_trap(verb: Verb) -> Self {
        Self { opponent: verb != Verb::Leave, ..Self::OWN_PIECE }
    }

    /// What the step at `index` has, if `steps` begin with this: a trap begins anew, and a proposal adds its choice.
    #[must_use]
    pub fn at_step(self, steps: &[Step], index: usize) -> Self {
        let before = &steps[..index.min(steps.len())];
        let known = before.iter().find(|step| step.verb.leaves_steps()).map_or(self, |step| Self::of_trap(step.verb));
        match before.iter().rposition(|step| step.verb.begins_branch() || step.verb.leaves_steps()) {
            Some(last) if steps[last].verb == Verb::May => known.with(Choose::of_proposal(&steps[last + 1..], known)),
            _ => known,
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
        let has_condition = match step.only_if {
            Some(Condition::Near(_)) => self.mine,
            Some(Condition::OpponentLeads | Condition::Against(_)) => self.opponent,
            _ => true,
        };
        has_whom && has_amount && has_condition && self.has_event_for(step.verb)
    }

    /// Whether `verb` has a meaning after what has happened.
    pub fn has_event_for(self, verb: Verb) -> bool {
        verb.needs_event().is_none_or(|event| self.event == Some(event))
    }
}
