//! The figures by which two rule sets are compared.

use ludo_ai::{Estimate, Report};

use crate::measure::FigureUnit;

pub struct Figure {
    /// Its name in JSON.
    pub key: &'static str,
    pub label: &'static str,
    pub unit: FigureUnit,
    pub of: fn(&Report) -> Estimate,
}

impl Figure {
    pub fn difference(&self, report: &Report, against: &Report) -> Estimate {
        (self.of)(report).minus((self.of)(against))
    }
}

pub const FIGURES: [Figure; 5] = [
    Figure { key: "throws", label: "throws", unit: FigureUnit::Number(0), of: |report| report.throws.mean },
    Figure {
        key: "minutes",
        label: "minutes, estimated",
        unit: FigureUnit::Number(1),
        of: |report| report.minutes.mean,
    },
    Figure { key: "captures", label: "captures", unit: FigureUnit::Number(1), of: |report| report.captures },
    Figure {
        key: "first_player_advantage",
        label: "first player's advantage",
        unit: FigureUnit::Points,
        of: |report| report.first_player_advantage,
    },
    Figure { key: "skill", label: "strong player's wins", unit: FigureUnit::Percent, of: |report| report.skill.wins },
];
