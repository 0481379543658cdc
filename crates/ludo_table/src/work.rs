//! Work that a host hands out, since it has no dice or threads of its own to do it with.

use std::sync::Arc;

use ludo_ai::{Computer, Level, Trained};
use ludo_rules::{Action, Colour, RuleSet, View};

use crate::Ticket;

/// A throw, a draw or a theft that is due. The answer goes to [`Host::chance`](crate::Host::chance).
#[derive(Clone, Copy)]
pub struct PendingChance {
    /// The decision.
    pub ticket: Ticket,
    pub(crate) in_store: Action,
}

impl PendingChance {
    /// What the seed, or a lesson, has in store.
    pub fn decide(self) -> Action {
        self.in_store
    }
}

/// A computer's decision. The answer goes to [`Host::computer_chose`](crate::Host::computer_chose).
pub struct Thought {
    /// The decision.
    pub ticket: Ticket,
    /// Who thinks.
    pub seat: Colour,
    /// What the computer has learned of these rules, for whoever has the files to fill in.
    pub trained: Option<Arc<Trained>>,
    pub(crate) computer: Computer<'static>,
    /// What is played.
    pub rules: Arc<RuleSet>,
    pub(crate) view: View,
    /// The game's seed, and so all dice to come, can be worked out from it. It never leaves this type.
    pub(crate) seed: u64,
}

impl Thought {
    /// Thinks, from the seat's view alone. It can take a good part of a second.
    pub fn think(&self) -> Action {
        self.computer.with(self.trained.as_deref()).choose(&self.rules, &self.view, self.seed).unwrap_or(Action::Pass)
    }

    /// Whether thinking takes a network.
    pub fn needs_network(&self) -> bool {
        self.computer.level() > Level::Medium
    }

    /// Chooses with no search. Only a computer that would have searched may choose otherwise than by thinking.
    pub fn think_quickly(&self) -> Action {
        let computer = if self.needs_network() { Level::Medium.into() } else { self.computer };
        computer.choose(&self.rules, &self.view, self.seed).unwrap_or(Action::Pass)
    }
}
