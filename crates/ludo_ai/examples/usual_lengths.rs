//! Prints the rows of the table behind `Length::usual`.

use ludo_ai::Length;
use ludo_rules::RuleSet;

/// Enough to come within a few per cent.
const GAMES: u32 = 500;

fn main() {
    for name in RuleSet::shipped_names() {
        let rules = RuleSet::shipped(name).expect("it is shipped");
        let lengths = (2..=4).filter_map(|players| Length::measure(&rules, players, GAMES, 0));
        println!("    ({name:?}, &{:?}),", lengths.map(|length| (length.throws, length.minutes)).collect::<Vec<_>>());
    }
}
