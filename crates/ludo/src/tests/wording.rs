use bevy::prelude::KeyCode;
use ludo_look::{Language, Words};
use ludo_rules::Colour::{Green, Red};
use ludo_table::Topic;

use super::rig::Rig;

#[test]
fn the_one_human_is_always_you_and_is_always_told_something() {
    let words = Words::new(Language::English);
    let mut rig = Rig::at("extreme-party", "human,easy,easy,easy", "", &[]);
    while rig.seen().moment < 150 && !rig.is_over() {
        rig.key(KeyCode::Space, false);
        let seen = rig.seen();
        let ask = words.ask(seen);
        let line = words.latest_line(seen).map(|line| line.text);
        assert_ne!(ask, "", "{:?}", rig.topic());
        let said = [words.title(seen), words.plate(seen, Red), ask].into_iter().chain(words.pending(seen)).chain(line);
        said.for_each(|sentence| assert!(!sentence.contains("Red"), "{sentence}"));
    }
}

#[test]
fn the_title_names_whoever_answers() {
    let position = "red rear front left T20 hand:arrest / green rear front left T21 hand:nope / turn red";
    let words = Words::new(Language::English);
    let mut rig = Rig::at("extreme", "human,human,-,-", position, &["play arrest green T21"]);
    rig.until(|rig| matches!(rig.topic(), Topic::Answers(_)));
    for _ in 0..2 {
        rig.wait(0.4);
        rig.tap_key(KeyCode::KeyP);
    }
    rig.until(|rig| rig.seen().answerer() == Some(Green));
    assert_eq!([words.title(rig.seen()), words.ask(rig.seen())], ["Green answers", "Green said Nope."]);
}
