//! The figures by which two rule sets are compared.

use ludo_ai::{Estimate, Report};

use crate::measure::Unit;

pub struct Figure {
    /// Its name in JSON.
    pub key: &'static str,
    pub label: &'static str,
    pub unit: Unit,
    pub of: fn(&Report) -> Estimate,
}

impl Figure {
    pub fn difference(&self, report: &Report, against: &Report) -> Estimate {
        (self.of)(report).minus((self.of)(against))
    }
}

pub const FIGURES: [Figure; 5] = [
    Figure { key: "throws", label: "throws", unit: Unit::Number(0), of: |report| report.throws.mean },
    Figure { key: "minutes", label: "minutes, estimated", unit: Unit::Number(1), of: |report| report.minutes.mean },
    Figure { key: "captures", label: "captures", unit: Unit::Number(1), of: |report| report.captures },
    Figure {
        key: "first_player_advantage",
        label: "first player's advantage",
        unit: Unit::Points,
        of: |report| report.first_player_advantage,
    },
    Figure { key: "skill", label: "strong player's wins", unit: Unit::Percent, of: |report| report.skill.wins },
];
