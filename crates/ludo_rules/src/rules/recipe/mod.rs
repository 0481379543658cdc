//! Composed cards: what is chosen, and a bounded list of steps. They are data, with no loop and no variable.

mod step;

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};
pub(crate) use step::listed;
pub use step::{Amount, Step, Verb, VerbSpec, Whom};
use thiserror::Error;

/// What a card with [`Effect::Composed`](crate::Effect::Composed) does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Recipe {
    /// What its player chooses in playing it.
    pub choose: Choose,
    /// What then happens, in order.
    pub steps: Vec<Step>,
}

/// What the player of a composed card chooses. All such pieces are on the track.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Choose {
    /// Nothing.
    #[default]
    Nothing,
    /// A piece of their own, which may also be in its lane.
    Mine,
    /// An opponent.
    Opponent,
    /// An opponent's piece.
    Theirs {
        /// How many cells it may be from one of the player's.
        within: u8,
    },
    /// A piece of their own, and an opponent's.
    Both {
        /// How many cells they may be apart.
        within: u8,
    },
    /// A piece of their own, and a number from 1.
    MineAndNumber {
        /// The highest number.
        up_to: u8,
    },
}

/// What is wrong with a list of steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[expect(missing_docs, reason = "each variant's message is its doc")]
pub enum StepsError {
    #[error("there must be 1 to {} steps", Step::MOST)]
    Count,
    #[error("`{0}` does not have what its verb asks for")]
    Malformed(Step),
    #[error("`{0}` is about something that is not chosen")]
    NotChosen(Step),
    #[error("the number in `{0}` is out of range")]
    Choice(Choose),
    #[error("`{0}` needs a deck, but there are no cards")]
    NoDeck(Step),
    #[error("`Jailbreak` needs a prison, but homes are yards")]
    NoPrison,
    #[error("`steps` and `effect: Composed` go together, and neither alone")]
    Mismatch,
}

impl Choose {
    /// The reach that covers the whole board.
    pub const ANYWHERE: u8 = 14;
    /// Each kind, with its usual number.
    pub const ALL: &[Self] = &[
        Self::Nothing,
        Self::Mine,
        Self::Opponent,
        Self::Theirs { within: Self::ANYWHERE },
        Self::Both { within: Self::ANYWHERE },
        Self::MineAndNumber { up_to: 3 },
    ];

    /// The least that gives `steps` all that they are about, if any does.
    pub fn needed_by(steps: &[Step]) -> Option<Self> {
        Self::ALL.iter().copied().find(|choose| steps.iter().all(|&step| choose.serves(step)))
    }

    fn serves(self, step: Step) -> bool {
        let has_mine = matches!(self, Self::Mine | Self::Both { .. } | Self::MineAndNumber { .. });
        let has_theirs = matches!(self, Self::Theirs { .. } | Self::Both { .. });
        let has_whom = match step.whom {
            Some(Whom::Mine) => has_mine,
            Some(Whom::Theirs) => has_theirs,
            Some(Whom::Opponent) => has_theirs || self == Self::Opponent,
            _ => step.verb != Verb::Swap || (has_mine && has_theirs),
        };
        has_whom && (step.amount != Some(Amount::Chosen) || matches!(self, Self::MineAndNumber { .. }))
    }

    /// Its number, if it has one, with that number's name in rule files and its range.
    pub fn number_mut(&mut self) -> Option<(&'static str, &mut u8, RangeInclusive<u8>)> {
        match self {
            Self::Theirs { within } | Self::Both { within } => Some(("within", within, 0..=Self::ANYWHERE)),
            Self::MineAndNumber { up_to } => Some(("up_to", up_to, 1..=6)),
            Self::Nothing | Self::Mine | Self::Opponent => None,
        }
    }

    /// Its word in rule files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Nothing => "Nothing",
            Self::Mine => "Mine",
            Self::Opponent => "Opponent",
            Self::Theirs { .. } => "Theirs",
            Self::Both { .. } => "Both",
            Self::MineAndNumber { .. } => "MineAndNumber",
        }
    }

    /// The most ways in which it can be chosen, where each player has so many `pieces` and `opponents`.
    pub(crate) const fn most_ways(self, pieces: usize, opponents: usize) -> usize {
        match self {
            Self::Nothing => 1,
            Self::Mine => pieces,
            Self::Opponent => opponents,
            Self::Theirs { .. } => opponents * pieces,
            Self::Both { .. } => pieces * opponents * pieces,
            Self::MineAndNumber { up_to } => pieces * up_to as usize,
        }
    }

    /// What is wrong with `steps` after this choice, if anything. A square chooses the piece that lands on it.
    pub(super) fn check(mut self, steps: &[Step]) -> Option<StepsError> {
        if !(1..=Step::MOST).contains(&steps.len()) {
            return Some(StepsError::Count);
        } else if self.number_mut().is_some_and(|(_, number, range)| !range.contains(number)) {
            return Some(StepsError::Choice(self));
        }
        let malformed = steps.iter().copied().find(|step| !step.is_well_formed()).map(StepsError::Malformed);
        malformed.or_else(|| steps.iter().copied().find(|&step| !self.serves(step)).map(StepsError::NotChosen))
    }
}

/// As a rule file writes it: `Mine`, or `Theirs(within: 3)`.
impl fmt::Display for Choose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match { *self }.number_mut() {
            Some((key, number, _)) => write!(f, "{}({key}: {number})", self.name()),
            None => f.write_str(self.name()),
        }
    }
}

impl Recipe {
    /// A recipe that chooses no more than `steps` need.
    pub fn new(steps: Vec<Step>) -> Self {
        Self { choose: Choose::needed_by(&steps).unwrap_or_default(), steps }
    }
}
