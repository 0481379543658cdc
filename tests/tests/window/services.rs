//! What the game asks of the desktop around it: dialogs and fonts.

use std::{fs, os::unix::fs::PermissionsExt, process::Stdio};

use ludo_table::{Player, Record, Seat, Seats, UndoMode};
use ludo_tests::{
    program,
    window::{Display, Window},
};
use tempfile::tempdir;

use crate::open;

#[test]
fn started_from_an_icon_a_missing_driver_is_told_in_a_dialog_that_nothing_waits_for() {
    let display = Display::default();
    let home = tempdir().unwrap();
    let mut game = program("ludo");
    display.host(&mut game).env("LUDO_HOME", home.path()).env("LANGUAGE", "en");
    game.env("VK_ICD_FILENAMES", "none.json").env("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json");
    let status = game.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap();

    assert_eq!(status.code(), Some(1));
    assert!(fs::read_to_string(home.path().join("ludo.log")).unwrap().contains("NoGraphics"));
    assert!(display.comes_to_show("zenity"));
}

#[test]
fn a_font_of_the_system_is_read_for_each_script_on_screen_and_none_before() {
    let display = Display::default();
    let home = tempdir().unwrap();
    let mut names = ["லட்சுமி", "فاطمة الزهراء", "王小明", "Åse 🎲"].into_iter();
    let seats = Seats(ludo_rules::PerColour::from_fn(|_| {
        let mut seat = Seat::new(Player::Human);
        seat.name = names.next()?.into();
        Some(seat)
    }));
    let record = Record::new(ludo_rules::RuleSet::classic().into(), seats, 1, None, UndoMode::Off).unwrap();
    fs::write(home.path().join("names.ron"), ludo_store::save_text(&record).unwrap()).unwrap();
    let fonts = |remarks: &[String]| remarks.iter().filter(|line| line.contains("falling back on the font")).count();

    let mut window = open(&display, home.path(), &[]);
    window.click("New game");
    window.until_page("Setup None");
    assert_eq!(fonts(&window.remarks), 0);
    drop(window);

    let mut window = open(&display, home.path(), &["names.ron"]);
    window.until(|window| fonts(&window.remarks) == 3);
}

#[test]
fn a_rule_file_opens_from_the_command_line_and_through_the_systems_dialog() {
    let display = Display::default();
    let home = tempdir().unwrap();
    let file = home.path().join("ours.ron");
    fs::write(&file, r#"(base: "classic", pieces_out_at_start: 1)"#).unwrap();
    let start = |mut window: Window| {
        window.click("Start the game");
        window.until(|window| window.screen.place("Piece(Red, T0)").is_some());
    };
    start(open(&display, home.path(), &["ours.ron"]));

    // With no session bus there is no portal, so the dialog is zenity's. This one has its answer ready.
    let zenity = home.path().join("zenity");
    fs::write(&zenity, format!("#!/bin/sh\necho '{}'\n", file.display())).unwrap();
    fs::set_permissions(&zenity, fs::Permissions::from_mode(0o755)).unwrap();
    for is_among_saves in [false, true] {
        let mut game = program("ludo");
        game.args(["--speed", "instant"]).env("PATH", home.path()).env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        let mut window = Window::open(&display, &mut game, home.path());
        if is_among_saves {
            window.click("Saved games");
            // The title has a button of the same name.
            window.until_page("Saves None");
        }
        window.click("Open a file…");
        start(window);
    }
}
