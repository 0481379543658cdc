//! Rule files: what they mean, what is refused, and that whatever passes can be played.

mod errors;
mod inheritance;
mod manual;
mod playable;
mod random;
mod shipped;
mod writing;

use ludo_rules::RuleSet;

#[track_caller]
fn parse(text: &str) -> RuleSet {
    RuleSet::parse(text).unwrap_or_else(|error| panic!("{text}\n{}", error.report()))
}

fn shipped(name: &str) -> RuleSet {
    RuleSet::shipped(name).unwrap()
}
