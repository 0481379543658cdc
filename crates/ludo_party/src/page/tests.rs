use std::{collections::BTreeSet, sync::Arc, time::Duration};

use ludo_look::Language;
use ludo_rules::{Colour, RuleSet};
use ludo_table::{Command, Host, Order, Record, Screen, TableSettings, Ticket, UndoMode};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::Value;

use super::{Page, art, kit, labels::labels, usual_faces};
use crate::protocol::words;

/// Red's page through the first steps of a game, in which red chooses at random.
fn pages(rules: &RuleSet) -> Vec<Value> {
    let seats = if rules.options().teams { "human,random,random,random" } else { "human,random,random,-" };
    let seats = seats.parse().unwrap();
    let record = Record::new(Arc::new(rules.clone()), seats, 5, None, UndoMode::Off).unwrap();
    let mut host = Host::new(record, TableSettings::default(), Ticket::default());
    host.order(Order::SeatGuest(Colour::Red)).unwrap();
    let (screen, mut random) = (Screen::Guest(Colour::Red), Xoshiro256PlusPlus::seed_from_u64(1));
    let step = |_| {
        host.tick(host.next_wake().unwrap_or(Duration::ZERO));
        if let Some(pending_chance) = host.pending_chance() {
            host.chance(pending_chance.ticket, pending_chance.decide()).unwrap();
        }
        for thought in host.take_thoughts() {
            host.computer_chose(thought.ticket, thought.seat, thought.think()).unwrap();
        }
        let (seen, news) = (host.seen(screen), Vec::from_iter(host.take_news().for_screen(screen)));
        if let Some(offer) = seen.question.offers.choose(&mut random) {
            host.command(screen, Command::Choose(seen.ticket, offer.seat, offer.action)).unwrap();
        }
        let page = Page::new(&seen, &news, &usual_faces(&seen.seats), false, words(Language::English));
        serde_json::to_value(page).unwrap()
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

#[test]
fn in_every_rule_set_each_picture_is_served_and_each_choice_can_be_told_from_the_others() {
    let mut pictures = BTreeSet::new();
    for rules in RuleSet::shipped_names().filter_map(RuleSet::shipped) {
        gather_pictures(&kit(&rules, &Default::default(), words(Language::English)), &mut pictures);
        for page in pages(&rules) {
            gather_pictures(&page, &mut pictures);
            let choices = page["choices"].as_array().unwrap();
            let ways =
                choices.iter().map(|it| ["kind", "label", "cards", "spot", "variant"].map(|key| it[key].to_string()));
            assert_eq!(BTreeSet::from_iter(ways).len(), choices.len(), "{choices:?}");
        }
    }
    assert!(pictures.len() > 40, "{pictures:?}");
    for picture in pictures {
        let svg = art::at(&picture).map(|picture| picture.svg(&Default::default()));
        assert!(svg.is_some_and(|svg| svg.trim_end().ends_with("</svg>")), "{picture}");
    }
}

#[test]
fn the_pages_type_of_its_words_has_just_those_that_are_sent() {
    let types = include_str!("../../../ludo_net/page/site/types.js");
    let (_, of_words) = types.split_once("Record<Word, string>").unwrap();
    let declared: BTreeSet<_> = of_words.split('"').skip(1).step_by(2).collect();
    let sent = labels(words(Language::Turkish));
    assert_eq!(declared, sent.as_object().unwrap().keys().map(String::as_str).collect());
}
