//! The lessons, each with a tick when it is done.

use ludo_look::{art::Mood, say};
use ludo_party::{Lesson, page::art};
use ludo_rules::{Colour, Face, RuleSet};

use crate::{
    host::Household,
    intent::Intent,
    item::{Item, Layout, Menu},
};

pub fn list(home: &Household) -> Menu {
    let words = home.words;
    let extreme = RuleSet::shipped("extreme").expect("Extreme Ludo is shipped");
    let [mut games, mut rules, mut cards] = [(); 3].map(|()| Vec::new());
    for (index, lesson) in Lesson::all().iter().enumerate() {
        let tile =
            Item::row(&lesson.id, lesson.title(words), Intent::Teach(index)).on_if(home.lessons.0.contains(&lesson.id));
        match extreme.rules().cards.iter().find(|card| card.id == lesson.id) {
            Some(card) => cards.push(tile.picture(art::card(card))),
            None if lesson.is_about_rule_set() => games.push(tile.picture(picture(&lesson.id))),
            None => rules.push(tile.picture(picture(&lesson.id))),
        }
    }
    Menu::new("lessons", say!(words, "menu-learn"))
        .section(say!(words, "learn-classic"), Layout::Tiles, games)
        .section(say!(words, "learn-extreme"), Layout::Tiles, rules)
        .section(say!(words, "learn-cards"), Layout::Tiles, cards)
}

fn picture(lesson: &str) -> String {
    match lesson {
        "extreme" => "art/card/bomb.svg".into(),
        "german" => art::pawn(Colour::Green, Mood::Gloat),
        "parchis" => art::pawn(Colour::Yellow, Mood::Happy),
        "teams" => art::pawn(Colour::Blue, Mood::Happy),
        "two-dice" | "three_sixes" => art::die(None, Some(Face::SIX)),
        "bedrooms" => art::tucked(Colour::Red),
        "towers" => "art/card/shoulder.svg".into(),
        "bounce" => "art/menus/star.svg".into(),
        "draw" => art::CARD_BACK.into(),
        "backward" => "art/menus/arrow_back.svg".into(),
        "new_lap" => "art/menus/lap.svg".into(),
        _ => art::pawn(Colour::Red, Mood::Happy),
    }
}
