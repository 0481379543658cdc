use std::{collections::BTreeSet, sync::Arc, time::Duration};

use ludo_look::Language;
use ludo_rules::{Action, Colour, Direction, Position, RuleSet};
use ludo_table::{Command, Host, Order, Record, Screen, Seen, TableSettings, Ticket, UndoMode, UnfilteredNews};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::{Value, json};

use super::{Page, PageMemory, art, faces, kit, sounds::sounds};
use crate::protocol::words;

/// Takes the next step of a game in which red chooses at random. Gives what red saw before it chose, and the news till then.
fn step(host: &mut Host, random: &mut Xoshiro256PlusPlus) -> (Seen, UnfilteredNews) {
    let screen = Screen::Guest(Colour::Red);
    host.tick(host.next_wake().unwrap_or(Duration::ZERO));
    if let Some(pending_chance) = host.pending_chance() {
        host.chance(pending_chance.ticket, pending_chance.decide()).unwrap();
    }
    for thought in host.take_thoughts() {
        host.computer_chose(thought.ticket, thought.seat, thought.think()).unwrap();
    }
    let seen = host.seen(screen);
    let news = host.take_news();
    if let Some(offer) = seen.question.offers.choose(random) {
        host.command(screen, Command::Choose(seen.ticket, offer.seat, offer.action)).unwrap();
    }
    (seen, news)
}

/// Red's page and the actions on offer, through the first steps of a game, in which red chooses at random.
fn pages(rules: &RuleSet) -> Vec<(Value, BTreeSet<String>)> {
    let seats = if rules.options().teams { "human,random,random,random" } else { "human,random,random,-" };
    let seats = seats.parse().unwrap();
    let record = Record::new(Arc::new(rules.clone()), seats, 5, None, UndoMode::Off).unwrap();
    let mut host = Host::new(record, TableSettings::default(), Ticket::default());
    host.order(Order::SeatGuest(Colour::Red)).unwrap();
    let screen = Screen::Guest(Colour::Red);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut memory = PageMemory::default();
    let next_page = |_| {
        let (seen, news) = step(&mut host, &mut random);
        let news = Vec::from_iter(news.for_screen(screen));
        let page = Page::new(&seen, &news, &mut memory, &faces(&seen.seats, None), false, words(Language::English));
        let actions = seen.question.offers.iter().map(|offer| offer.action.notation(rules)).collect();
        (serde_json::to_value(page).unwrap(), actions)
    };
    (0..if rules.has_cards() { 1500 } else { 400 }).map(next_page).collect()
}

fn gather_pictures(value: &Value, found: &mut BTreeSet<String>) {
    match value {
        Value::String(text) if text.starts_with("art/") => _ = found.insert(text.clone()),
        Value::Array(items) => items.iter().for_each(|item| gather_pictures(item, found)),
        Value::Object(fields) => fields.values().for_each(|field| gather_pictures(field, found)),
        _ => {}
    }
}

/// The actions that the set of choices with this index leads to. Within a set, no two spots or labels are alike.
fn reachable_actions(sets: &[Value], index: usize) -> BTreeSet<String> {
    let Some(set) = sets.get(index) else { return BTreeSet::new() };
    let choices = set["choices"].as_array().unwrap();
    for key in ["spot", "label"] {
        let names: Vec<_> = choices.iter().filter_map(|choice| choice[key].as_str()).collect();
        assert_eq!(BTreeSet::from_iter(&names).len(), names.len(), "{choices:?}");
    }
    let actions_of = |choice: &Value| match choice["next"].as_u64() {
        Some(next) => reachable_actions(sets, next as usize),
        None => BTreeSet::from([choice["action"]["notation"].as_str().unwrap().to_owned()]),
    };
    choices.iter().flat_map(actions_of).collect()
}

#[test]
fn in_every_rule_set_each_picture_is_served_and_each_action_has_a_way_of_its_own() {
    let mut pictures = BTreeSet::new();
    for rules in RuleSet::shipped_names().filter_map(RuleSet::shipped) {
        let kit = kit(&rules, &Default::default(), words(Language::English));
        gather_pictures(&serde_json::to_value(kit).unwrap(), &mut pictures);
        for (page, actions) in pages(&rules) {
            gather_pictures(&page, &mut pictures);
            assert_eq!(reachable_actions(page["choices"].as_array().unwrap(), 0), actions);
        }
    }
    assert!(pictures.len() > 40, "{pictures:?}");
    for picture in pictures {
        let svg = art::at(&picture).map(|picture| picture.svg(&Default::default()));
        assert!(svg.is_some_and(|svg| svg.trim_end().ends_with("</svg>")), "{picture}");
    }
}

