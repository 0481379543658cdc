//! The seed that a computer player gets for `best`. The protocol states how it is made, so that must not change.

use ludo_rules::{Colour, PerColour, RuleSet, View};

/// Mixes `seed` with what `seat` sees. Asking twice then gives one answer, while the decisions of a
/// game are still independent of each other, and nothing that the seat cannot see has a say.
pub fn view_seed(seed: u64, rules: &RuleSet, seat: Colour, view: &View) -> u64 {
    fnv_1a(&encoding(seed, rules, seat, view))
}

fn encoding(seed: u64, rules: &RuleSet, seat: Colour, view: &View) -> String {
    let mut position = view.any_game(rules).position();
    position.hands = PerColour::from_fn(|colour| view.known_cards(colour));
    let mut choices: Vec<_> = view.actions(rules).iter().map(|action| action.notation(rules)).collect();
    choices.sort_unstable();
    format!("{seed} / {} / {seat}: {}", position.notation(rules), choices.join("; "))
}

/// The standard library's hasher is free to change between its releases.
fn fnv_1a(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

#[cfg(test)]
mod tests {
    use ludo_rules::Game;

    use super::*;

    #[test]
    fn the_seed_is_made_as_in_the_manuals_example() {
        let rules = RuleSet::shipped("extreme").unwrap();
        let position = "red rear front left T3 hand:bomb / blue rear front left T5 hand:queen,nope / turn red";
        let view = Game::parse(position, &rules).unwrap().view(&rules, Colour::Red);
        let text = encoding(7, &rules, Colour::Red, &view);
        let seed = view_seed(7, &rules, Colour::Red, &view);
        assert_eq!(seed, 0x3802_4926_5c73_d588);
        let manual = include_str!("../../../../docs/protocol.md");
        assert!(manual.contains(&format!("\n{text}\n")) && manual.contains(&format!("{seed:#x}")), "{text}");
    }
}
