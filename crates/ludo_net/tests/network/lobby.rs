//! Making tables, and looking after them.

use serde_json::{Value, json};

use crate::rig::{Guest, Rig, TWO};

fn enter(rig: &Rig) -> Guest {
    let mut owner = rig.connect();
    owner.hello(json!({"invite": rig.invite(), "languages": ["tr"]}));
    assert_eq!(owner.next_of("lobby")["rules"][1]["id"], "extreme");
    owner
}

fn make(owner: &mut Guest) -> Value {
    owner.send(&json!({"type": "make", "rules": "extreme", "seats": TWO}));
    owner.next_of("made")["invite"].clone()
}

#[test]
fn tables_share_nothing_and_come_back_after_a_restart() {
    let mut rig = Rig::with(None, |_| ());
    let mut owner = enter(&rig);
    let (first, second) = (make(&mut owner), make(&mut owner));
    let red = rig.connect().welcomed(json!({"invite": first, "seat": "red"}));
    rig.restart();
    enter(&rig);
    assert_eq!(rig.come_back(&red).state["free"], json!(["yellow"]));
    let mut other = rig.connect().welcomed(json!({"invite": second}));
    assert_eq!(other.state["free"], json!(["red", "yellow"]));
    other.hello(json!({"token": red.token}));
    assert_eq!(other.error(), "unknown_token");
    other.send(&json!({"type": "make", "rules": "extreme", "seats": TWO}));
    assert_eq!(other.error(), "not_seated");
}

#[test]
fn a_bad_table_or_one_too_many_is_refused() {
    let rig = Rig::with(None, |rig| rig.listening.limits.tables = 1);
    let mut owner = enter(&rig);
    for (rules, seats) in [("mine.ron", TWO), ("classic", "human,-,-,-"), ("classic", "easy,easy,-,-")] {
        owner.send(&json!({"type": "make", "rules": rules, "seats": seats}));
        assert_eq!(owner.error(), "bad_table");
    }
    make(&mut owner);
    owner.send(&json!({"type": "make", "rules": "classic", "seats": TWO}));
    assert_eq!(owner.error(), "no_room");
}

#[test]
fn a_seat_is_handed_to_a_new_device_and_a_table_is_closed_to_newcomers() {
    let rig = Rig::with(None, |_| ());
    let mut owner = enter(&rig);
    let invite = make(&mut owner);
    let mut old = rig.connect().welcomed(json!({"invite": invite, "seat": "red", "name": "Ada"}));
    owner.send(&json!({"type": "manage", "invite": invite, "release": "red"}));
    old.next_of("removed");
    assert_eq!(rig.refusal(json!({"token": old.token})), "unknown_token");

    let mut new = rig.connect().welcomed(json!({"invite": invite, "seat": "red"}));
    assert_eq!(new.state["seats"][0]["name"], "Ada");
    owner.send(&json!({"type": "manage", "invite": invite, "closed": true}));
    new.until(|state| state["closed"] == true);
    assert_eq!(rig.refusal(json!({"invite": invite, "seat": "yellow"})), "closed");
    rig.come_back(&new);
}

#[test]
fn the_turn_timer_does_not_give_a_freed_seat_to_a_computer() {
    let rig = Rig::with(None, |_| ());
    let mut owner = enter(&rig);
    owner.send(&json!({"type": "make", "rules": "classic", "seats": TWO, "timer": 1}));
    let invite = owner.next_of("made")["invite"].clone();
    let [_red, mut yellow] =
        ["red", "yellow"].map(|seat| rig.connect().welcomed(json!({"invite": invite, "seat": seat})));
    owner.send(&json!({"type": "manage", "invite": invite, "release": "red"}));
    yellow.play_until(|state| state["turn"] == "red" && state["free"] == json!(["red"]));
    assert_eq!(yellow.state["volatile"]["timer_ms"], Value::Null);
}

#[test]
fn a_servers_own_table_has_an_owner_who_sees_who_has_come_and_makes_no_other() {
    let mut rig = Rig::table("classic", TWO, "");
    let key = rig.server.as_ref().unwrap().owners_invite().unwrap();
    rig.restart();
    let mut red = rig.connect().welcomed(json!({"invite": rig.invite(), "seat": "red", "name": "Ada"}));
    let order = json!({"type": "manage", "invite": rig.invite(), "release": "red", "closed": true});
    red.send(&order);
    assert_eq!(red.error(), "not_offered");

    let mut owner = rig.connect();
    owner.hello(json!({"invite": key}));
    assert_eq!(owner.next_of("lobby")["own"]["invite"], rig.invite());
    owner.send(&json!({"type": "manage", "invite": rig.invite()}));
    let seats = json!([
        {"colour": "red", "name": "Ada", "presence": "awake"},
        {"colour": "yellow", "name": "", "presence": "free"},
    ]);
    assert_eq!(owner.next_of("lobby")["table"]["seats"], seats);
    owner.send(&order);
    assert_eq!(owner.next_of("lobby")["table"]["closed"], true);
    red.next_of("removed");
    owner.send(&json!({"type": "make", "rules": "classic", "seats": TWO}));
    assert_eq!(owner.error(), "bad_table");
}
