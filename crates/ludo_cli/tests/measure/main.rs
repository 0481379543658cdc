//! The subcommands that let computers play: `arena`, `lab`, `bench` and `train`.

mod arena_and_lab;
mod bench_and_train;
mod outsiders;

use std::process::{Command, Output};

use serde_json::Value;

/// Where the program runs, with no rule files of the user's in sight.
const FOLDER: &str = env!("CARGO_TARGET_TMPDIR");

fn run(arguments: &str) -> Output {
    run_with(arguments.split(' '))
}

fn run_with<'a>(arguments: impl IntoIterator<Item = &'a str>) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ludo-cli"));
    command.args(arguments).current_dir(FOLDER).env("LUDO_HOME", FOLDER).output().unwrap()
}

#[track_caller]
fn printed(arguments: &str) -> String {
    let output = run(arguments);
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn json(arguments: &str) -> Value {
    serde_json::from_str(&printed(&format!("{arguments} --json"))).unwrap()
}

/// An object's keys, in alphabetical order.
fn keys(object: &Value) -> String {
    let mut keys: Vec<_> = object.as_object().unwrap().keys().map(String::as_str).collect();
    keys.sort_unstable();
    keys.join(" ")
}

#[track_caller]
fn assert_refused(output: &Output, cause: &str) {
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && output.stdout.is_empty(), "not refused for {cause}");
    assert!(error.contains(cause), "no `{cause}` in: {error}");
}
