//! Games and lessons, from the menus to their end.

use std::collections::BTreeSet;

use ludo_party::Lesson;
use ludo_rules::{Colour, RuleSet};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::json;

use crate::tab::{Tab, list, text};

#[test]
fn one_press_begins_a_game_and_the_next_thing_asked_is_a_roll() {
    let mut tab = Tab::new(1);
    tab.press("play");
    tab.send(json!({"type": "press", "item": "play"}));
    tab.wait_for_turn();
    assert_eq!(tab.actions(), ["roll"]);
    assert_eq!(tab.state["page"]["ask"], "Roll the die.", "there is no key to speak of");
    assert_eq!(tab.games_stored(), 1, "a second tap begins no second game");
}

#[test]
fn every_shipped_set_is_finished_by_two_to_six_who_pass_the_phone() {
    let random = &mut StdRng::seed_from_u64(1);
    for (nth, name) in RuleSet::shipped_names().enumerate() {
        let has_teams = RuleSet::shipped(name).unwrap().options().teams;
        let players = if has_teams { 6 } else { 2 + nth % 5 };
        let mut tab = Tab::new(nth as u64);
        tab.press(&format!("new, rules, {name}, pieces, pieces-1, seat-green, human"));
        (4..players).for_each(|_| tab.press("add-seat"));
        Colour::ALL[players.min(4)..4].iter().for_each(|colour| tab.press(&format!("seat-{colour}, nobody")));
        tab.press("start, speed, speed");
        let mut holders = Vec::new();
        while tab.play_a_step(random) {
            if !tab.actions().is_empty() {
                holders.push(text(&tab.state["page"]["me"]));
            }
        }
        assert!(holders.contains(&"red".into()) && holders.contains(&"green".into()), "{name}");
        let record = tab.record();
        assert!(record.result().is_some() && record.seats().colours().len() == players, "{name}");
        assert_eq!(tab.notices, [""; 0], "{name}");
        tab.press("again");
        assert_eq!((tab.games_stored(), tab.record().seats()), (2, record.seats()));
    }
}

#[test]
fn a_lone_player_sees_no_hand_but_their_own() {
    let random = &mut StdRng::seed_from_u64(2);
    let mut tab = Tab::new(2);
    tab.press("new, rules, extreme-party, pieces, pieces-2, start");
    while tab.play_a_step(random) {
        let shown = list(&tab.state["page"]["players"]).iter().flat_map(|player| list(&player["shown"]));
        assert!(shown.into_iter().all(|card| card == "queen"), "{}", tab.state["page"]["players"]);
        assert_eq!(tab.state["page"]["me"], "red");
    }
}

#[test]
fn every_lesson_is_played_to_its_end_by_touch_through_reloads() {
    for lesson in Lesson::all() {
        let mut tab = Tab::new(3);
        tab.press(&format!("learn, {}", lesson.id));
        tab.wait_for_turn();
        while let Some(action) = tab.actions().pop() {
            assert_eq!(tab.screen["slip"]["is_dim"], false, "{}: {action} has no note", lesson.id);
            assert!(tab.state["page"]["only_move"].is_null(), "the note must be read first");
            tab.act(&action);
            tab.reload();
            tab.wait_for_turn();
        }
        tab.press("lessons");
        assert_eq!(tab.item(&lesson.id).unwrap()["is_on"], true, "{}", lesson.id);
    }
}

#[test]
fn a_hint_names_a_move_and_undo_takes_one_back() {
    let mut tab = Tab::new(4);
    tab.press("new, rules, quick, start");
    tab.wait_for_turn();
    tab.press("undo");
    assert_eq!(tab.notices, ["Fair undo does not go back past a roll."]);
    while tab.actions().len() < 2 {
        tab.act(&tab.actions()[0]);
        tab.wait_for_turn();
    }
    tab.press("hint");
    assert!(text(&tab.screen["hint"]).starts_with("Hint: Move"), "{}", tab.screen);
    let before = (tab.state["position"].clone(), tab.actions());
    tab.act(&before.1[0]);
    assert!(tab.screen["hint"].is_null());
    tab.press("undo");
    tab.reload();
    assert_eq!((tab.state["position"].clone(), tab.actions()), before);
}

#[test]
fn a_rivals_card_waits_for_whoever_can_answer_it() {
    let random = &mut StdRng::seed_from_u64(6);
    let mut tab = Tab::new(6);
    tab.press("new, rules, extreme-party, seat-green, human, start");
    let mut stops = 0;
    while tab.play_a_step(random) {
        let is_card_up =
            text(&tab.state["pending"]).starts_with("play") && tab.state["page"]["spotlight"]["stands"] == true;
        if is_card_up && tab.state["page"]["me"] != tab.state["turn"] && !tab.actions().is_empty() {
            assert!(
                tab.state["volatile"]["countdown"].is_null() || tab.state["volatile"]["countdown"]["running"] == false
            );
            stops += 1;
        }
    }
    assert!(stops > 0);
}

#[test]
fn a_covered_table_stands_still() {
    let mut tab = Tab::new(5);
    tab.press("play");
    tab.send(json!({"type": "pause", "is_paused": true}));
    assert!(!tab.wait());
    tab.send(json!({"type": "pause", "is_paused": false}));
    assert!(tab.wait());
}

#[test]
fn whatever_is_pressed_nothing_breaks_and_a_reload_loses_nothing() {
    let mut places = BTreeSet::new();
    for seed in 0..6 {
        let random = &mut StdRng::seed_from_u64(seed);
        let mut tab = Tab::new(seed);
        for _ in 0..1200 {
            places.insert(tab.place().to_owned());
            let items: Vec<_> = tab.items().iter().map(|item| text(&item["id"])).collect();
            match (random.random_range(0..100), items.choose(random)) {
                (0..3, _) if tab.place() == "table" && tab.item("export").is_some() => {
                    let before = tab.record();
                    tab.reload();
                    assert!(tab.record().continues(&before));
                }
                (3..5, _) => tab.reload(),
                (5..9, _) => tab.type_name(["Ada", " Bo ", "", "<b>\"Ø\"\n"].choose(random).unwrap()),
                (15.., _) if tab.place() == "table" && tab.play_a_step(random) => {}
                (9..12 | 90.., _) | (_, None) => tab.back(),
                (_, Some(id)) => tab.send(json!({"type": "press", "item": id})),
            }
            assert!(!["problem", "warning"].contains(&tab.place()), "{}", tab.screen);
            let ids: BTreeSet<_> = items.iter().collect();
            assert_eq!(ids.len(), items.len(), "{items:?}");
        }
    }
    assert!(places.len() >= 14, "{places:?}");
}
