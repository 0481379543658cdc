//! The list that the menu shows, and the changes that it makes.

use std::fs;

use ludo_rules::{RuleFile, RuleSet, Rules};
use ludo_store::{LibraryError, RuleEntry, RuleLibrary};

use crate::Home;

fn ids<'a>(entries: impl IntoIterator<Item = &'a RuleEntry>) -> Vec<&'a str> {
    entries.into_iter().map(|entry| entry.id.as_str()).collect()
}

fn rules(library: &RuleLibrary, id: &str) -> Rules {
    library.get(id).unwrap().rules.as_ref().unwrap().rules().clone()
}

fn edited(library: &RuleLibrary, id: &str, name: &str, tries: u8) -> Rules {
    let mut rules = rules(library, id);
    rules.name = name.into();
    rules.options.tries = tries;
    rules
}

#[test]
fn a_broken_file_is_listed_with_its_error_and_hides_no_other() {
    let home = Home::with(&[
        ("b.ron", r#"(name: "Broken", base: "Quick", tries: [)"#),
        ("A.ron", "()"),
        ("quick.ron", "()"),
        ("._A.ron", "\0"),
        ("notes.txt", ""),
    ]);
    let library = home.library();
    let expected: Vec<_> = RuleSet::shipped_names().chain(["A", "b", "quick.ron"]).collect();
    assert_eq!(ids(library.entries()), expected);
    assert_eq!(ids(library.entries().iter().filter(|entry| entry.rules.is_err())), ["b"]);
    let broken = library.get("b").unwrap();
    assert_eq!((broken.name.as_str(), broken.base.as_deref()), ("Broken", Some("quick")));
}

#[test]
fn refreshing_notices_a_new_a_changed_and_a_deleted_file() {
    let home = Home::with(&[]);
    let mut library = home.library();
    assert!(!library.refresh());
    home.write("ours.ron", "()");
    assert!(library.refresh() && !library.refresh());
    home.write("ours.ron", "(tries: 2)");
    assert!(library.refresh());
    assert_eq!(rules(&library, "ours").options.tries, 2);
    fs::remove_file(home.path("ours.ron")).unwrap();
    assert!(library.refresh() && library.get("ours").is_none());
}

/// Frozen: every later Ludo must know this as the menu's own.
const SAVED: &str = "// Saved by the menu (d0639f43). Once you edit this file, the menu leaves it alone.
(
    version: 1,
    name: \"Our game\",
    base: \"extreme\",
    tries: 3,
)
";

#[test]
fn the_menu_saves_the_differences_and_replaces_only_its_own_file_of_that_name() {
    let home = Home::with(&[]);
    let mut library = home.library();
    assert_eq!(library.save("extreme", &edited(&library, "extreme", "Our game", 2)).unwrap(), "our-game");
    assert_eq!(library.save("our-game", &edited(&library, "our-game", "Our game", 3)).unwrap(), "our-game");
    assert_eq!(library.save("our-game", &edited(&library, "our-game", "Other", 4)).unwrap(), "other");
    assert_eq!(library.save("quick", &edited(&library, "quick", "Our game", 5)).unwrap(), "our-game-2");
    assert_eq!(home.read("our-game.ron"), SAVED);
    assert_eq!(library.get("other").unwrap().base.as_deref(), Some("extreme"));
}

#[test]
fn a_file_edited_by_hand_even_a_moment_ago_becomes_the_base_of_a_new_one() {
    let home = Home::with(&[("our-game.ron", SAVED)]);
    let mut library = home.library();
    assert!(library.get("our-game").unwrap().is_menu_file);
    let by_hand = SAVED.replace("tries: 3,", "tries: 3, // Grandma insists");
    home.write("our-game.ron", &by_hand);

    let id = library.save("our-game", &edited(&library, "our-game", "Our game", 4)).unwrap();
    assert_eq!(home.read("our-game.ron"), by_hand);
    assert_eq!(library.get(&id).unwrap().base.as_deref(), Some("our-game"));
    assert_eq!(rules(&library, &id).options.tries, 4);
}

#[test]
fn any_typed_name_is_kept_and_gets_a_safe_file() {
    let home = Home::with(&[]);
    let mut library = home.library();
    let long = "𐐀".repeat(Rules::MAX_NAME);
    for (name, stem) in [
        ("../x", "x"),
        ("CON", "con-2"),
        ("com¹", "com¹-2"),
        ("🎲", "rules"),
        ("...", "rules-2"),
        ("Classic", "classic-2"),
        ("C:\\a\"b\".ron", "c-a-b-ron"),
        ("İyi Blåbær", "iyi-blåbær"),
        (&long, &"𐐨".repeat(40)),
    ] {
        let id = library.save("classic", &edited(&library, "classic", name, 2)).unwrap();
        let entry = library.get(&id).unwrap();
        assert_eq!((entry.name.as_str(), entry.path.clone()), (name, Some(home.path(&format!("{stem}.ron")))));
    }
}

#[test]
fn unsound_rules_are_not_saved() {
    let home = Home::with(&[("our-game.ron", SAVED)]);
    let mut library = home.library();
    let outcome = library.save("our-game", &edited(&library, "our-game", "Our game", 0));
    assert!(matches!(outcome, Err(LibraryError::Rules(_))));
    assert_eq!(home.read("our-game.ron"), SAVED);
}

#[test]
fn a_folder_that_cannot_be_made_is_an_error_that_names_the_path() {
    let home = Home::with(&[]);
    fs::write(home.0.path().join("rules"), "in the way").unwrap();
    let error = home.library().duplicate("quick", "Ours").unwrap_err();
    assert!(matches!(error, LibraryError::Io { path, .. } if path == home.path("ours.ron")));
}

#[test]
fn a_duplicate_keeps_its_comments_and_its_owner() {
    let home = Home::with(&[("our-game.ron", SAVED)]);
    let mut library = home.library();
    assert_eq!(library.duplicate("danish", "Dansk").unwrap(), "dansk");
    let commented = RuleFile::shipped("danish").unwrap().text().replace("\"Danish Ludo\"", "\"Dansk\"");
    assert_eq!(home.read("dansk.ron"), commented);
    assert_eq!(library.duplicate("our-game", "Copy").unwrap(), "copy");
    assert_eq!(["dansk", "copy"].map(|id| library.get(id).unwrap().is_menu_file), [false, true]);
}

#[test]
fn deleting_can_name_first_those_that_need_the_set() {
    let home = Home::with(&[
        ("a.ron", "()"),
        ("a.net", "its computer"),
        ("b.ron", r#"(base: "A")"#),
        ("c.ron", r#"(base: "b", broken: true)"#),
        ("d.ron", r#"(cards: {"zap": (from: "b")})"#),
        ("loop.ron", r#"(base: "loop")"#),
    ]);
    let mut library = home.library();
    assert_eq!(ids(library.dependents("a")), ["b", "c", "d"]);
    assert!(library.dependents("loop").is_empty());
    library.delete("a").unwrap();
    assert!(!home.path("a.net").exists());
    assert!(!home.path("a.ron").exists() && library.get("b").unwrap().rules.is_err());
    assert!(matches!(library.delete("classic"), Err(LibraryError::Shipped(_))));
    assert!(matches!(library.delete("a"), Err(LibraryError::Missing(_))));
}

#[test]
fn a_duplicate_too_large_to_load_is_not_written() {
    let home = Home::with(&[("full.ron", &format!("(tries: 2){}", " ".repeat((1 << 20) - 10)))]);
    let error = home.library().duplicate("full", "Copy").unwrap_err().to_string();
    assert!(error.contains("larger than 1 MB") && !home.path("copy.ron").exists(), "{error}");
}
