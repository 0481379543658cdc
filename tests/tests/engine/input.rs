//! Lines as programs really send them, and as they should not.

use std::{io::Write, process::Stdio};

use ludo_tests::{Engine, program};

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
    command.env("LUDO_HOME", env!("CARGO_TARGET_TMPDIR"));
    let mut child = command.arg("engine").stdin(Stdio::piped()).stdout(writer).stderr(Stdio::piped()).spawn().unwrap();
    drop(reader);
    child.stdin.as_mut().unwrap().write_all(b"new red,blue\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
