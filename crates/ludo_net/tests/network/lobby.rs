//! Making tables, and looking after them.

use serde_json::{Value, json};

use crate::rig::{Guest, Rig, TWO};

fn enter(rig: &Rig) -> Guest {
    let maker = rig.enter(&rig.invite());
    assert_eq!(maker.heard[0]["rules"][1]["id"], "extreme");
    maker
}

/// A `manage` for the table that was `made`, with its owner's key.
fn manage(made: &Value, mut order: Value) -> Value {
    order["type"] = "manage".into();
    order["invite"] = made["invite"].clone();
    order["owner"] = made["owner"].clone();
    order
}

#[test]
fn tables_share_nothing_and_come_back_after_a_restart() {
    let mut rig = Rig::with(None, |_| ());
    let mut maker = enter(&rig);
    let first = maker.make("extreme", TWO);
    let second = maker.make("extreme", TWO);
    let red = rig.connect().welcomed(json!({"invite": first["invite"], "seat": "red"}));
    rig.restart();
    let mut maker = enter(&rig);
    maker.send(&manage(&first, json!({})));
    assert_eq!(maker.next_of("lobby")["table"]["seats"][0]["presence"], "asleep");
    assert_eq!(rig.come_back(&red).state["free"], json!(["yellow"]));
    let mut other = rig.connect().welcomed(json!({"invite": second["invite"]}));
    assert_eq!(other.state["free"], json!(["red", "yellow"]));
    other.hello(json!({"token": red.token}));
    assert_eq!(other.error(), "unknown_token");
    other.send(&json!({"type": "make", "rules": "extreme", "seats": TWO}));
    assert_eq!(other.error(), "not_seated");
}

#[test]
fn a_bad_table_or_one_too_many_is_refused() {
    let rig = Rig::with(None, |rig| rig.listening.limits.tables = 1);
    let mut maker = enter(&rig);
    for (rules, seats) in [("mine.ron", TWO), ("classic", "human,-,-,-"), ("classic", "easy,easy,-,-")] {
        maker.send(&json!({"type": "make", "rules": rules, "seats": seats}));
        assert_eq!(maker.error(), "bad_table");
    }
    maker.make("extreme", TWO);
    maker.send(&json!({"type": "make", "rules": "classic", "seats": TWO}));
    assert_eq!(maker.error(), "no_room");
}

#[test]
fn a_seat_is_handed_to_a_new_device_and_a_table_is_closed_to_newcomers() {
    let rig = Rig::with(None, |_| ());
    let mut maker = enter(&rig);
    let made = maker.make("extreme", TWO);
    let invite = &made["invite"];
    let mut old = rig.connect().welcomed(json!({"invite": invite, "seat": "red", "name": "Ada"}));
    maker.send(&manage(&made, json!({"release": "red"})));
    old.next_of("removed");
    assert_eq!(rig.refusal(json!({"token": old.token})), "unknown_token");

    let mut new = rig.connect().welcomed(json!({"invite": invite, "seat": "red"}));
    assert_eq!(new.state["seats"][0]["name"], "");
    maker.send(&manage(&made, json!({"closed": true})));
    new.until(|state| state["closed"] == true);
    assert_eq!(rig.refusal(json!({"invite": invite, "seat": "yellow"})), "closed");
    rig.come_back(&new);
}

#[test]
fn only_a_tables_maker_and_the_servers_owner_manage_it() {
    let rig = Rig::with(None, |_| ());
    let mut maker = enter(&rig);
    let mut rival = enter(&rig);
    let made = maker.make("extreme", TWO);
    let rivals = rival.make("extreme", TWO);
    let mut red = rig.connect().welcomed(json!({"invite": made["invite"], "seat": "red"}));
    for key in [&Value::Null, &json!(""), &rivals["owner"], &made["invite"], &rig.invite().into()] {
        rival.send(&json!({"type": "manage", "invite": made["invite"], "owner": key, "release": "red"}));
        assert_eq!(rival.error(), "not_owner");
    }
    assert_eq!(red.refresh()["seat"], "red");
    assert!(rival.heard[0].get("tables").is_none());

    let mut owner = rig.enter(&rig.server.as_ref().unwrap().owners_invite().to_string());
    assert_eq!(owner.heard[0]["tables"].as_array().unwrap().len(), 2);
    owner.send(&json!({"type": "manage", "invite": made["invite"], "release": "red"}));
    red.next_of("removed");
}

