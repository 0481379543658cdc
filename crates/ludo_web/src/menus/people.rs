//! The people who play here, and the form for one of them.

use ludo_ai::Creature;
use ludo_files::{Prize, Profile};
use ludo_look::{
    art::{Avatar, Character},
    plain, say,
};
use ludo_party::page::art;
use ludo_rules::Face;
use ludo_table::Help;

use super::{delete, prize_picture};
use crate::{
    host::Household,
    intent::{Intent, Place, ProfileDraft, ProfilePurpose},
    item::{Item, ItemKind, Layout, Menu},
};

pub fn id(profile: &Profile) -> String {
    format!("person-{}", profile.name)
}

pub fn first_face(home: &Household) -> String {
    art::face(
        home.profiles.iter().next().map_or(Character::PEOPLE[0].into(), |first| home.profiles.face_of(&first.name)),
    )
}

/// Opens the form for a new person, with a face that nobody has.
pub fn edit_new(home: &Household, purpose: ProfilePurpose) -> Intent {
    let is_free = |face: &Character| home.profiles.iter().all(|profile| profile.character() != *face);
    let profile =
        Profile::default().with_face(Character::PEOPLE.into_iter().find(is_free).unwrap_or(Character::PEOPLE[0]));
    Intent::Go(Place::Person(ProfileDraft { old_name: String::new(), profile, purpose }.into()))
}

pub fn newcomer(home: &Household, purpose: ProfilePurpose) -> Item {
    Item::row("new-person", say!(home.words, "profile-new"), edit_new(home, purpose)).picture("art/menus/star.svg")
}

pub fn list(home: &Household) -> Menu {
    let words = home.words;
    let person = |profile: &Profile| {
        let draft =
            ProfileDraft { old_name: profile.name.clone(), profile: profile.clone(), purpose: ProfilePurpose::Nothing };
        let figures = home.statistics.players().find(|(name, _)| *name == profile.name).map(|(_, figures)| *figures);
        let figures = figures.unwrap_or_default();
        let games = say!(words, "statistics-games", count = figures.games);
        let wins = say!(words, "statistics-wins", count = figures.wins);
        Item::row(id(profile), profile.name.clone(), Intent::Go(Place::Person(draft.into())))
            .about(format!("{} {games} · {} {wins}", figures.games, figures.wins))
            .note(words.help(profile.help).unwrap_or_default())
            .picture(art::face(home.profiles.face_of(&profile.name)))
            .extras(home.statistics.beaten(&profile.name).map(art::hat))
    };
    let people = home.profiles.iter().map(person).chain([newcomer(home, ProfilePurpose::Nothing)]);
    Menu::new("people", say!(words, "phone-players"))
        .rows(people.chain([Item::text("about", say!(words, "browser-people-about"))]))
}

pub fn form(home: &Household, draft: &ProfileDraft) -> Menu {
    let words = home.words;
    let profile = &draft.profile;
    let name = home.name_for(draft);
    let remark = match &name {
        None => say!(words, "browser-name-taken"),
        Some(name) if profile.name.trim().is_empty() => say!(words, "profile-nameless", name = name.as_str()),
        Some(_) => String::new(),
    };
    let field =
        Item::new(ItemKind::Field, "name", say!(words, "profile-name")).about(profile.name.clone()).note(remark);
    let face = |face: Character| {
        Item::row(format!("{face:?}"), words.character(face), edit(profile.clone().with_face(face)))
            .picture(art::face(Avatar { character: face, hat: profile.cosmetics.hat }))
            .on_if(face == profile.character())
    };
    let mut menu = Menu::new("person", say!(words, "profile-who"))
        .rows([field])
        .section(String::new(), Layout::Icons, Character::PEOPLE.into_iter().chain(Character::CREATURES).map(face))
        .section(say!(words, "profile-help"), Layout::Rows, help_switches(home, profile));
    let beaten: Vec<_> = home.statistics.beaten(&draft.old_name).collect();
    if !beaten.is_empty() {
        for prize in Prize::ALL {
            menu = menu.section(prize.heading(words), Layout::Icons, prizes(home, profile, prize, &beaten));
        }
    }
    if !draft.old_name.is_empty() {
        let title = say!(words, "profile-forget-title", name = plain(&draft.old_name, 18));
        let forget = Intent::ForgetProfile(draft.old_name.clone());
        menu = menu.rows([delete(
            "forget",
            say!(words, "profile-forget"),
            title,
            say!(words, "profile-forget-about"),
            forget,
        )]);
    }
    menu.button(Item::main("done", say!(words, "variants-done"), Intent::SaveProfile).barred_if(name.is_none()))
}

fn edit(profile: Profile) -> Intent {
    Intent::Edit(profile.into())
}

fn help_switches(home: &Household, profile: &Profile) -> [Item; 3] {
    let words = home.words;
    let switch = |id, name, about, flag: fn(&mut Help) -> &mut bool| {
        let mut switched = profile.clone();
        let is_on = *flag(&mut switched.help);
        *flag(&mut switched.help) = !is_on;
        Item::new(ItemKind::Switch, id, name).about(about).on_if(is_on).does(edit(switched))
    };
    [
        switch("hints", say!(words, "help-hints"), say!(words, "help-hints-about"), |help| &mut help.hints),
        switch("more-time", say!(words, "help-more-time"), say!(words, "help-more-time-about"), |help| {
            &mut help.more_time
        }),
        switch("head-start", say!(words, "help-head-start"), say!(words, "help-head-start-about"), |help| {
            &mut help.head_start
        }),
    ]
}

/// The usual one, and that of each rival who is `beaten`.
fn prizes(home: &Household, profile: &Profile, prize: Prize, beaten: &[Creature]) -> Vec<Item> {
    let usual = match prize {
        Prize::Hat => art::face(profile.character().into()),
        Prize::Die => art::die(None, Some(Face::SIX)),
        Prize::Board => "art/icon.svg".into(),
    };
    let option = |owner: Option<Creature>| {
        let mut chosen = profile.clone();
        let is_chosen = std::mem::replace(prize.choice(&mut chosen), owner) == owner;
        let name = owner.map_or_else(|| say!(home.words, "profile-usual"), |rival| prize.name(home.words, rival));
        Item::row(format!("{prize:?}-{}", owner.map_or("usual", Creature::name)), name, edit(chosen))
            .picture(owner.map_or(usual.clone(), |rival| prize_picture(prize, rival)))
            .on_if(is_chosen)
    };
    [None].into_iter().chain(beaten.iter().copied().map(Some)).map(option).collect()
}
