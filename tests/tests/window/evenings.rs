//! Before and after a game: profiles, the crown, the evening's score, and ticks for lessons.

use std::fs;

use ludo_store::{Folder, Rival, Statistics};
use ludo_tests::window::{Display, Window};
use tempfile::tempdir;

use crate::open;

fn until_shown(window: &mut Window, name: &str) {
    window.until(|window| window.screen.place(name).is_some());
}

#[test]
fn a_face_makes_a_profile_and_a_rematch_keeps_the_score() {
    let display = Display::default();
    let home = tempdir().unwrap();
    let mut window = open(&display, home.path(), &[]);
    window.click("New game");
    window.click("player yellow");
    for (seat, face) in [("face red", "Owl"), ("face yellow", "Granny")] {
        for name in [seat, face, "Done"] {
            window.click(name);
        }
        window.until(|window| window.screen.place("Done").is_none());
    }
    for name in ["remove green", "remove blue", "remove red"] {
        window.click(name);
        window.until(|window| window.screen.place(name).is_none());
    }
    window.click("person Owl");
    until_shown(&mut window, "face red");
    window.click("Start the game");
    for (score, next) in [("Owl: 0 in the goal", "Rematch"), ("Owl: 2 wins tonight", "Main menu")] {
        window.until_page("Table None");
        window.press("Escape");
        window.click("Finish now");
        window.until(|window| window.screen.focus == "Cancel");
        window.click("Finish now");
        until_shown(&mut window, score);
        window.click(next);
    }
    window.click("Statistics");
    until_shown(&mut window, "person Granny");
    let (statistics, _) = Statistics::load(&Folder::new(home.path()));
    let duels: Vec<_> = statistics.duels("Owl").map(|(rival, duel)| (rival.clone(), duel.ahead)).collect();
    assert_eq!(duels, [(Rival::Named("Granny".into()), 2)]);
}

#[test]
fn a_humans_win_is_crowned_and_the_computers_finish_unasked() {
    let display = Display::default();
    let home = tempdir().unwrap();
    fs::write(home.path().join("settings.ron"), "(version: 1, data: (real_dice: true, auto_move: true))").unwrap();
    let position = "red L5 goal goal goal / green L1 goal goal goal / yellow L1 goal goal goal / turn red";
    let mut window = open(&display, home.path(), &["--seats", "human,easy,easy,-", "--position", position]);
    window.press("1");
    window.until_page("Table Result");
    until_shown(&mut window, "Red: 4 in the goal");
}

#[test]
fn a_lesson_that_is_played_to_its_end_keeps_its_tick() {
    let display = Display::default();
    let home = tempdir().unwrap();
    let mut window = open(&display, home.path(), &[]);
    window.click("Learn to play");
    window.click("Towers");
    loop {
        window.until(|window| window.screen.place("All lessons").is_some() || !window.screen.choices.is_empty());
        if window.screen.place("All lessons").is_some() {
            break;
        }
        window.press("space");
    }
    window.click("All lessons");
    until_shown(&mut window, "Towers done");
    drop(window);
    let mut window = open(&display, home.path(), &[]);
    window.click("Learn to play");
    until_shown(&mut window, "Towers done");
    assert!(window.screen.place("Three sixes").is_some());
}

#[test]
fn house_rules_are_reached_from_the_settings_and_lead_to_the_set_up() {
    let display = Display::default();
    let home = tempdir().unwrap();
    let mut window = open(&display, home.path(), &[]);
    for name in ["Settings", "House rules", "Save and use"] {
        window.choose_by_keys(name);
    }
    window.until_page("Setup None");
    assert_eq!(fs::read_dir(home.path().join("rules")).unwrap().count(), 1);
}
