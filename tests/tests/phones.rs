//! The phone's page in Chromium. The tests themselves are in `crates/ludo_net/page/tests`.

#![cfg(target_os = "linux")]

use std::{path::Path, process::Command};

use ludo_tests::program;

fn node(file: &str) -> Command {
    let mut node = Command::new("node");
    node.current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/ludo_net/page"))
        .arg(format!("tests/{file}"));
    node.env("LUDO_CLI", program("ludo-cli").get_program());
    node
}

fn passes(node: &mut Command) {
    let output = node.output().expect("Node is needed: `scripts/test` installs it");
    println!("{}{}", String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    assert!(output.status.success());
}

#[test]
fn phones_play_whole_games_against_a_server() {
    passes(&mut node("games.js"));
}

#[test]
fn each_way_of_choosing_works() {
    passes(&mut node("table.js"));
}

#[test]
fn a_seat_outlives_every_trouble() {
    passes(&mut node("troubles.js"));
}

#[test]
fn every_screen_fits_in_every_language() {
    passes(&mut node("looks.js"));
}
