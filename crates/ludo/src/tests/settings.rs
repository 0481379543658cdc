use std::fs;

use ludo_rules::Colour;
use ludo_store::Folder;
use ludo_table::UndoMode;

use crate::{
    kit::settings::{Language, Ring, Settings, Speed, Theme},
    system::storage::settings_file,
};

/// What the first release wrote. It must never be edited.
const VERSION_1: &str = include_str!("settings-1.ron");

fn load(bytes: &[u8]) -> (Settings, Option<String>) {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("settings.ron"), bytes).unwrap();
    let (settings, fault) = settings_file(&Folder::new(home.path())).load();
    (settings, fault.map(|fault| fault.to_string()))
}

#[test]
fn settings_of_version_1_open_whole() {
    let (settings, fault) = load(VERSION_1.as_bytes());
    assert_eq!(fault, None);
    assert_eq!(settings.seats.0[Colour::Red].as_ref().unwrap().name, "Åse \"ğ\" {x}");
    assert_eq!((settings.rules.as_str(), settings.undo, settings.speed), ("extreme", UndoMode::Free, Speed::Fast));
    assert_eq!((settings.ring, settings.buzzers[Colour::Green].label.as_str()), (Ring::Seconds(5), "Å"));
    assert_eq!((settings.language, settings.theme, settings.volume), (Some(Language::Turkish), Theme::Wood, 40));
}

#[test]
fn purple_and_orange_get_buzzers_that_nobody_has_chosen_in_version_1() {
    let keys = |text: &str| load(text.as_bytes()).0.buzzers.0.map(|buzzer| buzzer.key);
    assert_eq!(keys(VERSION_1)[4..], ["KeyV", "KeyT"]);
    assert_eq!(keys(&VERSION_1.replace("KeyM", "KeyV"))[2..], ["KeyV", "KeyZ", "KeyT", "KeyP"]);
}

#[test]
fn settings_of_version_2_open_whole() {
    let (settings, fault) = load(include_bytes!("settings-2.ron"));
    assert_eq!((fault, settings.seats.colours().len(), settings.pieces), (None, 6, 2));
    assert_eq!((settings.language, settings.buzzers[Colour::Orange].label.as_str()), (Some(Language::Hindi), "T"));
}

#[test]
fn settings_that_notepad_has_saved_are_the_same() {
    let utf16 = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    let utf16: Vec<_> = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(load(&utf16), load(VERSION_1.as_bytes()));
}

#[test]
fn a_missing_setting_takes_its_default_and_a_misspelt_one_is_named() {
    assert_eq!(load(b"(version: 1, data: (muted: true))"), (Settings { muted: true, ..Settings::default() }, None));
    let fault = load(b"(version: 1, data: (mutd: true))").1.unwrap();
    assert!(fault.contains("settings.ron: line 1") && fault.contains("mutd"), "{fault}");
}
