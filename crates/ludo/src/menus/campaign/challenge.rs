//! Who is about to play which rival.

use bevy::prelude::*;
use ludo_ai::Creature;
use ludo_table::{Occasion, Seat, Seats};

use crate::{play::launch::Launch, system::storage::CurrentStatistics};

#[derive(Resource, Clone, PartialEq)]
pub struct Challenge {
    /// Empty until somebody has a profile.
    pub name: String,
    pub rival: Creature,
}

impl Default for Challenge {
    fn default() -> Self {
        Self { name: String::new(), rival: Creature::ALL[0] }
    }
}

impl Challenge {
    /// The person with this `name`, against the weakest rival that they have not beaten.
    pub fn next_for(name: &str, statistics: &CurrentStatistics) -> Self {
        let strongest = Creature::ALL[Creature::ALL.len() - 1];
        Self { name: name.into(), rival: statistics.next_rival(name).unwrap_or(strongest) }
    }

    pub fn launch(&self) -> Launch {
        Launch::Occasion(Occasion::Rival(self.rival), Seats::duel(Seat::named(&self.name), self.rival))
    }
}
