//! Rule sets: their options and cards, and the files that describe them.

mod deck;
mod options;
mod rule_set;

pub use deck::{CardRules, Effect, Timing};
pub use options::{Home, Options, ThirdSix, Towers};
pub use rule_set::{RuleSet, Rules};
