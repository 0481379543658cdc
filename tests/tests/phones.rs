//! The phone's page in Chromium. The tests themselves are in `crates/ludo_net/page/tests`.

#![cfg(target_os = "linux")]

use std::{fs, path::Path, process::Command, thread, time::Duration};

use ludo_tests::{
    program,
    window::{Display, Window},
};
use tempfile::tempdir;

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
fn nobody_holds_a_table_hostage() {
    passes(&mut node("seats.js"));
}

#[test]
fn every_screen_fits_in_every_language() {
    passes(&mut node("looks.js"));
}

/// A game of `extreme-party` that the real window hosts, with `phones` in those seats. Any other human presses Space.
fn party(seats: &str, phones: &[&str], settings: &str) {
    let (display, home) = (Display::new(800, 600), tempdir().unwrap());
    fs::write(home.path().join("settings.ron"), format!("(version: 1, data: ({settings}))")).unwrap();
    let mut game = program("ludo");
    game.args(["--host", "--listen", "127.0.0.1:0", "--name", "phone.test", "--speed", "instant"]);
    let mut window =
        Window::open(&display, game.args(["--rules", "extreme-party", "--seed", "3", "--seats", seats]), home.path());
    window.focus();
    let (mut guests, all_have_sat) = (node("party.js"), home.path().join("all have sat"));
    guests.arg(window.printed_line().trim_start_matches("join: ")).arg(&all_have_sat).args(phones);
    let guests = thread::spawn(move || passes(&mut guests));
    let has_own_player = seats.matches("human").count() > phones.len();
    while !guests.is_finished() {
        assert!(window.watch(Duration::from_millis(300)), "the window has gone: {:#?}", window.remarks);
        // Space is also "Play now", on the sheet with the code.
        if has_own_player
            && all_have_sat.exists()
            && ["Table Phones", "Table None"].contains(&window.screen.page.as_str())
        {
            display.input("key space");
        }
    }
    guests.join().unwrap();
    window.until_page("Table Result");
}

#[test]
fn two_phones_play_a_whole_game_at_the_windows_table() {
    party("human,-,human,-", &["red", "yellow"], "ring: Seconds(120), move_window: 120");
}

#[test]
#[ignore = "with a player at the window, every throw waits out its time for answers"]
fn three_phones_and_the_window_play_a_whole_game() {
    party("human,human,human,human", &["green", "yellow", "blue"], "");
}
