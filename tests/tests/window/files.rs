//! Full folders, and files that hold more than anybody could type.

use std::{fs, path::Path, sync::Arc};

use ludo_rules::RuleSet;
use ludo_store::{Folder, Saves};
use ludo_table::{Record, Seats, UndoMode};
use ludo_tests::{
    program,
    window::{Display, Window},
};
use tempfile::tempdir;

use crate::open;

/// A classic game that has not begun, in which red has this `name`.
fn game(name: &str) -> Record {
    let mut seats = "human,human,human,human".parse::<Seats>().unwrap();
    seats.0.0[0].as_mut().unwrap().name = name.into();
    Record::new(Arc::new(RuleSet::classic()), seats, 1, None, UndoMode::Fair).unwrap()
}

fn put(home: &Path, path: &str, text: &str) {
    let path = home.join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// The most memory that the game has had at once, in MB.
fn peak_memory(window: &Window) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", window.id())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    line.trim_end_matches("kB").trim().parse::<u64>().unwrap() >> 10
}

#[test]
fn the_title_has_its_buttons_during_the_search_and_none_moves_when_continue_comes() {
    let display = Display::default();
    let home = tempdir().unwrap();
    let mut record = game("");
    put(home.path(), "saves/old.ron", &ludo_store::save_text(&record).unwrap());
    record.finish_now();
    for number in 0..30 {
        put(home.path(), &format!("saves/{number}.ron"), &ludo_store::save_text(&record).unwrap());
    }
    // The search ends by writing its index, so it waits for as long as another copy holds the folder.
    let lock = fs::File::create(home.path().join("saves/.lock")).unwrap();
    lock.lock().unwrap();
    let mut window = Window::open(&display, &mut program("ludo"), home.path());
    let searching = window.screen.clone();
    assert_eq!(searching.place("Continue"), None);
    drop(lock);
    window.focus();
    window.until(|window| window.screen.focus == "Continue");
    for button in ["New game", "Saved games", "Quit"] {
        assert_eq!(window.screen.place(button), searching.place(button), "{button}");
    }
    window.click("Saved games");
    window.until_offered("Open");
}

#[test]
fn a_save_with_a_name_of_15_million_letters_plays_and_keeps_the_name_whole() {
    let display = Display::default();
    let home = tempdir().unwrap();
    let name = "x".repeat(15_000_000);
    put(home.path(), "saves/long.ron", &ludo_store::save_text(&game(&name)).unwrap());
    let mut window = open(&display, home.path(), &[]);
    window.click("Continue");
    window.until_page("Table None");
    window.until(|window| window.screen.offers("Button(Roll)"));
    window.press("Escape");
    for name in ["face red", "Done", "Save and leave"] {
        window.click(name);
    }
    window.until_offered("Continue");
    // Laying out the whole name takes 1,750 MB.
    assert!(peak_memory(&window) < 900, "{} MB", peak_memory(&window));

    let record = Saves::new(&Folder::new(home.path())).newest_unfinished().unwrap().record;
    assert!(!record.is_empty() && record.seats().0.0[0].as_ref().unwrap().name == name);
}

#[test]
fn settings_statistics_and_rules_that_fill_their_files_are_shown_cut_and_kept_whole() {
    let display = Display::default();
    let home = tempdir().unwrap();
    let long = "x".repeat(1_900_000);
    let seats = format!(r#"(Some((player: Human, name: "{long}")), None, Some((player: Human)), None)"#);
    let buzzers = ["Q", "P", "M"].map(|key| format!(r#"(key: "Key{key}", label: "{key}")"#)).join(", ");
    let buzzers = format!(r#"((key: "KeyZ", label: "{long}"), {buzzers})"#);
    let settings = format!(r#"(version: 1, data: (seats: {seats}, buzzers: {buzzers}))"#);
    put(home.path(), "settings.ron", &settings);
    let players: String = (0..100_000).map(|number| format!(r#""{number}": (games: 1),"#)).collect();
    put(home.path(), "statistics.ron", &format!(r#"(version: 1, data: (players: {{"!{long}": (), {players}}}))"#));
    put(home.path(), "rules/wordy.ron", &format!(r#"(name: "{0}", about: "{0}")"#, &long[..500_000]));

    let mut window = open(&display, home.path(), &[]);
    for (button, page) in [
        ("Statistics", "Statistics None"),
        ("Back", "Title None"),
        ("Settings", "Title Settings"),
        ("Cards", "Title Settings"),
        ("Close", "Title None"),
        ("New game", "Setup None"),
        ("More rules", "Variants None"),
    ] {
        window.click(button);
        window.until_page(page);
    }
    window.click("set quick");
    window.click("Done");
    window.until_page("Setup None");
    assert!(peak_memory(&window) < 500, "{} MB", peak_memory(&window));
    let stored = fs::read_to_string(home.path().join("settings.ron")).unwrap();
    assert!(stored.contains("quick") && stored.matches(&format!("\"{long}\"")).count() == 2);
}
