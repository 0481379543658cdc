use std::{fs, time::Duration};

use ludo_tests::{
    program,
    window::{Display, Window},
};
use tempfile::tempdir;

use crate::open;

#[test]
fn keys_alone_reach_every_screen_and_come_back() {
    let display = Display::default();
    let home = tempdir().unwrap();
    let mut window = open(&display, home.path(), &[]);
    let pages = [
        ("Learn to play", "Lessons None"),
        ("Saved games", "Saves None"),
        ("Statistics", "Statistics None"),
        ("Settings", "Title Settings"),
    ];
    for (label, page) in pages {
        window.choose_by_keys(label);
        window.until_page(page);
        window.press("Escape");
        window.until_page("Title None");
    }
    for label in ["New game", "More rules", "set quick", "Change", "Save and use", "Done", "Start the game"] {
        window.choose_by_keys(label);
    }
    window.until_page("Table None");
    window.press("Escape");
    window.choose_by_keys("Finish now");
    window.until(|window| window.screen.focus == "Cancel");
    window.choose_by_keys("Finish now");
    window.choose_by_keys("Rematch");
    window.until_page("Table None");
}

#[test]
fn a_rule_file_that_is_edited_during_play_is_offered_and_a_broken_one_is_told() {
    let display = Display::default();
    let home = tempdir().unwrap();
    let file = home.path().join("rules/ours.ron");
    fs::create_dir(home.path().join("rules")).unwrap();
    fs::write(&file, r#"(base: "classic", tries: 2)"#).unwrap();
    let mut window = open(&display, home.path(), &["--rules", "ours", "--seats", "human,-,human,-"]);

    fs::write(&file, r#"(base: "classic", pieces_out_at_strat: 1)"#).unwrap();
    window.until(|window| window.remarks.iter().any(|line| line.contains("pieces_out_at_start")));
    fs::write(&file, r#"(base: "classic", pieces_out_at_start: 1)"#).unwrap();
    window.until_offered("Restart with the new rules");
    assert!(window.screen.place("Piece(Red, T0)").is_none());
    window.click("Restart with the new rules");
    window.until(|window| window.screen.place("Piece(Red, T0)").is_some());
}

#[test]
fn continue_returns_to_an_open_round_of_answers_with_the_hands_hidden() {
    let display = Display::default();
    let home = tempdir().unwrap();
    fs::write(home.path().join("settings.ron"), "(version: 1, data: (ring: UntilConfirmed))").unwrap();
    let position = "red rear front left T20 hand:thief,nope / yellow rear front left T21 hand:nope / turn red";
    let mut window =
        open(&display, home.path(), &["--rules", "extreme", "--seats", "human,-,human,-", "--position", position]);
    window.click("eye red");
    window.until(|window| window.screen.offers("Button(Hide)"));
    for key in ["1", "space"] {
        window.press(key);
    }
    window.until(|window| window.screen.offers("Button(GoOn)"));
    for key in ["m", "m"] {
        window.press(key);
    }
    window.until(|window| window.has_applied("play nope") && window.screen.offers("Button(GoOn)"));
    window.press("Escape");
    window.click("Save and leave");
    window.until_offered("Continue");
    drop(window);

    let mut window = open(&display, home.path(), &[]);
    window.click("Continue");
    window.until(|window| window.screen.offers("Button(GoOn)"));
    assert!(window.actions.is_empty() && !window.screen.names().any(|name| name.starts_with("Card")));
    for key in ["q", "1"] {
        window.press(key);
    }
    window.until(|window| window.has_applied("play nope"));
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_warning_and_play_goes_on() {
    let display = Display::default();
    let home = tempdir().unwrap();
    // A file in the folder's place stops even root.
    fs::write(home.path().join("saves"), "").unwrap();
    let mut window = open(&display, home.path(), &["--seats", "human,-,human,-"]);
    window.press("space");
    window.click("OK");
    (0..8).for_each(|_| window.press("space"));
    assert!(window.actions.len() > 8 && window.screen.place("OK").is_none());
}

#[test]
fn the_game_stops_drawing_while_it_waits_for_a_human() {
    let display = Display::default();
    let home = tempdir().unwrap();
    let mut game = program("ludo");
    game.args(["--rules", "extreme", "--seats", "human,easy,-,-"]).env("RUST_LOG", "ludo=trace");
    let mut window = Window::open(&display, &mut game, home.path());
    window.focus();
    for (button, page) in [("Hint", "Table None"), ("Menu", "Table Pause")] {
        window.point(button);
        display.input("click 1");
        window.until_page(page);
        // Each frame logs a line, so a second without one is a second without a frame.
        let rests = (0..60).any(|_| {
            let lines = window.remarks.len();
            window.watch(Duration::from_secs(1)) && window.remarks.len() == lines
        });
        assert!(rests, "{page} never rests");
    }
    // What the pause menu has opened leads back to it.
    for (button, page) in [("Settings", "Table Settings"), ("Read the rules", "Table Rules")] {
        window.click(button);
        window.until_page(page);
        window.press("Escape");
        window.until(|window| window.screen.page != page);
        assert_eq!(window.screen.page, "Table Pause");
    }
}
