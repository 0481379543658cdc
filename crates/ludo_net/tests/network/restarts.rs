//! Nothing is lost when a server stops.

use std::{fs, path::PathBuf};

use serde_json::Value;

use crate::rig::{ARREST, ENDGAME, Rig, TWO, game, is_over, play, steady};

fn file(rig: &Rig, extension: &str) -> PathBuf {
    let entries = |folder: PathBuf| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files = entries(rig.home.path().join("tables")).flat_map(entries);
    files.find(|path| path.extension().is_some_and(|it| it == extension)).unwrap()
}

fn decision(state: &Value) -> Value {
    let mut state = steady(state);
    state["ticket"].take();
    state
}

#[test]
fn guests_return_to_the_same_window_for_answers_under_a_new_ticket() {
    let mut rig = Rig::table("extreme", TWO, ARREST);
    let (mut red, mut yellow) = (rig.sit("red"), rig.sit("yellow"));
    red.until_offered("roll");
    red.act("play arrest yellow T21");
    yellow.until_offered("play nope");
    for _ in 0..2 {
        rig.restart();
        let back = rig.come_back(&yellow);
        assert_eq!(decision(&back.state), decision(&yellow.state));
        assert!(back.state["ticket"].as_u64() > yellow.state["ticket"].as_u64());
        assert_eq!(back.state["volatile"]["countdown"]["running"], false);
        yellow = back;
    }
    assert_eq!(rig.come_back(&red).state["volatile"]["countdown"]["running"], true);
}

#[test]
fn a_game_that_is_stopped_at_every_decision_ends_as_one_that_never_is() {
    let whole = Rig::table("classic", "human,-,easy,-", ENDGAME);
    let mut undisturbed = whole.sit("red");
    undisturbed.play_until(is_over);

    let mut rig = Rig::table("classic", "human,-,easy,-", ENDGAME);
    let mut red = rig.sit("red");
    while !is_over(&red.state) {
        red.until(|state| is_over(state) || state["actions"][0].is_string());
        let ticket = red.state["ticket"].clone();
        red.play_until(|state| is_over(state) || state["ticket"] != ticket);
        rig.restart();
        red = rig.come_back(&red);
    }
    assert_eq!(decision(&red.state), decision(&undisturbed.state));
}

#[test]
fn a_journal_that_is_cut_anywhere_gives_an_earlier_decision_and_holds_no_token() {
    let mut rig = Rig::table("classic", TWO, ENDGAME);
    let mut guests = [rig.sit("red"), rig.sit("yellow")];
    play(&mut guests, is_over);
    let path = file(&rig, "game");
    let text = fs::read_to_string(&path).unwrap();
    assert!(!text.contains(guests[0].token.as_str().unwrap()) && !text.contains(&rig.invite()));
    for cut in (text.find("\n{\"do\"").unwrap()..text.len()).step_by(7) {
        rig.server = None;
        fs::write(&path, &text[..cut]).unwrap();
        rig.restart();
        let position = &rig.come_back(&guests[0]).state["position"];
        assert!(guests[0].heard.iter().any(|message| message["position"] == *position), "{position}");
    }
    assert_eq!(*rig.warnings.lock().unwrap(), [""; 0]);
}

#[test]
fn a_journal_with_a_hole_as_a_power_cut_leaves_gives_a_decision_from_before_it() {
    let mut rig = Rig::table("classic", TWO, ENDGAME);
    let mut guests = [rig.sit("red"), rig.sit("yellow")];
    play(&mut guests, is_over);
    rig.server = None;
    let path = file(&rig, "game");
    let text = fs::read_to_string(&path).unwrap();
    let first_step = text.find("\n{\"do\"").unwrap();
    let mut bytes = text.into_bytes();
    bytes[first_step + 4..][..30].fill(0);
    fs::write(&path, bytes).unwrap();
    rig.restart();
    assert_eq!(rig.come_back(&guests[0]).state["position"], ENDGAME);
}

#[test]
fn a_damaged_table_is_named_and_left_as_it_is() {
    let mut rig = Rig::table("classic", TWO, "");
    let path = file(&rig, "game");
    rig.server = None;
    fs::write(&path, b"\0\xff").unwrap();
    rig.restart();
    assert!(rig.warnings.lock().unwrap()[0].contains(".game: it holds no game"));
    assert_eq!(fs::read(path).unwrap(), b"\0\xff");
    rig.sit("red");
}

#[test]
fn a_disk_that_takes_nothing_gives_one_warning_and_play_goes_on() {
    let blocked = |rig: &mut Rig| fs::write(rig.home.path().join("tables"), "").unwrap();
    let rig = Rig::with(Some(game("classic", TWO, ENDGAME)), blocked);
    play(&mut [rig.sit("red"), rig.sit("yellow")], is_over);
    assert_eq!(rig.warnings.lock().unwrap().len(), 1);
}

#[test]
fn a_disk_that_fails_in_mid_game_gives_one_warning_and_is_caught_up_with() {
    let mut rig = Rig::table("classic", TWO, ENDGAME);
    let mut guests = [rig.sit("red"), rig.sit("yellow")];
    guests[0].until_offered("roll");
    let path = file(&rig, "game");
    fs::remove_file(&path).and_then(|()| fs::create_dir(&path)).unwrap();
    play(&mut guests, is_over);
    assert_eq!(rig.warnings.lock().unwrap().len(), 1);
    fs::remove_dir(&path).unwrap();
    while !path.exists() {
        std::thread::sleep(std::time::Duration::from_millis(200));
        guests[0].refresh();
    }
    guests[0].refresh();
    rig.restart();
    assert_eq!(rig.come_back(&guests[0]).state["over"], guests[0].state["over"]);
}
