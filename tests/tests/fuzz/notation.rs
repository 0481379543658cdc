//! Positions and actions.

use ludo_rules::{Action, Game, RuleSet};
use ludo_tests::{Scenario, random::Random};
use rand::seq::IndexedRandom;

use crate::{assert_is_a_short_line, assert_playable, damage, fuzz};

/// Hands `read` damaged copies of what the scenarios say after `command`. It tells if it could read one.
fn mutate(command: &str, mut read: impl FnMut(&RuleSet, &str, &mut Random) -> bool) {
    let mut samples = Vec::new();
    for scenario in Scenario::all() {
        let texts = scenario.commands().into_iter().filter_map(|line| Some(line.strip_prefix(command)?.to_owned()));
        if let Ok(rules) = scenario.rules() {
            samples.extend(texts.map(|text| (rules.clone(), text)));
        }
    }
    let texts: Vec<_> = samples.iter().map(|(_, text)| text.clone()).collect();
    fuzz(20_000, |random| {
        let (rules, text) = samples.choose(random).unwrap();
        read(rules, &String::from_utf8_lossy(&damage::line(text, &texts, random)), random)
    });
}

#[test]
fn a_damaged_position_is_refused_or_playable() {
    mutate("position ", |rules, text, random| {
        let Ok(game) = Game::parse(text, rules).inspect_err(assert_is_a_short_line) else { return false };
        assert_eq!(Game::parse(&game.position().notation(rules), rules), Ok(game), "{text}");
        assert_playable(rules, game, 30, random);
        true
    });
}

#[test]
fn a_damaged_action_is_refused_or_can_be_written_again() {
    mutate("do ", |rules, text, _| {
        let Ok(action) = Action::parse(text, rules).inspect_err(assert_is_a_short_line) else { return false };
        assert_eq!(Action::parse(&action.notation(rules), rules), Ok(action), "{text}");
        true
    });
}
