//! Rule sets: their options and cards, and the files that describe them.

mod deck;
mod file;
mod option_spec;
mod options;
mod parameter;
mod problem;
mod rule_set;
mod square_word;
mod validate;

pub use deck::{CardRules, Effect, Timing};
pub use file::{Heading, Neighbours, RuleError, RuleFile};
pub use option_spec::{OptionGroup, OptionKind, OptionSpec, OptionValue};
pub use options::{Home, Options, ThirdSix, Towers};
pub use parameter::Parameter;
pub use problem::{Problem, Problems};
pub use rule_set::{RuleSet, Rules};
