//! Composed cards, squares and events: what is chosen, and a bounded list of steps. They are data, with no loop.

mod condition;
mod known;
mod step;
mod trigger;
mod verb;
mod worth;

use std::{fmt, ops::RangeInclusive};

pub use condition::Condition;
pub use known::Known;
use serde::{Deserialize, Serialize};
pub(crate) use step::listed;
pub use step::{Amount, Step, Whom};
use thiserror::Error;
pub use trigger::{EventRule, Trigger};
pub use verb::{Verb, VerbSpec};

/// What a [composed](crate::Effect::is_composed) card does.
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
    #[error("`{0}` needs an opponent or a choice that this square or trap does not give")]
    NotOnSquare(Step),
    #[error("`{0}` needs a piece, an opponent or a choice that this event does not give")]
    NotInEvent(Step),
    #[error("`{0}` has a meaning only in the event `{1}`")]
    NeedsEvent(Step, Trigger),
    #[error("`{0}` needs a goal, but this board has none")]
    NoGoal(Step),
    #[error("`{0}` is about a square that this board does not have")]
    NoSquare(Step),
    #[error("the number in `{0}` is out of range")]
    Choice(Choose),
    #[error("`{0}` needs a deck, but there are no cards")]
    NoDeck(Step),
    #[error("`Jailbreak` needs a prison, but homes are yards")]
    NoPrison,
    #[error("`steps` and `effect: Composed` go together, and neither alone")]
    Mismatch,
    #[error("`{0:?}` needs a step of its own right after it")]
    NothingFollows(Verb),
    #[error("what is left on a square cannot leave anything itself")]
    LeavesTwice,
    #[error("`ThrowAgain` needs the player's own turn, but a piece is captured in another's")]
    NotOwnTurn,
    #[error("`{0}` needs rules in which a roll is one move")]
    NeedsOneMove(Step),
    #[error("the number in `{0}` is out of range")]
    Trigger(Trigger),
}

impl StepsError {
    /// The one step that is at fault, if one is.
    pub fn step(self) -> Option<Step> {
        match self {
            Self::Malformed(step)
            | Self::NotChosen(step)
            | Self::NotOnSquare(step)
            | Self::NotInEvent(step)
            | Self::NeedsEvent(step, _)
            | Self::NoGoal(step)
            | Self::NoSquare(step)
            | Self::NoDeck(step)
            | Self::NeedsOneMove(step) => Some(step),
            _ => None,
        }
    }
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

    /// The least that gives `steps` all that they are about beyond what is `known`, if any does. A proposal or a
    /// trap among them has a choice of its own.
    pub fn needed_by(steps: &[Step], known: Known) -> Option<Self> {
        let unasked = Step::split_at_trap(steps).0.iter().scan(false, |is_proposed, step| {
            *is_proposed = if step.verb.begins_branch() { step.verb == Verb::May } else { *is_proposed };
            Some((!*is_proposed && known.has_event_for(step.verb)).then_some(*step))
        });
        Self::ALL.iter().copied().find(|&choose| unasked.clone().flatten().all(|step| known.with(choose).serves(step)))
    }

    /// What is chosen for a proposal, which the `rest` of its list follows.
    pub fn of_proposal(rest: &[Step], known: Known) -> Self {
        Self::needed_by(Step::before_branch(rest), known).unwrap_or_default()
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

    /// What is wrong with `steps` after this choice and with what is `known`, if anything. A step about anybody
    /// else gets the error `unknown`.
    pub(super) fn check(mut self, steps: &[Step], known: Known, unknown: fn(Step) -> StepsError) -> Option<StepsError> {
        if !(1..=Step::MOST).contains(&steps.len()) {
            return Some(StepsError::Count);
        } else if self.number_mut().is_some_and(|(_, number, range)| !range.contains(number)) {
            return Some(StepsError::Choice(self));
        } else if let Some(&malformed) = steps.iter().find(|step| !step.is_well_formed()) {
            return Some(StepsError::Malformed(malformed));
        }
        let (at_once, left) = Step::split_at_trap(steps);
        if left.iter().any(|step| step.verb.leaves_steps()) {
            return Some(StepsError::LeavesTwice);
        }
        steps.iter().enumerate().find_map(|(index, &step)| {
            let rest = &steps[index + 1..];
            let known = known.with(self).at_step(steps, index);
            match step.verb {
                Verb::Pay | Verb::May if Step::before_branch(rest).is_empty() => {
                    Some(StepsError::NothingFollows(step.verb))
                }
                Verb::Leave | Verb::Ambush | Verb::Then | Verb::Else if rest.is_empty() => {
                    Some(StepsError::NothingFollows(step.verb))
                }
                verb if !known.has_event_for(verb) => {
                    verb.needs_event().map(|event| StepsError::NeedsEvent(step, event))
                }
                _ if known.serves(step) => None,
                _ if index < at_once.len() => Some(unknown(step)),
                _ => Some(StepsError::NotOnSquare(step)),
            }
        })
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
    /// A recipe that chooses no more than `steps` need beyond what is `known`.
    pub fn new(steps: Vec<Step>, known: Known) -> Self {
        Self { choose: Choose::needed_by(&steps, known).unwrap_or_default(), steps }
    }
}
