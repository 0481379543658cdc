//! Both sides' readers get real messages with random damage. `LUDO_FUZZ_ROUNDS` makes the run longer.

use ludo_look::{Language, Words};
use ludo_party::{ClientEvent, FrameReader, RemoteTable};
use ludo_rules::Event;
use ludo_table::News;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus as Rng;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::rig::{ARREST, Rig, TWO, is_over, steady};

fn rounds(usual: u64) -> u64 {
    std::env::var("LUDO_FUZZ_ROUNDS").map_or(usual, |rounds| rounds.parse().unwrap())
}

/// Every value inside `value`, by its pointer.
fn pointers(value: &Value, at: String, all: &mut Vec<String>) {
    match value {
        Value::Array(items) => items.iter().enumerate().for_each(|(i, item)| pointers(item, format!("{at}/{i}"), all)),
        Value::Object(fields) => fields.iter().for_each(|(key, field)| pointers(field, format!("{at}/{key}"), all)),
        _ => {}
    }
    all.push(at);
}

/// `message` with one value changed, mostly to another of its kind, so that it still parses.
fn damaged(message: &Value, rng: &mut Rng) -> String {
    let mut message = message.clone();
    let mut all = Vec::new();
    pointers(&message, String::new(), &mut all);
    let other = message.pointer(all.choose(rng).unwrap()).unwrap().clone();
    let target = message.pointer_mut(all.choose(rng).unwrap()).unwrap();
    let words =
        ["", "Blue", "Red", "goal", "yard", "prison", "L5", "T51", "T52", "Diagonal", "Backward", "Lap", "\u{0}"];
    *target = match (&*target, rng.random_range(0..8)) {
        (_, 0) => other,
        (_, 1) => [json!(null), json!(-1), json!(1e300), json!([]), json!({})].choose(rng).unwrap().clone(),
        (Value::Number(_), _) => json!([0, 1, 5, 13, 31, 57, 255, u32::MAX.into(), u64::MAX].choose(rng)),
        (Value::Bool(truth), _) => json!(!truth),
        (Value::Array(items), _) => items.iter().cycle().take(rng.random_range(0..9)).cloned().collect(),
        _ => json!(words.choose(rng)),
    };
    let text = message.to_string();
    if rng.random_bool(0.03) { text[..text.floor_char_boundary(rng.random_range(0..text.len()))].into() } else { text }
}

/// The frames that a desktop gets in a game against computers, in which it chooses at random.
fn frames(rules: &str, last_ticket: u64) -> Vec<Value> {
    let rig = Rig::table(rules, "human,-,random,-", "");
    let mut red = rig.connect().welcomed(json!({"invite": rig.invite(), "seat": "red", "desktop": true}));
    let mut rng = Rng::seed_from_u64(1);
    let mut answered = Value::Null;
    while red.state["ticket"].as_u64() < Some(last_ticket) && !is_over(&red.state) {
        let action = red.state["actions"].as_array().unwrap().choose(&mut rng).cloned();
        if let Some(action) = action.filter(|_| red.state["ticket"] != answered) {
            red.act(action.as_str().unwrap());
            answered = red.state["ticket"].clone();
        }
        red.next();
    }
    red.heard
}

/// Asks of a snapshot all that a window does which could panic.
fn show(snapshot: &RemoteTable, words: &Words) {
    let RemoteTable { seen, news, countdown, .. } = snapshot;
    let _ = (words.title(seen), words.ask(seen), words.pending(seen), words.throw_notes(seen), words.recap(seen));
    let _ = (words.log(seen).count(), seen.table.standings(), seen.table.victims().count());
    assert!(countdown.is_none_or(|countdown| (0.0..=1.0).contains(&countdown.share_left())));
    for offer in &seen.question.offers {
        let _ = (offer.action.notation(&seen.rules), words.action(&seen.rules, &seen.seats, offer.action, &seen.table));
    }
    let cards = seen.hands.0.iter().flat_map(|hand| hand.known.iter()).chain(seen.table.discard().iter());
    cards.chain(seen.drawn).for_each(|card| _ = seen.rules.card(card));
    let happened = news.iter().filter_map(|news| if let News::Happened(it) = news { Some(it.event) } else { None });
    let foreseen = seen.question.offers.iter().flat_map(|offer| &offer.outcome).chain(&seen.pending).copied();
    for event in happened.chain(foreseen) {
        words.event(&seen.rules, &seen.seats, event);
        if let Event::Moved { route, .. } | Event::ThrowAnnounced { route: Some(route), .. } = event {
            let _ = (route.steps().count(), route.bounces());
        }
    }
}

#[test]
fn a_desktop_takes_every_true_frame_and_survives_every_damaged_one() {
    let words = Words::new(Language::English);
    let mut rng = Rng::seed_from_u64(7);
    for (rules, last_ticket) in [("classic", 300), ("extreme", 250)] {
        let frames = frames(rules, last_ticket);
        let mut reader = FrameReader::default();
        let mut outcomes = [0, 0];
        for frame in &frames {
            for _ in 0..rounds(2000) / frames.len() as u64 + 1 {
                match reader.clone().read(&damaged(frame, &mut rng)) {
                    Some(ClientEvent::Table(snapshot)) => (show(&snapshot, &words), outcomes[0] += 1).0,
                    _ => outcomes[1] += 1,
                }
            }
            if let Some(ClientEvent::Ended(ending)) = reader.read(&frame.to_string()) {
                panic!("{ending:?} for {frame}");
            }
        }
        assert!(outcomes.iter().all(|&count| count > 200), "shown and refused: {outcomes:?}");
    }
}

#[test]
fn a_guests_damaged_messages_change_nothing() {
    let rig = Rig::table("extreme", TWO, ARREST);
    let mut red = rig.sit("red");
    let yellow = rig.sit("yellow");
    let before = steady(&red.refresh());
    let messages = [
        json!({"type": "hello", "version": 1, "invite": rig.invite(), "seat": "red", "name": "A", "languages": ["nb"]}),
        json!({"type": "hello", "version": 1, "token": yellow.token, "page": true, "desktop": true}),
        json!({"type": "act", "ticket": before["ticket"], "action": "play nope"}),
        json!({"type": "act", "ticket": before["ticket"], "action": "roll"}),
        json!({"type": "wait", "ticket": before["ticket"]}),
        json!({"type": "make", "rules": "classic", "seats": TWO, "timer": 1}),
        json!({"type": "manage", "invite": rig.invite(), "release": "red", "closed": true}),
    ];
    let mut rng = Rng::seed_from_u64(7);
    // Each connection sends too few to be slowed down.
    for _ in 0..rounds(2000) / 5 {
        let mut guest = rig.come_back(&yellow);
        for _ in 0..5 {
            guest.socket.send(Message::text(damaged(messages.choose(&mut rng).unwrap(), &mut rng))).unwrap();
        }
        guest.send(&json!({"type": "act", "ticket": 0, "action": "the last"}));
        while !guest.next_of("error")["reason"].as_str().unwrap().contains("`the") {}
    }
    assert_eq!(steady(&red.refresh()), before);
}