/// Red's page when it has thrown `face` at `position`, against another guest who lets everything go.
fn after_throwing(rules: &str, position: &str, face: u8) -> Value {
    let rules = Arc::new(RuleSet::shipped(rules).unwrap());
    let position = Position::parse(&format!("{position} / turn red"), &rules).unwrap();
    let seats = "human,-,human,-".parse().unwrap();
    let throws = |seed| {
        let record = Record::new(rules.clone(), Clone::clone(&seats), seed, Some(position), UndoMode::Off).unwrap();
        let mut host = Host::new(record, TableSettings::default(), Ticket::default());
        [Colour::Red, Colour::Yellow].into_iter().for_each(|seat| host.order(Order::SeatGuest(seat)).unwrap());
        host.tick(Duration::from_secs(5));
        let roll = Command::Choose(host.ticket(), Colour::Red, Action::Roll(Direction::Forward));
        host.command(Screen::Guest(Colour::Red), roll).unwrap();
        let chance = host.pending_chance().unwrap();
        let die = chance.decide();
        host.chance(chance.ticket, die).unwrap();
        matches!(die, Action::Die(thrown) if thrown.pips() == face).then_some(host)
    };
    let mut host = (0..).find_map(throws).unwrap();
    while let Some(wake) = host.next_wake() {
        host.tick(wake);
    }
    let seen = host.seen(Screen::Guest(Colour::Red));
    let faces = faces(&seen.seats, None);
    json!(Page::new(&seen, &[], &mut PageMemory::default(), &faces, false, words(Language::English)))
}

#[test]
fn an_only_move_goes_by_itself_after_a_wait_that_no_hand_changes() {
    let only_move = |rules, position: &str| after_throwing(rules, position, 3)["only_move"].take();
    let classic = only_move("classic", "red yard yard yard T3 / yellow yard yard yard yard");
    assert_eq!(classic, json!({"notation": "move T3 T6", "wait_ms": 900}));
    for hand in ["", "hand:nope", "hand:six,hop"] {
        let position = format!("red rear front left T3 {hand} / yellow rear front left right");
        assert_eq!(only_move("extreme", &position), json!({"notation": "move T3 T6", "wait_ms": 2000}), "{hand}");
    }
}

#[test]
fn a_choice_a_capture_and_a_win_wait_for_their_player() {
    for position in [
        "red yard yard T3 T10 / yellow yard yard yard yard",
        "red yard yard yard T3 / yellow yard yard yard T6",
        "red goal goal goal L3 / yellow yard yard yard yard",
    ] {
        let page = after_throwing("classic", position, 3);
        assert_eq!(page["only_move"], Value::Null, "{position}");
        assert_eq!(page["choices"][0]["choices"][0]["action"]["is_one_tap"], true, "{position}");
    }
}

#[test]
fn a_move_that_hurts_its_player_needs_the_button() {
    // Two of a colour on one square send home whoever lands on them.
    let page = after_throwing("danish", "red yard yard yard T1 / yellow yard yard T4 T4", 3);
    assert_eq!(page["only_move"], Value::Null);
    assert_eq!(page["choices"][0]["choices"][0]["action"]["is_one_tap"], false, "{}", page["choices"]);
}

#[test]
fn a_phone_sounds_as_an_onlookers_does_but_for_its_own_turn() {
    let rules = Arc::new(RuleSet::shipped("extreme-party").unwrap());
    let record = Record::new(rules, "human,random,random,-".parse().unwrap(), 5, None, UndoMode::Off).unwrap();
    let mut host = Host::new(record, TableSettings::default(), Ticket::default());
    host.order(Order::SeatGuest(Colour::Red)).unwrap();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut heard = BTreeSet::new();
    while !heard.contains("win") {
        let news = step(&mut host, &mut random).1;
        let [mut own, onlookers] = [Screen::Guest(Colour::Red), Screen::Onlooker].map(|screen| {
            let sounds = sounds(&host.seen(screen), &Vec::from_iter(news.for_screen(screen)));
            Vec::from_iter(sounds.iter().map(|sound| json!(sound)))
        });
        heard.extend(own.iter().map(|sound| sound["sound"].as_str().unwrap().to_owned()));
        own.retain(|sound| sound["sound"] != "your_turn");
        assert_eq!(own, onlookers);
    }
    assert_eq!(Vec::from_iter(heard), ["capture", "card", "die", "goal", "nope", "step", "win", "your_turn"]);
}
