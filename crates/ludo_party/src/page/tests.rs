use std::{collections::BTreeSet, sync::Arc, time::Duration};

use ludo_look::Language;
use ludo_rules::{Colour, RuleSet};
use ludo_table::{Command, Host, Order, Record, Screen, TableSettings, Ticket, UndoMode};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::Value;

use super::{Page, PageMemory, art, kit, usual_faces};
use crate::protocol::words;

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
    let step = |_| {
        host.tick(host.next_wake().unwrap_or(Duration::ZERO));
        if let Some(pending_chance) = host.pending_chance() {
            host.chance(pending_chance.ticket, pending_chance.decide()).unwrap();
        }
        for thought in host.take_thoughts() {
            host.computer_chose(thought.ticket, thought.seat, thought.think()).unwrap();
        }
        let seen = host.seen(screen);
        let news = Vec::from_iter(host.take_news().for_screen(screen));
        if let Some(offer) = seen.question.offers.choose(&mut random) {
            host.command(screen, Command::Choose(seen.ticket, offer.seat, offer.action)).unwrap();
        }
        let page = Page::new(&seen, &news, &mut memory, &usual_faces(&seen.seats), false, words(Language::English));
        let actions = seen.question.offers.iter().map(|offer| offer.action.notation(rules)).collect();
        (serde_json::to_value(page).unwrap(), actions)
    };
    (0..if rules.has_cards() { 1500 } else { 400 }).map(step).collect()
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