#[test]
fn the_turn_timer_does_not_give_a_freed_seat_to_a_computer() {
    let rig = Rig::with(None, |_| ());
    let mut maker = enter(&rig);
    maker.send(&json!({"type": "make", "rules": "classic", "seats": TWO, "timer": 60}));
    let made = maker.next_of("made");
    let [_red, mut yellow] =
        ["red", "yellow"].map(|seat| rig.connect().welcomed(json!({"invite": made["invite"], "seat": seat})));
    maker.send(&manage(&made, json!({"release": "red"})));
    yellow.play_until(|state| state["turn"] == "red" && state["free"] == json!(["red"]));
    assert_eq!(yellow.state["volatile"]["timer_ms"], Value::Null);
}

#[test]
fn a_servers_own_table_has_an_owner_who_sees_who_has_come_and_makes_no_other() {
    let mut rig = Rig::table("classic", TWO, "");
    let key = rig.server.as_ref().unwrap().owners_invite();
    rig.restart();
    let mut red = rig.connect().welcomed(json!({"invite": rig.invite(), "seat": "red", "name": "Ada"}));
    let order = json!({"type": "manage", "invite": rig.invite(), "release": "red", "closed": true});
    red.send(&order);
    assert_eq!(red.error(), "not_offered");

    let mut owner = rig.enter(&key.to_string());
    assert_eq!(owner.heard[0]["own"]["invite"], rig.invite());
    let seats = json!([
        {"colour": "red", "name": "Ada", "presence": "awake", "state": "here", "invite": null},
        {"colour": "yellow", "name": "", "presence": "free", "state": "free", "invite": null},
    ]);
    assert_eq!(rig.manage(json!({}))["seats"], seats);
    owner.send(&order);
    assert_eq!(owner.next_of("lobby")["table"]["closed"], true);
    red.next_of("removed");
    owner.send(&json!({"type": "make", "rules": "classic", "seats": TWO}));
    assert_eq!(owner.error(), "bad_table");
}

fn list(visitor: &mut Guest, owners: &[&Value]) -> Value {
    visitor.send(&json!({"type": "list", "owners": owners}));
    visitor.next_of("tables")["tables"].take()
}

#[test]
fn a_list_tells_its_makers_tables_apart_also_after_a_restart() {
    let mut rig = Rig::with(None, |_| ());
    let mut maker = enter(&rig);
    let made = maker.make("extreme", "human,easy,human,-");
    maker.make("classic", TWO);
    rig.connect().welcomed(json!({"invite": made["invite"], "seat": "red", "name": "Ada"}));
    rig.restart();
    let mut maker = enter(&rig);
    let tables = list(&mut maker, &[&made["owner"]]);
    let [table] = &tables.as_array().unwrap()[..] else { panic!("{tables}") };
    assert_eq!([&table["code"], &table["rules"]], [&made["code"], &json!("Extreme Ludo")]);
    assert!(table["made_at"].is_u64());
    let names = Vec::from_iter(table["players"].as_array().unwrap().iter().map(|player| &player["name"]));
    assert_eq!(names, ["Ada", "Computer", "Free seat"]);

    assert_eq!(list(&mut maker, &[&made["invite"], &json!("nonsense")]), json!([]));
    let mut owner = rig.enter(&rig.server.as_ref().unwrap().owners_invite().to_string());
    assert_eq!(list(&mut owner, &[]).as_array().unwrap().len(), 2);
}

#[test]
fn a_lobby_offers_the_servers_timer_and_refuses_in_its_visitors_language() {
    let rig = Rig::with(None, |rig| rig.settings.timer = Some(33));
    let mut maker = rig.connect();
    maker.hello(json!({"invite": rig.invite(), "languages": ["nb"]}));
    let lobby = maker.next_of("lobby");
    assert_eq!([&lobby["timer"], &lobby["page"]["timers"][2]["value"]], [&json!(33), &json!("33")]);
    for (seats, reason) in [("human,-,-,-", "trenger 2 spillere"), ("easy,easy,-,-", "en person")] {
        maker.send(&json!({"type": "make", "rules": "classic", "seats": seats}));
        assert!(maker.next_of("error")["reason"].as_str().unwrap().contains(reason));
    }
    maker.send(&json!({"type": "rule_book", "rules": "mine.ron"}));
    assert_eq!(maker.error(), "not_offered");
}
