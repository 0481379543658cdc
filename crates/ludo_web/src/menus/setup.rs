//! The set-up of a game, and the lists that it opens.

use std::sync::Arc;

use ludo_ai::{Creature, Length, Level};
use ludo_look::{
    Words,
    art::{Avatar, Mood},
    plain, say,
};
use ludo_party::page::{art, level_about};
use ludo_rules::{Board, Colour, RuleSet};
use ludo_table::{Player, Seat, UndoMode};

use super::{delete, people};
use crate::{
    host::Household,
    intent::{Intent, Place, ProfilePurpose},
    item::{Item, ItemKind, Layout, Menu},
    library::Setup,
    mods::Variant,
};

fn chooser(id: impl Into<String>, name: String, place: Place) -> Item {
    Item::new(ItemKind::Chooser, id, name).does(Intent::Go(place))
}

pub fn form(home: &Household, variant: &Arc<Variant>) -> Menu {
    let words = home.words;
    let setup = &home.library.setup;
    let rules = &variant.rules;
    let most_pieces = rules.options().pieces;
    let pieces = setup.pieces.min(most_pieces);
    let title = words.title_of(rules.rules());

    let note = [length(setup, &setup.rules, rules, words)].into_iter().chain(words.credit(rules.rules()));
    let chosen = chooser("rules", title.clone(), Place::RuleSets).about(words.rules_about(rules.rules()));
    let mut game = vec![
        chosen.note(note.collect::<Vec<_>>().join(" · ")),
        Item::button("read-rules", say!(words, "phone-read-rules"), Intent::Go(Place::RuleBook(variant.clone()))),
        chooser("pieces", say!(words, "setup-pieces", count = pieces), Place::Pieces(most_pieces)),
        chooser("undo", say!(words, "setup-undo", mode = undo_words(setup.undo, words).0), Place::UndoModes),
    ];
    if RuleSet::shipped(&setup.rules).is_none() {
        let about = say!(words, "browser-delete-mod-about");
        game.push(delete("delete", say!(words, "delete"), title, about, Intent::DeleteMod(setup.rules.clone())));
    }

    let arms = setup.seats.colours().arms_needed().max(Board::USUAL_ARMS);
    let mut seats: Vec<_> = Colour::ALL[..arms.into()].iter().map(|&colour| seat(home, colour)).collect();
    if setup.seats.colours().len() < Colour::COUNT {
        seats.push(Item::button("add-seat", say!(words, "phone-add-seat"), Intent::AddSeat));
    }
    let open_hands = (rules.has_cards() && setup.seats.humans().len() > 1).then(|| say!(words, "browser-open-hands"));
    let complaint = complaint(home, rules);
    let start = Item::main("start", say!(words, "setup-start"), Intent::Start).barred_if(complaint.is_some());
    Menu::new("setup", say!(words, "menu-new"))
        .section(say!(words, "phone-which-game"), Layout::Rows, game)
        .section(say!(words, "phone-who-plays"), Layout::Rows, seats)
        .button(start.about(complaint.or(open_hands).unwrap_or_default()))
}

/// Why the seats of the set-up cannot play by `rules`, if so.
pub fn complaint(home: &Household, rules: &RuleSet) -> Option<String> {
    let Setup { seats, undo, .. } = &home.library.setup;
    if seats.humans().is_empty() {
        return Some(say!(home.words, "phone-needs-person"));
    }
    home.new_record(rules, seats, 0, *undo).err()
}

/// It is known only of a shipped set with all its pieces.
fn length(setup: &Setup, id: &str, rules: &RuleSet, words: &Words) -> String {
    let players = setup.seats.colours().len().max(rules.fewest_players());
    match Length::usual(id, players) {
        Some(length) if setup.pieces >= rules.options().pieces => {
            say!(words, "phone-length", minutes = length.minutes, players = players)
        }
        _ => String::new(),
    }
}

fn seat(home: &Household, colour: Colour) -> Item {
    let seats = &home.library.setup.seats;
    let seat = seats.0[colour].as_ref();
    let (name, _) = sitter_words(seat, home.words);
    let picture = match seat {
        Some(_) => art::portrait(home.profiles.face(seats, colour), colour, Mood::Calm),
        None => art::pawn(colour, Mood::Sleeping),
    };
    let role = seat.filter(|seat| seat.creature().is_some()).map(|seat| home.words.player(Some(seat.player)));
    let about = [home.words.colour(colour)].into_iter().chain(role).collect::<Vec<_>>().join(" · ");
    chooser(format!("seat-{colour}"), name, Place::Sitters(colour)).about(about).picture(picture)
}

