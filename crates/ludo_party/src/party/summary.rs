//! What tells a table from others in a list.

use ludo_rules::ColourSet;
use ludo_table::Seats;
use serde::{Deserialize, Serialize};

use super::Driver;

/// What tells a table from others. It is stored beside the game, so that a list need not read that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableSummary {
    /// The name of its rule set, as the rule file has it.
    pub rules: String,
    /// Who plays.
    pub seats: Seats,
    /// The seats that wait for a guest.
    pub free: ColourSet,
    /// Whether its game has begun.
    pub has_begun: bool,
    /// Whether it has a result.
    pub is_over: bool,
}

impl TableSummary {
    /// That of a table which is open to guests.
    pub fn of(driver: &Driver) -> Option<Self> {
        let list = driver.guest_list()?;
        let record = driver.host().record();
        Some(Self {
            rules: record.rules().rules().name.clone(),
            seats: record.seats().clone(),
            free: list.free(),
            has_begun: list.has_begun,
            is_over: record.result().is_some(),
        })
    }
}
