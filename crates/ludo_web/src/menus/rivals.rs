//! The campaign: six rivals, to be beaten one after another.

use ludo_ai::Creature;
use ludo_files::Prize;
use ludo_look::{art::Avatar, plain, say};
use ludo_party::page::art;
use ludo_rules::{ColourSet, Face};
use ludo_table::Occasion;

use super::people;
use crate::{
    host::Household,
    intent::{Intent, Place, ProfilePurpose},
    item::{Item, ItemKind, Layout, Menu},
};

pub fn prize_picture(prize: Prize, rival: Creature) -> String {
    match prize {
        Prize::Hat => art::hat(rival),
        Prize::Die => art::die(Some(rival), Some(Face::SIX)),
        Prize::Board => art::rival_board(rival),
    }
}

/// Whoever played a rival last, or else the first person with a profile. It is empty if there is none.
pub fn usual_challenger(home: &Household) -> String {
    let duels = home.library.games.iter().filter(|game| game.rival.is_some());
    let seats = duels.map(|game| &game.seats).chain([&home.library.setup.seats]);
    let known =
        seats.flat_map(|seats| seats.0.0.iter().flatten()).filter_map(|seat| home.profiles.known_as(&seat.name));
    known.chain(home.profiles.iter()).next().map(|profile| profile.name.clone()).unwrap_or_default()
}

/// The rivals that are beaten can be played again, and of the others only the weakest can be challenged.
pub fn ladder(home: &Household, name: &str, chosen: Option<Creature>) -> Menu {
    let words = home.words;
    let next = home.statistics.next_rival(name);
    let chosen = chosen.or(next).unwrap_or(Creature::Owl);
    let beaten: Vec<_> = home.statistics.beaten(name).collect();

    let progress = match name {
        "" => say!(words, "campaign-nameless"),
        _ => say!(words, "campaign-progress", name = plain(name, 18), count = beaten.len(), all = Creature::ALL.len()),
    };
    let challengers = home.profiles.iter().map(|profile| {
        let chip =
            Item::row(people::id(profile), profile.name.clone(), Intent::Go(Place::Rivals(profile.name.clone(), None)));
        chip.picture(art::face(home.profiles.face_of(&profile.name))).on_if(profile.name == name)
    });
    let newcomer = (!name.is_empty()).then(|| people::newcomer(home, ProfilePurpose::Campaign));
    let rules_of = |rival| words.title_of(Occasion::Rival(rival).rules(ColourSet::first(2)).rules());
    let greeting = Item::new(ItemKind::Speech, "greeting", words.creature(chosen))
        .about(words.greeting(chosen))
        .picture(art::face(Avatar::of(chosen)));
    let rung =
        |&rival: &Creature| {
            let is_beaten = beaten.contains(&rival);
            let in_the_way = next.filter(|&next| next != rival && !is_beaten);
            Item::row(rival.name(), words.creature(rival), Intent::Go(Place::Rivals(name.into(), Some(rival))))
                .about(in_the_way.map_or_else(
                    || rules_of(rival),
                    |next| say!(words, "campaign-locked", name = words.creature(next)),
                ))
                .picture(art::face(Avatar::of(rival)))
                .extras(Prize::ALL.into_iter().filter(|_| is_beaten).map(|prize| prize_picture(prize, rival)))
                .on_if(rival == chosen)
                .barred_if(in_the_way.is_some())
        };
    // Nothing could be won by nobody.
    let challenge = match name {
        "" => people::edit_new(home, ProfilePurpose::Challenge(chosen)),
        _ => Intent::Challenge(name.into(), chosen),
    };
    Menu::new("ladder", say!(words, "campaign-title"))
        .rows([greeting, Item::text("progress", progress)])
        .rows(Creature::ALL.iter().map(rung))
        .section(say!(words, "profile-who"), Layout::Tiles, challengers.chain(newcomer))
        .button(Item::main("challenge", say!(words, "campaign-challenge", name = words.creature(chosen)), challenge))
}
