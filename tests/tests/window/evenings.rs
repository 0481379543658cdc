//! Before and after a game: profiles, the crown, the evening's score, and ticks for lessons.

use std::fs;

use ludo_store::{Folder, Rival};
use ludo_tests::{
    program,
    window::{Display, Window},
};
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
        finish_now(&mut window);
        until_shown(&mut window, score);
        window.click(next);
    }
    window.click("Statistics");
    until_shown(&mut window, "person Granny");
    let (statistics, _) = Folder::new(home.path()).statistics();
    let duels: Vec<_> = statistics.duels("Owl").map(|(rival, duel)| (rival.clone(), duel.ahead)).collect();
    assert_eq!(duels, [(Rival::Named("Granny".into()), 2)]);
}

/// A computer that goes first may play a card, which red then lets stand.
fn until_reds_turn(window: &mut Window) {
    let is_asked = |window: &Window| window.screen.place("Button(Allow)").is_some();
    loop {
        window.until(|window| is_asked(window) || (window.screen.topic == "Turn(Red)" && !window.actions.is_empty()));
        if !is_asked(window) {
            return;
        }
        window.click("Button(Allow)");
    }
}

/// Ends the game on the table with the standings as they are.
fn finish_now(window: &mut Window) {
    window.until_page("Table None");
    window.press("Escape");
    window.click("Finish now");
    window.until(|window| window.screen.focus == "Cancel");
    window.click("Finish now");
}

#[test]
fn a_first_start_asks_who_plays_once_and_its_lesson_leads_to_a_real_game() {
    let display = Display::default();
    let home = tempdir().unwrap();
    let start = || {
        let window = Window::open_as_newcomer(&display, &mut program("ludo"), home.path());
        window.focus();
        window
    };
    fs::write(home.path().join("settings.ron"), "(version: 1, data: (speed: Instant))").unwrap();
    let mut window = start();
    window.until(|window| window.screen.listens && window.screen.focus == "field Your name");
    display.input("type Ada");
    window.press("Return");
    window.click("Yes, but not with cards");
    loop {
        window.until(|window| window.screen.place("Play a real game").is_some() || !window.screen.choices.is_empty());
        assert!(!window.screen.offers("Button(Show)"), "a lone learner's hand is never hidden");
        if window.screen.place("Play a real game").is_some() {
            break;
        }
        window.press("space");
    }
    window.click("Play a real game");
    window.until(|window| window.screen.place("Play a real game").is_none() && window.screen.offers("Button(Roll)"));
    finish_now(&mut window);
    window.until(|window| window.screen.names().any(|name| name.starts_with("Ada: ")));
    drop(window);
    start().until_page("Title None");
}

#[test]
fn a_cup_outlives_a_restart_between_its_games_and_its_champion_stands_on_the_title_screen() {
    let display = Display::default();
    let home = tempdir().unwrap();
    let mut window = open(&display, home.path(), &[]);
    for name in ["Sunday cup", "Start the cup", "Let’s play"] {
        window.click(name);
    }
    for game in 1..=3 {
        until_reds_turn(&mut window);
        finish_now(&mut window);
        if game == 1 {
            window.click("Main menu");
            window.until_offered("Continue");
            drop(window);
            window = open(&display, home.path(), &[]);
            window.click("Continue");
        }
        if game == 2 {
            for name in ["Main menu", "Sunday cup"] {
                window.click(name);
            }
            window.until_offered("Not now");
            window.click("Continue");
        }
        if game < 3 {
            window.click("Standings");
            window.actions.clear();
            window.click("Next game");
            window.click("Let’s play");
        }
    }
    window.click("Who wins the cup?");
    window.until_page("Table Ceremony");
    window.click("Main menu");
    window.until(|window| window.screen.names().any(|name| name.starts_with("champion ")));
    assert!(window.screen.place("Continue").is_none());
}

#[test]
fn a_rename_keeps_the_profile_and_its_trophies() {
    let display = Display::default();
    let home = tempdir().unwrap();
    fs::write(home.path().join("profiles.ron"), r#"(version: 1, data: [(name: "Ada")])"#).unwrap();
    let statistics = r#"(version: 2, data: (duels: {"Ada": {Creature(Bear): (ahead: 1)}}))"#;
    fs::write(home.path().join("statistics.ron"), statistics).unwrap();
    let mut window = open(&display, home.path(), &[]);
    for name in ["New game", "person Ada", "face red"] {
        window.click(name);
    }
    window.until(|window| window.screen.listens && window.screen.focus == "field Your name");
    display.input("type Bo");
    window.click("Rename");
    until_shown(&mut window, "person Bo");
    assert!(window.screen.place("person Ada").is_none());
    for name in ["Back", "Rivals", "Challenge Dash"] {
        window.click(name);
    }
    window.until_page("Table Intro");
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
