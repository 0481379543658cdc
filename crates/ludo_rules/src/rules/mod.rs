//! Rule sets: their options and cards, and the files that describe them.

mod deck;
mod effect;
mod file;
mod ground;
mod needs;
mod option_spec;
mod options;
mod problem;
mod recipe;
mod rule_set;
mod square_word;
mod translations;
mod validate;

pub use deck::CardRules;
pub use effect::{Aim, Effect, EffectSpec, Parameter, Role, Timing};
pub use file::{Heading, Neighbours, RuleError, RuleFile};
pub use option_spec::{OptionGroup, OptionKind, OptionSpec, OptionValue};
pub use options::{Home, Options, ThirdSix, Towers};
pub use problem::{Problem, Problems};
pub use recipe::{Amount, Choose, Recipe, Step, StepsError, Verb, VerbSpec, Whom};
pub use rule_set::{RuleSet, Rules};
pub use translations::Translations;
