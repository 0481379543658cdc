//! Damaged positions and actions are read or refused, and never cause a panic.

use ludo_rules::{Action, Game, RuleSet};
use ludo_tests::{
    Scenario,
    random::{self, Random},
};
use rand::seq::IndexedRandom;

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
    let (mut readable, mut refused) = (0, 0);
    for mut random in random::cases(20_000) {
        let (rules, text) = samples.choose(&mut random).unwrap();
        let damaged = random::damage(text, &texts, &mut random);
        *if read(rules, &String::from_utf8_lossy(&damaged), &mut random) { &mut readable } else { &mut refused } += 1;
    }
    assert!(readable > 100 && refused > 100, "{readable} were read and {refused} refused");
}

fn assert_is_a_short_line(error: &impl ToString) {
    let reason = error.to_string();
    assert!(reason.len() < 500 && !reason.contains(char::is_control), "{reason:?}");
}

#[test]
fn a_damaged_position_is_refused_or_playable() {
    mutate("position ", |rules, text, random| {
        let Ok(mut game) = Game::parse(text, rules).inspect_err(assert_is_a_short_line) else { return false };
        assert_eq!(Game::parse(&game.position().notation(rules), rules), Ok(game), "{text}");
        for _ in 0..30 {
            match random::action(rules, &game, random) {
                Some(action) => game.apply(rules, action, &mut ()).unwrap(),
                None => assert!(game.result().is_some(), "{text}"),
            }
        }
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
