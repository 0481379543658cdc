//! Lines sent to the built `ludo-cli engine`.

use ludo_tests::{Engine, Scenario};
use rand::{RngExt, seq::IndexedRandom};

use crate::{assert_is_a_short_line, damage, fuzz};

#[test]
fn a_damaged_command_gets_one_line_and_an_error_changes_nothing() {
    let scenarios = Scenario::all();
    let extras = ["rules extreme", "seed 7", "best easy"].map(String::from);
    let samples: Vec<_> = scenarios.iter().flat_map(Scenario::commands).chain(extras.clone()).collect();
    let mut engine = Engine::start();
    let state = |engine: &mut Engine| [engine.ask("actions"), engine.ask("show")];
    // What is left of a scenario, which is played between the damaged lines so that they meet every phase.
    let mut script = Vec::new().into_iter();
    fuzz(1500, |random| {
        if script.len() == 0 {
            let scenario = scenarios.choose(random).unwrap();
            std::fs::write(engine.folder().join("scenario.ron"), scenario.rule_file()).unwrap();
            engine.ask("rules scenario.ron");
            script = scenario.commands().into_iter();
        }
        let command = script.next().unwrap_or_else(|| "show".into());
        let sample = if random.random_ratio(1, 5) { extras.choose(random).unwrap() } else { &command };
        let mut line = damage::line(sample, &samples, random);
        line.retain(|&byte| byte != b'\n');

        let before = state(&mut engine);
        let answer = engine.ask(&line);
        assert!(!answer.contains(|letter: char| letter.is_control() || letter == '\u{2028}'), "{answer:?}");
        let is_read = answer.split(' ').next() == Some("ok");
        if !is_read {
            assert!(answer.starts_with("error "), "{answer}");
            assert_is_a_short_line(&answer);
            assert_eq!(state(&mut engine), before, "{}", line.escape_ascii());
        }
        engine.ask(command);
        is_read
    });
    assert_eq!(engine.finish(b""), "");
}
