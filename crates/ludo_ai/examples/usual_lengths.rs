//! Prints the rows of the table behind `Length::usual`.

use ludo_ai::Length;
use ludo_rules::{Colour, RuleSet};

/// Enough to come within a few per cent.
const GAMES: u32 = 500;

fn main() {
    for name in RuleSet::shipped_names() {
        let rules = RuleSet::shipped(name).expect("it is shipped");
        let lengths = (2..=Colour::COUNT).map(|players| Length::measure(&rules, players, GAMES, 0));
        let pairs = lengths.map(|length| length.map_or((0, 0), |length| (length.throws, length.minutes)));
        println!("    ({name:?}, {:?}),", pairs.collect::<Vec<_>>());
    }
}
