//! What the commands answer.

use std::fs;

use ludo_tests::{Engine, Scenario};

use crate::{DIE, POSITION, assert_error, engine_at_a_choice};

#[test]
fn the_manuals_example_is_true() {
    let mut engine = Engine::start();
    let lines: Vec<_> = include_str!("../../../docs/protocol.md").lines().collect();
    let exchanges: Vec<_> = lines.windows(2).filter_map(|pair| Some((pair[0].strip_prefix("> ")?, pair[1]))).collect();
    assert!(exchanges.len() > 10);
    for (command, answer) in exchanges {
        assert_eq!(engine.ask(command), answer, "{command}");
    }
}

#[test]
fn every_scenario_can_be_played_from_its_rule_file() {
    let mut engine = Engine::start();
    for scenario in Scenario::all().iter().filter(|scenario| scenario.rules().is_ok()) {
        fs::write(engine.folder().join("scenario.ron"), scenario.rule_file()).unwrap();
        assert_eq!(engine.ask("rules scenario.ron"), "ok");
        for command in scenario.commands() {
            let answer = engine.ask(&command);
            assert!(answer.starts_with("ok "), "{command}: {answer}");
        }
    }
}

#[test]
fn a_command_that_needs_a_game_is_refused_before_there_is_one() {
    let mut engine = Engine::start();
    for command in ["do roll", "actions", "show", "best random"] {
        assert_error(&engine.ask(command), "no game");
    }
}

#[test]
fn an_error_names_its_cause_and_changes_nothing() {
    let mut engine = engine_at_a_choice();
    let state = |engine: &mut Engine| ["actions", "show", "best random"].map(|command| engine.ask(command));
    let before = state(&mut engine);
    for (command, cause) in [
        ("", "blank"),
        (" \t", "blank"),
        ("quit", "`quit` is not a command"),
        ("show me", "takes nothing"),
        ("actions now", "takes nothing"),
        ("do", "an action"),
        ("do move T3", "a place"),
        ("do move T3 T9", "not among the choices of red"),
        ("do move T3 T8 twice", "`twice`"),
        ("do move yard T0", "brings no piece from home"),
        ("do die 5", "not among the choices"),
        ("new", "a colour"),
        ("new red", "at least two"),
        ("new red,red", "twice"),
        ("position", "missing"),
        ("position red yard yard T3 T3 / blue yard yard yard yard / turn red", "tower"),
        ("rules", "needs the name"),
        ("rules extreem", "extreem"),
        ("rules missing.ron", "missing.ron"),
        ("seed", "whole number"),
        ("seed -1", "whole number"),
        ("seed 18446744073709551616", "whole number"),
        ("best", "not a level"),
        ("best genius", "`genius` is not a level"),
    ] {
        assert_error(&engine.ask(command), cause);
        assert_eq!(state(&mut engine), before, "{command}");
    }
    assert_eq!(engine.ask(format!("position {POSITION}")), DIE, "the rules are still classic");
}

#[test]
fn rules_are_for_the_next_game_and_the_current_one_keeps_its_own() {
    let mut engine = engine_at_a_choice();
    assert_eq!(engine.ask("rules extreme"), "ok");
    assert_eq!(engine.ask("do move T3 T8"), DIE);
    assert_eq!(engine.ask("show"), "ok red yard yard T8 T17 / yellow yard yard yard yard / turn yellow");
    assert_eq!(engine.ask("new blue,green"), DIE);
    assert_eq!(engine.ask("show"), "ok green rear front left right / blue rear front left right / turn green");
}

#[test]
fn a_rule_file_may_have_spaces_in_its_path() {
    let mut engine = Engine::start();
    let path = engine.folder().join("our  house rules på hytta.ron");
    fs::write(&path, r#"(base: "quick")"#).unwrap();
    assert_eq!(engine.ask(format!("rules {}", path.display())), "ok");
    engine.ask("new red,blue");
    assert_eq!(engine.ask("show"), "ok red yard yard yard T0 / blue yard yard yard T39 / turn red");
}

#[test]
fn a_broken_rule_file_gets_one_line_with_the_place() {
    let mut engine = Engine::start();
    fs::write(engine.folder().join("broken.ron"), "(\n  bsae: \"quick\",\n)").unwrap();
    let answer = engine.ask("rules broken.ron");
    assert_error(&answer, "broken.ron:2:3");
    assert_error(&answer, "`base`");
    assert_eq!(engine.finish(b""), "");
}

#[test]
fn a_game_that_is_over_gives_its_ranking() {
    let mut engine = Engine::start();
    engine.ask("position red yard yard yard T3 / yellow L5 goal goal goal / turn yellow");
    assert_eq!(engine.ask("do die 1"), "ok over: yellow red");
    assert_eq!(engine.ask("actions"), "ok over: yellow red");
    assert!(engine.ask("show").ends_with(" / finished yellow,red"));
    assert_error(&engine.ask("do die 1"), "the game is over");
    assert_error(&engine.ask("best random"), "no player is to decide");
}
