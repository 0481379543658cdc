//! Modified keys and quick clicks. With no delay, all of a press falls within one frame.

use std::{fs, time::Duration};

use ludo_tests::window::{Display, Window};
use tempfile::tempdir;

use crate::open;

#[test]
fn a_name_can_be_selected_copied_and_pasted_and_no_shortcut_types_into_it() {
    let display = Display::default();
    let home = tempdir().unwrap();
    let mut window = open(&display, home.path(), &[]);
    window.click("New game");
    window.until_page("Setup None");
    window.click("face red");
    window.until(|window| window.screen.focus == "field Your name");
    display.input("key --delay 0 x y ctrl+a shift+b o alt+k super+j ctrl+a ctrl+c End");
    // The clipboard is filled at the end of a frame.
    window.watch(Duration::from_secs(1));
    window.until_rest();
    display.input("key --delay 0 ctrl+v shift+Insert brokenbar");
    window.choose_by_keys("Done");
    window.choose_by_keys("Start the game");
    window.until_page("Table None");
    let settings = fs::read_to_string(home.path().join("settings.ron")).unwrap();
    assert!(settings.contains("\"BoBoBo¦\""), "{settings}");
}

#[test]
fn what_is_typed_at_once_or_after_a_face_is_the_whole_name() {
    let display = Display::default();
    let home = tempdir().unwrap();
    let mut window = open(&display, home.path(), &[]);
    let is_in_field = |window: &Window| window.screen.focus == "field Your name";
    window.click("New game");
    window.click("face red");
    window.until(is_in_field);
    window.until_rest();
    display.input("key --delay 0 shift+a space b Return");
    window.until_offered("person A b");

    window.click("player yellow");
    window.click("face yellow");
    window.until(is_in_field);
    window.until_rest();
    // As a gamepad would.
    window.press("Down");
    window.until(|window| !is_in_field(window) && !window.screen.focus.is_empty());
    window.press("Return");
    window.until(is_in_field);
    window.until_rest();
    display.input("key --delay 0 shift+c Return");
    window.until_offered("person C");
}

#[test]
fn ctrl_z_takes_a_move_back_and_shows_no_hand() {
    let display = Display::default();
    let home = tempdir().unwrap();
    fs::write(home.path().join("settings.ron"), "(version: 1, data: (undo: Free))").unwrap();
    let position = "red rear front T3 T20 / blue rear front left T30 hand:queen / turn red";
    let arguments = ["--rules", "extreme", "--seats", "human,-,-,human", "--position", position, "--seed", "1"];
    let mut window = open(&display, home.path(), &arguments);
    window.point("Button(Roll)");
    display.input("click --delay 0 1 mousemove 0 0");
    window.until(|window| window.screen.listens && window.screen.offers("Piece(Red, T20)"));
    window.press("space");
    window.until(|window| window.screen.listens && window.screen.offers("Button(Roll)"));
    display.input("key --delay 0 ctrl+z");
    window.until(|window| window.screen.offers("Piece(Red, T20)") || window.screen.topic.contains("Look"));
    assert_eq!(window.screen.topic, "Turn(Red)");
}

#[test]
fn a_modified_enter_presses_no_button() {
    let display = Display::default();
    let home = tempdir().unwrap();
    let mut window = open(&display, home.path(), &[]);
    window.until_page("Title None");
    window.until(|window| !window.screen.focus.is_empty());
    display.input("key --delay 0 ctrl+Return super+space");
    window.choose_by_keys("Statistics");
    window.until_page("Statistics None");
    assert_eq!(window.pages, ["Title None", "Statistics None"]);
}
