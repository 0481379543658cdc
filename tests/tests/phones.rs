//! The phone's page in Chromium. The tests themselves are in `crates/ludo_web/page/tests`.

#![cfg(target_os = "linux")]

use std::{
    fs,
    net::TcpStream,
    path::Path,
    process::Command,
    thread::{self, JoinHandle},
    time::Duration,
};

use ludo_store::{Folder, Saves};
use ludo_tests::{
    page::{node, passes},
    program,
    window::{Display, Window},
};
use tempfile::tempdir;

#[test]
fn phones_play_whole_games_against_a_server() {
    passes(&mut node("games.js"));
}

#[test]
fn each_way_of_choosing_works() {
    passes(&mut node("table.js"));
}

#[test]
fn a_turn_takes_two_taps_and_one_with_an_only_move() {
    passes(&mut node("taps.js"));
}

#[test]
fn the_door_and_the_lobby_explain_themselves() {
    passes(&mut node("welcome.js"));
}

#[test]
fn phones_sound_and_react() {
    passes(&mut node("reactions.js"));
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

/// The real window, with the flags that a phone needs to reach it.
fn game() -> Command {
    let mut game = program("ludo");
    game.args(["--listen", "127.0.0.1:0", "--name", "phone.test", "--speed", "instant"]);
    game
}

/// Has the window host `extreme-party` for these `seats`, and gives its link.
fn host<'a>(display: &'a Display, home: &Path, seats: &str) -> (Window<'a>, String) {
    let flags = ["--host", "--rules", "extreme-party", "--seed", "3", "--seats", seats];
    let mut window = Window::open(display, game().args(flags), home);
    window.focus();
    let link = window.printed_line().replace("join: ", "");
    (window, link)
}

/// Lets phones take these `seats`, each with the `trouble` that `party.js` knows. They leave files in `home` as signs.
fn seat_phones(link: &str, home: &Path, trouble: &str, seats: &[&str]) -> JoinHandle<()> {
    let mut phones = node("party.js");
    phones.arg(link).arg(home).arg(trouble).args(seats);
    thread::spawn(move || passes(&mut phones))
}

fn keep_watching(window: &mut Window) {
    assert!(window.watch(Duration::from_millis(300)), "the window has gone: {:#?}", window.remarks);
}

#[test]
fn a_game_at_the_windows_table_ends_though_a_phone_goes_for_good_and_the_host_is_killed() {
    let display = Display::new(800, 600);
    let folder = tempdir().unwrap();
    let home = folder.path();
    // The time for answers ends when every phone has let go, and no slow machine misses it.
    fs::write(home.join("settings.ron"), "(version: 1, data: (ring: Seconds(120), move_window: 120))").unwrap();
    let (mut window, link) = host(&display, home, "human,-,human,-");
    let phones = seat_phones(&link, home, "one goes", &["red", "yellow"]);
    while !home.join("a computer stands in").exists() && !phones.is_finished() {
        keep_watching(&mut window);
    }
    drop(window);
    // The save is written after the guests are told, and so may be any number of steps behind.
    fs::remove_dir_all(home.join("saves")).unwrap();

    let mut window = Window::open(&display, &mut game(), home);
    window.focus();
    window.click("Continue");
    window.until_page("Title HostAgain");
    let address = link.trim_start_matches("http://").split('/').next().unwrap();
    assert!(TcpStream::connect(address).is_err(), "nothing listens until somebody chooses to host");
    window.click("Host again");
    while !phones.is_finished() {
        keep_watching(&mut window);
    }
    phones.join().unwrap();
    window.until_page("Table Result");
    assert!(!window.actions.is_empty());
    assert_eq!(Saves::new(&Folder::new(home)).list().count(), 1, "the game has one history");
}

#[test]
#[ignore = "with a player at the window, every throw waits out its time for answers"]
fn three_phones_and_two_at_the_window_play_a_whole_game() {
    let display = Display::new(800, 600);
    let home = tempdir().unwrap();
    let (mut window, link) = host(&display, home.path(), "human,human,human,human,human");
    let phones = seat_phones(&link, home.path(), "none goes", &["green", "yellow", "purple"]);
    while !phones.is_finished() {
        keep_watching(&mut window);
        // Space is also "Play now", on the sheet with the code.
        let is_at_table = ["Table Phones", "Table None"].contains(&window.screen.page.as_str());
        if is_at_table && home.path().join("all have sat").exists() {
            display.input("key space");
        }
    }
    phones.join().unwrap();
    window.until_page("Table Result");
}
