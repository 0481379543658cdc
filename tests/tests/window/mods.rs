//! Making rules of one's own, and installing a friend's.

use std::{fs, path::Path};

use ludo_store::{Drafts, Folder, load_rules};
use ludo_tests::window::Display;
use tempfile::tempdir;

use crate::open;

#[test]
fn an_invented_card_outlasts_another_sets_draft_and_a_restart_until_it_is_saved_or_thrown_away() {
    let display = Display::default();
    let home = tempdir().unwrap();
    let folder = Folder::new(home.path());
    let drafts = || Drafts::load(&folder).0.iter().map(|draft| draft.source.clone()).collect::<Vec<_>>();
    let mut window = open(&display, home.path(), &[]);
    let invent = ["Change", "Cards", "Invent a card", "Roll again", "Done", "Back", "OK"];
    for name in [&["New game", "More rules"][..], &invent, &["set extreme"], &invent].concat() {
        window.click(name);
    }
    assert_eq!(drafts(), ["extreme", "classic"]);
    drop(window);

    let mut window = open(&display, home.path(), &[]);
    for name in ["New game", "More rules", "Throw away"] {
        window.click(name);
    }
    window.until(|window| window.screen.focus == "Cancel");
    assert_eq!(drafts(), ["extreme", "classic"]);
    window.choose_by_keys("Throw away");
    for name in ["set classic", "Change", "Save and use", "Done"] {
        window.click(name);
    }
    assert!(drafts().is_empty());
    assert!(load_rules("our-classic-ludo", &folder).unwrap().card_by_id("card_1").is_some());
}

#[test]
fn a_friends_pack_is_kept_beside_ones_own_mod_of_that_name_and_has_its_own_pictures() {
    let display = Display::default();
    let home = tempdir().unwrap();
    let own = home.path().join("rules/winter.ron");
    fs::create_dir(home.path().join("rules")).unwrap();
    fs::write(&own, "(tries: 2)").unwrap();
    // If this were read in place of the pack's, a notice would tell that it is broken.
    fs::write(home.path().join("rules/winter-snowman.svg"), "mine").unwrap();
    let pack = Path::new(env!("CARGO_MANIFEST_DIR")).join("../mods/winter.ludomod");
    let mut window = open(&display, home.path(), &[pack.to_str().unwrap()]);
    window.until(|window| window.screen.focus == "Keep both");
    window.press("Return");
    window.click("Start the game");
    window.until_page("Table None");
    window.until_rest();
    assert_eq!(window.last_said("notice: "), None);
    assert_eq!(fs::read_to_string(own).unwrap(), "(tries: 2)");
    assert!(fs::read_to_string(home.path().join("settings.ron")).unwrap().contains("winter/winter"));
}

#[test]
fn a_card_with_a_typed_number_and_an_event_are_made_in_the_menu() {
    let display = Display::default();
    let home = tempdir().unwrap();
    let mut window = open(&display, home.path(), &[]);
    for name in ["New game", "House rules", "Events", "When you capture", "Gain coins", "Cards", "Invent a card"] {
        window.click(name);
    }
    window.click("Backward");
    window.focus();
    for input in ["click 1", "type 12"] {
        window.point("Backward =");
        display.input(input);
    }
    for name in ["Done", "Save and use"] {
        window.click(name);
    }
    window.until_page("Setup None");
    let rules = load_rules("our-classic-ludo", &Folder::new(home.path())).unwrap();
    assert_eq!(rules.options().events[0].steps[0].to_string(), "Gain(1)");
    assert_eq!(rules.rules().cards[0].steps()[0].to_string(), "Back(Theirs, 12)");
}

#[test]
fn a_proposal_is_accepted_by_mouse_and_its_buttons_lie_still_under_it() {
    let display = Display::default();
    let home = tempdir().unwrap();
    let rules = home.path().join("shove.ron");
    fs::write(&rules, "(events: {Roll: [May, Pay(1), Boost(Me, 2), May, Pay(1), Back(Theirs, 3)]})").unwrap();
    let position = "red yard yard yard T1 coins:2 / yellow yard yard T30 T36 / turn red";
    let flags = ["--rules", rules.to_str().unwrap(), "--seats", "human,-,easy,-", "--position", position];
    let mut window = open(&display, home.path(), &flags);
    window.click("Button(Roll)");
    window.point("Button(Decline)");
    let place = window.screen.place("Button(Accept)").map(String::from);
    window.point("Button(Accept)");
    assert_eq!(window.screen.place("Button(Accept)"), place.as_deref());
    window.click("Button(Accept)");
    window.click("Piece(Yellow, T36)");
    window.until(|window| window.has_applied("accept yellow T36"));
}
