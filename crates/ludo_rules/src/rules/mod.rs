//! Rule sets: their options and cards, and the files that describe them.

mod arms;
mod deck;
mod effect;
mod file;
mod needs;
mod option_value;
mod options;
mod problem;
mod recipe;
mod rule_option;
mod rule_set;
mod square_safety;
mod square_serde;
mod translations;
mod validate;

pub use deck::CardRules;
pub use effect::{Effect, EffectSpec, Parameter, ParameterKind, Role, TargetKind, Timing};
pub use file::{Heading, Neighbours, RuleError, RuleFile};
pub use option_value::{OptionChoice, OptionKind, OptionValue};
pub use options::{Home, Options, ThirdSix, Towers};
pub use problem::{Problem, Problems};
pub use recipe::{
    Amount, Choose, Condition, EventRule, Known, Recipe, Step, StepsError, Trigger, Verb, VerbSpec, Whom,
};
pub use rule_option::{OptionGroup, RuleOption};
pub use rule_set::{RuleSet, Rules};
pub use translations::Translations;