/// What whoever has `seat` is called, and a line about them.
fn sitter_words(seat: Option<&Seat>, words: &Words) -> (String, String) {
    let Some(seat) = seat else { return (say!(words, "phone-nobody"), say!(words, "phone-nobody-about")) };
    match (seat.creature(), seat.player) {
        (Some(rival), _) => (words.creature(rival), words.style(rival)),
        (None, Player::Computer(level)) => (words.player(Some(seat.player)), level_about(level, words)),
        (None, Player::Human) if seat.name.is_empty() => {
            (say!(words, "phone-person"), say!(words, "browser-person-about"))
        }
        (None, Player::Human) => (plain(&seat.name, 24), String::new()),
    }
}

pub fn sitters(home: &Household, colour: Colour) -> Menu {
    let words = home.words;
    let option = |id: &str, seat: Option<Seat>, picture: String| {
        let (name, about) = sitter_words(seat.as_ref(), words);
        let is_chosen = home.library.setup.seats.0[colour] == seat;
        Item::row(id, name, Intent::Sit(colour, seat)).about(about).picture(picture).on_if(is_chosen)
    };
    let named = home
        .profiles
        .iter()
        .map(|it| option(&people::id(it), Some(Seat::named(&it.name)), art::face(home.profiles.face_of(&it.name))));
    let others = [
        option("human", Some(Seat::new(Player::Human)), art::pawn(colour, Mood::Happy)),
        people::newcomer(home, ProfilePurpose::Seat(colour)),
        option("nobody", None, art::pawn(colour, Mood::Sleeping)),
    ];
    let rivals = Creature::ALL.iter().map(|&it| option(it.name(), Some(Seat::of(it)), art::face(Avatar::of(it))));
    let levels = Level::ALL
        .iter()
        .map(|&it| option(it.name(), Some(Seat::new(Player::Computer(it))), "art/menus/robot.svg".into()));
    Menu::new("sitters", say!(words, "profile-title", colour = words.colour(colour)))
        .rows(named.chain(others))
        .section(say!(words, "campaign-title"), Layout::Rows, rivals)
        .section(say!(words, "setup-no-rival"), Layout::Rows, levels)
}

pub fn rule_sets(home: &Household) -> Menu {
    let words = home.words;
    let setup = &home.library.setup;
    let option =
        |id: &str, name, about| Item::row(id, name, Intent::SetUp(id.into())).about(about).on_if(id == setup.rules);
    let mods = home.library.mods.iter().map(|it| option(&it.file, it.name.clone(), it.about.clone()));
    let shipped = RuleSet::shipped_names().filter_map(|id| {
        let rules = RuleSet::shipped(id)?;
        Some(
            option(id, words.title_of(rules.rules()), words.rules_about(rules.rules()))
                .note(length(setup, id, &rules, words)),
        )
    });
    let open = Item::new(ItemKind::File, "open", say!(words, "menu-open")).about(say!(words, "open-title"));
    Menu::new("rule-sets", say!(words, "phone-which-game")).rows(mods.chain(shipped).chain([open]))
}

pub fn pieces(home: &Household, most: u8) -> Menu {
    let words = home.words;
    let option = |count: u8| {
        // All that these rules have means all that the next have, too.
        let limit = if count == most { u8::MAX } else { count };
        Item::row(format!("pieces-{count}"), say!(words, "setup-pieces", count = count), Intent::SetPieces(limit))
            .extras((0..count).map(|_| art::pawn(Colour::Red, Mood::Happy)))
            .on_if(count == home.library.setup.pieces.min(most))
    };
    Menu::new("piece-counts", say!(words, "phone-pieces")).rows((1..=most).map(option))
}

pub fn undo_modes(home: &Household) -> Menu {
    let option = |mode: UndoMode| {
        let (name, about) = undo_words(mode, home.words);
        Item::row(format!("{mode:?}"), name, Intent::SetUndo(mode)).about(about).on_if(mode == home.library.setup.undo)
    };
    Menu::new("undo-modes", say!(home.words, "tool-undo"))
        .rows([UndoMode::Off, UndoMode::Fair, UndoMode::Free].map(option))
}

fn undo_words(mode: UndoMode, words: &Words) -> (String, String) {
    match mode {
        UndoMode::Off => (say!(words, "undo-off"), say!(words, "undo-off-about")),
        UndoMode::Fair => (say!(words, "undo-fair"), say!(words, "undo-fair-about")),
        UndoMode::Free => (say!(words, "undo-free"), say!(words, "undo-free-about")),
    }
}
