//! Lines as programs really send them, and as they should not.

use std::{io::Write, process::Stdio};

use ludo_tests::{Engine, Scenario, program, random};
use rand::{RngExt, seq::IndexedRandom};

use crate::{DIE, POSITION, assert_error, engine_at_a_choice};

#[test]
fn a_byte_order_mark_crlf_extra_spaces_and_a_missing_last_newline_do_no_harm() {
    let answers = Engine::start().finish("\u{feff}seed 1\r\n  new\tred, blue \r\nactions".as_bytes());
    assert_eq!(answers, format!("ok\n{DIE}\n{DIE}\n"));
}

#[test]
fn no_input_gets_no_answer() {
    assert_eq!(Engine::start().finish(b""), "");
}

#[test]
fn a_line_that_is_not_utf8_is_one_error() {
    let mut engine = engine_at_a_choice();
    assert_error(&engine.ask(b"do \xff\xfe"), "not UTF-8");
    assert_eq!(engine.ask("show"), format!("ok {POSITION}"));
}

#[test]
fn a_line_may_have_64_kib_and_a_longer_one_is_one_error() {
    const LIMIT: usize = 64 * 1024;
    let mut engine = engine_at_a_choice();
    let padded = |length: usize| "show".to_owned() + &" ".repeat(length - 4);
    for ending in ["", "\r"] {
        for length in (LIMIT + 1..LIMIT + 8).chain([100 * LIMIT]) {
            assert_error(&engine.ask(padded(length) + ending), "longer than 65536 bytes");
            assert_eq!(engine.ask(padded(LIMIT) + ending), format!("ok {POSITION}"));
        }
    }
    assert_eq!(engine.finish(padded(2 * LIMIT).as_bytes()).lines().count(), 1);
}

#[test]
fn it_stops_quietly_when_nobody_reads() {
    let (reader, writer) = std::io::pipe().unwrap();
    let mut command = program("ludo-cli");
    let mut child = command.arg("engine").stdin(Stdio::piped()).stdout(writer).stderr(Stdio::piped()).spawn().unwrap();
    drop(reader);
    child.stdin.as_mut().unwrap().write_all(b"new red,blue\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_damaged_command_gets_one_line_and_an_error_changes_nothing() {
    let scenarios = Scenario::all();
    let extras = ["rules extreme", "seed 7", "best easy"].map(String::from);
    let samples: Vec<_> = scenarios.iter().flat_map(Scenario::commands).chain(extras.clone()).collect();
    let mut engine = Engine::start();
    let state = |engine: &mut Engine| [engine.ask("actions"), engine.ask("show")];
    for mut random in random::cases(150) {
        let scenario = scenarios.choose(&mut random).unwrap();
        std::fs::write(engine.folder().join("scenario.ron"), scenario.rule_file()).unwrap();
        engine.ask("rules scenario.ron");
        for command in scenario.commands() {
            let before = state(&mut engine);
            let sample = if random.random_ratio(1, 5) { extras.choose(&mut random).unwrap() } else { &command };
            let mut line = random::damage(sample, &samples, &mut random);
            line.retain(|&byte| byte != b'\n');
            let answer = engine.ask(&line);
            assert!(!answer.contains(|letter: char| letter.is_control() || letter == '\u{2028}'), "{answer:?}");
            if answer.split(' ').next() != Some("ok") {
                assert!(answer.starts_with("error "), "{answer}");
                assert_eq!(state(&mut engine), before, "{}", line.escape_ascii());
            }
            engine.ask(command);
        }
    }
    assert_eq!(engine.finish(b""), "");
}
