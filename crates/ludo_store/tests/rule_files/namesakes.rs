//! A user's file that has the name of a shipped set. A new release must not change what the name means.

use ludo_rules::RuleSet;
use ludo_store::RuleEntry;

use crate::Home;

const FIRST_RELEASE: [&str; 8] =
    ["classic", "extreme", "extreme-short", "quick", "blocks", "indian", "norwegian", "danish"];

fn later_names() -> impl Iterator<Item = &'static str> {
    assert!(RuleSet::shipped_names().count() > FIRST_RELEASE.len());
    RuleSet::shipped_names().filter(|name| !FIRST_RELEASE.contains(name))
}

/// A folder with a set called "Mine" in `stem.ron`, and an heir whose base is `name`.
fn home(stem: &str, name: &str) -> Home {
    let heir = format!("(base: {name:?})");
    Home::with(&[(&format!("{stem}.ron"), r#"(name: "Mine", about: "Mine")"#), ("heir.ron", &heir)])
}

fn is_mine(rules: &RuleSet) -> bool {
    rules.rules().about == "Mine"
}

fn rules(entry: Option<&RuleEntry>) -> &RuleSet {
    entry.unwrap().rules.as_ref().unwrap()
}

#[test]
fn a_file_keeps_a_name_that_is_shipped_later() {
    for (name, stem) in later_names().flat_map(|name| [(name, name.to_owned()), (name, name.to_uppercase())]) {
        let home = home(&stem, name);
        let library = home.library();
        assert!(is_mine(&home.load(name).unwrap()), "{stem} in a flag");
        assert!(is_mine(&home.load("heir").unwrap()), "{stem} as a base");
        assert!(is_mine(rules(library.get(&stem))), "{stem} by the id that settings hold");
        assert_eq!(library.dependents(&stem), [library.get("heir").unwrap()]);
    }
}

#[test]
fn a_name_of_the_first_release_stays_the_games() {
    for name in FIRST_RELEASE {
        let home = home(name, name);
        let library = home.library();
        assert_eq!(home.load(name).ok(), RuleSet::shipped(name));
        assert!(!is_mine(&home.load("heir").unwrap()) && !is_mine(rules(library.get(name))), "{name}");
        assert!(is_mine(rules(library.get(&format!("{name}.ron")))), "{name}");
        assert_eq!(library.get("heir").unwrap().base.as_deref(), Some(name));
    }
}

#[test]
fn every_shipped_set_can_still_be_chosen_edited_and_copied() {
    let home = Home::with(&[]);
    RuleSet::shipped_names().for_each(|name| home.write(&format!("{name}.ron"), "(tries: 2)"));
    let mut library = home.library();
    for name in RuleSet::shipped_names() {
        let shipped = RuleSet::shipped(name).unwrap();
        let id = library.shipped(name).unwrap().id.clone();
        assert_eq!((rules(library.get(&id)), &home.load(&id).unwrap()), (&shipped, &shipped));
        let edit = library.save(&id, shipped.rules()).unwrap();
        let copy = library.duplicate(&id, "Copy").unwrap();
        assert_eq!(library.get(&edit).unwrap().base, Some(id));
        assert_eq!([edit, copy].map(|id| rules(library.get(&id)).options()), [shipped.options(); 2]);
    }
}

#[test]
fn without_a_namesake_a_later_set_goes_by_its_name() {
    for name in later_names() {
        let home = home("other", name);
        assert_eq!(home.load(name).ok(), RuleSet::shipped(name));
        assert_eq!(home.load("heir").unwrap().options(), RuleSet::shipped(name).unwrap().options());
        assert_eq!(home.library().shipped(name).unwrap().id, name);
    }
}

#[test]
fn a_file_may_be_based_on_its_shipped_namesake() {
    for name in later_names() {
        let home = Home::with(&[(&format!("{name}.ron"), &format!(r#"(base: {name:?}, about: "Mine")"#))]);
        let mine = home.load(name).unwrap();
        let library = home.library();
        assert!(is_mine(&mine) && mine.options() == RuleSet::shipped(name).unwrap().options());
        assert_eq!(library.get(name).unwrap().base.as_ref(), Some(&library.shipped(name).unwrap().id));
    }
}

#[test]
fn a_broken_namesake_is_reported_and_not_passed_over() {
    for name in later_names() {
        let home = Home::with(&[(&format!("{name}.ron"), "(tires: 2)")]);
        assert!(home.load(name).unwrap_err().to_string().contains("tires"));
    }
}
