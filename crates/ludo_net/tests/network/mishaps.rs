//! What has gone wrong in other games that are played on phones.

use std::time::Duration;

use serde_json::{Value, json};

use crate::rig::{ARREST, Guest, Rig, TWO, game};

/// A guest is asleep after three of these heartbeats, and dropped after fifteen.
fn with_quick_heart() -> Rig {
    Rig::with(Some(game("classic", TWO, "")), |rig| rig.listening.limits.heartbeat = Duration::from_millis(200))
}

/// Answers the heartbeat as the page does, until `seats` are asleep.
fn until_asleep(page: &mut Guest, seats: &Value) {
    while let Some(message) = page.next_of_any() {
        if message["type"] == "ping" {
            page.send(&json!({"type": "pong"}));
        } else if message["volatile"]["asleep"] == *seats {
            return;
        }
    }
    panic!("the server hung up");
}

#[test]
fn a_phone_that_falls_silent_is_seen_to_sleep_and_to_wake() {
    let rig = with_quick_heart();
    let page = |seat| rig.connect().welcomed(json!({"invite": rig.invite(), "seat": seat, "page": true}));
    let mut red = page("red");
    let mut yellow = page("yellow");
    until_asleep(&mut red, &json!(["yellow"]));
    yellow.send(&json!({"type": "pong"}));
    until_asleep(&mut red, &json!([]));

    drop(yellow.socket.close(None));
    until_asleep(&mut red, &json!(["yellow"]));
    let _yellow = rig.come_back(&yellow);
    until_asleep(&mut red, &json!([]));
}

#[test]
fn a_frozen_page_is_hung_up_on_though_its_browser_answers_pings_and_keeps_its_seat() {
    let rig = with_quick_heart();
    let mut red = rig.connect().welcomed(json!({"invite": rig.invite(), "seat": "red", "page": true}));
    red.until_hung_up();
    assert_eq!(rig.come_back(&red).state["seat"], "red");
}

#[test]
fn a_program_that_only_answers_websocket_pings_stays() {
    let rig = with_quick_heart();
    let mut red = rig.sit("red");
    (0..20).for_each(|_| assert_eq!(red.next_of_any().unwrap()["type"], "ping"));
    assert_eq!(red.refresh()["volatile"]["awake"], json!(["red"]));
}

#[test]
fn the_newest_connection_wins_and_the_older_is_told_and_can_come_back() {
    let rig = Rig::table("extreme", TWO, ARREST);
    let mut first = rig.sit("red");
    let _yellow = rig.sit("yellow");
    let mut second = rig.come_back(&first);
    first.until_hung_up();
    assert_eq!(first.heard.last().unwrap(), &json!({"type": "replaced"}));
    assert_eq!(rig.come_back(&first).state["actions"], second.state["actions"]);
    second.next_of("replaced");
}

#[test]
fn an_empty_or_wrong_token_never_joins_as_somebody_new() {
    let rig = Rig::table("classic", TWO, "");
    let mut red = rig.sit("red");
    let near_miss = format!("{}{}", &red.token.as_str().unwrap()[..16], "0".repeat(32));
    for token in ["", "null", &near_miss, &rig.invite()] {
        let hello = json!({"token": token, "invite": rig.invite(), "seat": "yellow"});
        assert_eq!(rig.refusal(hello), "unknown_token");
    }
    assert_eq!(red.refresh()["free"], json!(["yellow"]));
}

#[test]
fn the_port_is_kept_when_it_is_free_and_another_is_found_when_not() {
    let mut rig = Rig::table("classic", TWO, "");
    let address = rig.address();
    let invite = rig.invite();
    rig.restart();
    assert_eq!((rig.address(), rig.invite()), (address, invite.clone()));
    rig.server = None;
    let _squatter = std::net::TcpListener::bind(address).unwrap();
    rig.restart();
    assert!(rig.address() != address && rig.invite() == invite);
}
