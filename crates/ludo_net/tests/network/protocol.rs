//! Version 1, as outside programs rely on it.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::rig::{ARREST, ENDGAME, Guest, Rig, TWO, game, is_over, play, steady};

/// Whether `message` has all that `frozen` has. It may have more.
fn covers(message: &Value, frozen: &Value) -> bool {
    frozen.as_object().unwrap().iter().all(|(key, value)| message.get(key) == Some(value))
}

#[test]
fn the_frozen_transcript_still_holds() {
    let position = "red goal goal goal T48 hand:arrest,rocket / yellow rear front left T49 hand:nope / turn red";
    let rig = Rig::table("extreme", TWO, position);
    let mut guests = HashMap::<&str, Guest>::new();
    let mut token = String::new();
    for line in include_str!("protocol-1.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let [who, direction, text] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let guest = guests.entry(who).or_insert_with(|| rig.connect());
        if direction == ">" {
            guest.send(&text.replace("INVITE", &rig.invite()).replace("TOKEN", &token).parse().unwrap());
        } else {
            let message = guest.next().unwrap();
            token = message["token"].as_str().map_or(token, String::from);
            assert!(covers(&steady(&message), &text.parse().unwrap()), "{line}\nbut came {message}");
        }
    }
}

#[test]
fn a_table_waits_for_every_seat_and_then_plays_to_its_end() {
    let rig = Rig::table("extreme-short", "human,easy,human,-", "");
    let mut red = rig.sit("red");
    assert_eq!((&red.refresh()["actions"], &red.state["free"]), (&json!([]), &json!(["yellow"])));
    let mut guests = [red, rig.sit("yellow"), rig.watch()];
    play(&mut guests, |state| state["ticket"].as_u64() > Some(60));
    assert!(guests[2].heard.iter().all(|message| !message["position"].to_string().contains("hand:")));

    let rig = Rig::table("classic", TWO, ENDGAME);
    let mut guests = [rig.sit("red"), rig.sit("yellow")];
    play(&mut guests, is_over);
    assert_eq!(guests[0].state["over"], guests[1].state["over"]);
    assert!([json!(["red", "yellow"]), json!(["yellow", "red"])].contains(&guests[0].state["over"]));
}

#[test]
fn a_bot_is_not_dropped_for_playing_a_whole_game_as_fast_as_it_can() {
    let rig = Rig::table("classic", "human,easy,-,-", "");
    let mut red = rig.sit("red");
    red.play_until(is_over);
    assert!(red.heard.iter().filter(|message| message["actions"][0].is_string()).count() > 100);
}

#[test]
fn a_guest_acts_only_for_the_seat_of_its_token() {
    let rig = Rig::table("extreme", TWO, ARREST);
    let mut red = rig.sit("red");
    let mut yellow = rig.sit("yellow");
    let mut watcher = rig.watch();
    red.until_offered("roll");
    let act = json!({"type": "act", "ticket": red.state["ticket"], "action": "roll", "seat": "red"});
    for (guest, code) in [(&mut yellow, "not_offered"), (&mut watcher, "not_seated"), (&mut rig.connect(), "no_hello")]
    {
        guest.send(&act);
        assert_eq!(guest.error(), code);
    }
    red.act("die 6");
    assert_eq!(red.error(), "not_offered");
    yellow.hello(json!({"invite": rig.invite(), "seat": "red"}));
    assert_eq!(yellow.error(), "seated");
    for seat in ["red", "green"] {
        assert_eq!(rig.refusal(json!({"invite": rig.invite(), "seat": seat})), "seat_taken");
    }
    assert_eq!(red.refresh()["ticket"], act["ticket"]);
}

#[test]
fn a_late_answer_stays_in_the_hand_and_is_told_in_the_guests_language() {
    let rig = Rig::table("extreme", TWO, ARREST);
    let mut red = rig.sit("red");
    let mut yellow = rig.connect().welcomed(json!({"invite": rig.invite(), "seat": "yellow", "languages": ["nb-NO"]}));
    red.until_offered("roll");
    red.act("play arrest yellow T21");
    yellow.until_offered("play nope");
    let nope = json!({"type": "act", "ticket": yellow.state["ticket"], "action": "play nope"});
    assert_eq!(yellow.state["volatile"]["countdown"]["whole_ms"], 3000);
    yellow.until(|state| state["pending"].is_null());
    yellow.send(&nope);
    assert_eq!(yellow.next_of("error")["reason"], "For sent! Kortet blir på hånden din.");
    assert_eq!(yellow.next_of("state")["hand"], json!(["nope"]));
}

#[test]
fn a_name_is_short_plain_text_and_a_seat_can_be_changed_before_the_game() {
    let rig = Rig::table("classic", TWO, "");
    let name = format!("<b>\nAda{}", "a".repeat(500));
    let mut guest = rig.connect().welcomed(json!({"invite": rig.invite(), "seat": "red", "name": name}));
    assert_eq!(guest.state["seats"][0]["name"], name.replace('\n', " ")[..ludo_table::Seat::MAX_NAME]);
    guest.send(&json!({"type": "stand"}));
    guest.until(|state| state["free"] == json!(["red", "yellow"]));
    assert_eq!(rig.refusal(json!({"token": guest.token})), "unknown_token");
    guest.hello(json!({"invite": rig.invite(), "seat": "yellow"}));
    guest.until(|state| state["seat"] == "yellow");
    let _red = rig.sit("red");
    guest.send(&json!({"type": "stand"}));
    assert_eq!(guest.error(), "not_offered");
}

#[test]
fn a_computer_stands_in_after_the_turn_timer_until_the_owner_is_back() {
    let rig = Rig::with(Some(game("classic", TWO, "")), |rig| rig.settings.timer = Some(1));
    let mut red = rig.sit("red");
    let mut yellow = rig.sit("yellow");
    yellow.play_until(|state| state["seats"][0]["stand_in"] == true);
    red.until(|state| state["seats"][0]["player"] == "medium");
    let mut red = rig.come_back(&red);
    assert_eq!(
        (&red.state["seats"][0]["player"], &red.state["seats"][0]["stand_in"]),
        (&"human".into(), &false.into())
    );
    std::thread::spawn(move || while yellow.next().is_some() {});
    red.until_offered("roll");
}

#[test]
fn another_game_begins_when_all_who_are_awake_have_asked() {
    let rig = Rig::table("classic", TWO, ENDGAME);
    let mut guests = [rig.sit("red"), rig.sit("yellow")];
    play(&mut guests, is_over);
    let [mut red, mut yellow] = guests;
    let last = red.state["ticket"].as_u64();
    red.send(&json!({"type": "rematch"}));
    yellow.until(|state| state["rematch"] == json!(["red"]));
    yellow.send(&json!({"type": "rematch"}));
    red.until(|state| !is_over(state));
    assert!(red.state["ticket"].as_u64() > last && red.state["seat"] == "red");
}
