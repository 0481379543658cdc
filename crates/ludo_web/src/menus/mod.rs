//! Each menu, made from what is stored.

mod games;
mod lessons;
mod people;
mod rivals;
mod setup;

use ludo_look::{art::Mood, say};
use ludo_party::page::{PageRules, art};
use ludo_rules::RuleSet;
use ludo_table::{Exposure, Seats};

pub use self::rivals::prize_picture;
use crate::{
    host::Household,
    intent::{Intent, Place, TableIntent},
    item::{Item, ItemKind, Layout, Menu},
    table::LocalTable,
};

pub fn menu(home: &Household, place: &Place) -> Menu {
    let words = home.words;
    match place {
        Place::Front => front(home),
        Place::Setup(variant) => setup::form(home, variant),
        Place::RuleSets => setup::rule_sets(home),
        Place::RuleBook(variant) => Menu {
            rules: Some(PageRules::new(&variant.rules, words)),
            ..Menu::new("rule-book", say!(words, "tool-rules"))
        },
        &Place::Sitters(colour) => setup::sitters(home, colour),
        &Place::Pieces(most) => setup::pieces(home, most),
        Place::UndoModes => setup::undo_modes(home),
        Place::Lessons => lessons::list(home),
        Place::Rivals(name, chosen) => rivals::ladder(home, name, *chosen),
        Place::People => people::list(home),
        Place::Person(draft) => people::form(home, draft),
        &Place::Games(count) => games::list(home, count),
        Place::Game(file) => games::one(home, file),
        Place::Confirm { title, about, agreed } => Menu::new("confirm", title.clone())
            .rows([Item::text("about", about.clone())])
            .button(Item::button("agree", say!(words, "delete-for-good"), Intent::clone(agreed)))
            .button(Item::main("cancel", say!(words, "cancel"), Intent::Back)),
        Place::Problem { about, report } => Menu::new("problem", "Ludo".into())
            .rows([Item::text("about", about.clone())])
            .rows((!report.is_empty()).then(|| Item::new(ItemKind::Report, "report", report.clone())))
            .button(Item::main("dismiss", say!(words, "dismiss"), Intent::Back)),
    }
}

fn front(home: &Household) -> Menu {
    let words = home.words;
    let library = &home.library;
    let setup = &library.setup;
    let rules = match RuleSet::shipped(&setup.rules) {
        Some(rules) => words.title_of(rules.rules()),
        None => library.mods.iter().filter(|it| it.file == setup.rules).map(|it| it.name.clone()).collect(),
    };
    let set_up = Intent::SetUp(setup.rules.clone());
    // A set-up that was left half made is shown again, with its complaint.
    let is_ready = RuleSet::shipped(&setup.rules).is_none_or(|rules| setup::complaint(home, &rules).is_none());
    let first = match library.games.first().filter(|game| !game.is_over) {
        Some(game) => Item::main("continue", say!(words, "menu-continue"), Intent::Resume(game.file.clone()))
            .about(games::title(home, game))
            .extras(portraits(home, &game.seats)),
        None => Item::main("play", say!(words, "browser-play"), if is_ready { Intent::Start } else { set_up.clone() })
            .about(rules)
            .extras(portraits(home, &setup.seats)),
    };
    let tile = |id, name, picture: &str, place| Item::row(id, name, Intent::Go(place)).picture(picture);
    let tiles = [
        Item::row("new", say!(words, "menu-new"), set_up).picture(art::die(None, Some(ludo_rules::Face::SIX))),
        tile("learn", say!(words, "menu-learn"), "art/menus/book.svg", Place::Lessons),
        tile(
            "rivals",
            say!(words, "campaign-title"),
            "art/menus/trophy.svg",
            Place::Rivals(rivals::usual_challenger(home), None),
        ),
        tile("people", say!(words, "phone-players"), &people::first_face(home), Place::People),
        tile("games", say!(words, "menu-saves"), "art/menus/box.svg", Place::Games(games::AT_A_TIME)),
        Item::new(ItemKind::File, "open", say!(words, "menu-open")).picture("art/menus/map.svg"),
    ];
    Menu::new("front", say!(words, "tagline")).rows([first]).section(String::new(), Layout::Tiles, tiles)
}

/// Asks before a game that comes from a desktop shows cards that were secret there.
pub fn warning(home: &Household, table: &LocalTable) -> Menu {
    let words = home.words;
    let about = match table.warning() {
        Some(Exposure::Hand(seat)) => say!(words, "warning-hand", name = words.name(table.record().seats(), seat)),
        _ => format!("{} {}", say!(words, "browser-open-hands"), say!(words, "warning-open-hands")),
    };
    Menu::new("warning", say!(words, "warning-title"))
        .rows([Item::text("about", about)])
        .button(Item::button("cancel", say!(words, "warning-keep"), Intent::Back))
        .button(Item::main("agree", say!(words, "warning-show"), Intent::AtTable(TableIntent::Agree)))
}

fn portraits(home: &Household, seats: &Seats) -> Vec<String> {
    seats.colours().iter().map(|colour| art::portrait(home.profiles.face(seats, colour), colour, Mood::Calm)).collect()
}

fn delete(id: &str, name: String, title: String, about: String, agreed: Intent) -> Item {
    Item::button(id, name, Intent::Go(Place::Confirm { title, about, agreed: agreed.into() }))
}
