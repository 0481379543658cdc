//! Saves, rule files and packs that come from elsewhere.

use std::{
    fs,
    path::{Path, PathBuf},
};

use ludo_files::save;
use ludo_rules::Colour;
use ludo_table::Seat;

use crate::tab::{Tab, list, text};

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn cards_shown(tab: &Tab) -> usize {
    list(&tab.state["page"]["players"]).iter().map(|player| list(&player["shown"]).len()).sum()
}

#[test]
fn a_desktops_save_of_every_version_opens_whole() {
    let samples = fs::read_dir(in_project("crates/ludo_store/tests/saves/frozen")).unwrap().map(|it| it.unwrap());
    let samples: Vec<_> = samples.filter(|it| it.file_name().to_string_lossy().starts_with("save-")).collect();
    assert!(samples.len() >= 9);
    for sample in samples {
        let text = fs::read_to_string(sample.path()).unwrap();
        let mut tab = Tab::new(1);
        tab.open_file("game.ron", text.replace('\n', "\r\n"));
        let (record, _) = save::read(&text).unwrap();
        if record.rules().has_cards() && record.seats().humans().len() > 1 {
            assert_eq!(tab.place(), "warning");
            let unasked = cards_shown(&tab);
            tab.press("agree");
            let held: Vec<_> = record
                .seats()
                .colours()
                .iter()
                .flat_map(|seat| record.game().hand(seat).iter().collect::<Vec<_>>())
                .collect();
            let face_up = held.iter().filter(|&&card| record.rules().is_face_up(card)).count();
            assert_eq!((unasked, cards_shown(&tab)), (face_up, held.len()), "{sample:?}");
        }
        tab.reload();
        assert!(tab.record().continues(&record), "{sample:?}");
    }
}

#[test]
fn a_save_that_comes_back_never_replaces_a_longer_one() {
    let mut tab = Tab::new(2);
    tab.press("play");
    let [early, late] = [(); 2].map(|()| {
        tab.wait_for_turn();
        tab.act(&tab.actions()[0]);
        tab.wait_for_turn();
        tab.export()
    });
    tab.open_file("late.ron", &late);
    assert_eq!(tab.games_stored(), 1);
    tab.open_file("early.ron", &early);
    assert_eq!((tab.games_stored(), tab.export()), (2, early));
    assert!(tab.files.values().any(|stored| *stored == late.as_bytes()));
}

#[test]
fn a_game_that_comes_back_with_a_second_person_asks_before_it_shows_their_cards() {
    let mut tab = Tab::new(2);
    tab.press("new, rules, extreme, start");
    tab.wait_for_turn();
    let mut record = tab.record();
    record.set_seat(Colour::Green, Seat::named("Bo"));
    tab.open_file("game.ron", save::save_text(&record).unwrap());
    tab.reload();
    assert_eq!(tab.place(), "warning");
}

#[test]
fn a_pack_brings_its_pictures_to_a_game_that_outlives_it() {
    let mut tab = Tab::new(3);
    for _ in 0..2 {
        tab.open_file("winter.ludomod", fs::read(in_project("mods/winter.ludomod")).unwrap());
    }
    assert_eq!(tab.files.keys().filter(|name| name.starts_with("mods/")).count(), 1);
    tab.press("start");
    tab.reload();
    assert!(!tab.kit["pawns"].as_object().unwrap().is_empty());
    let record = tab.record();
    tab.press("leave, new, delete, agree");
    tab.reload();
    tab.press("continue");
    assert!(tab.record().continues(&record));
}

#[test]
fn a_rule_file_is_played_however_it_was_saved() {
    let text = "(name: \"Blåbær\",\u{a0}base: \"quick\")\r\n";
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, bytes) in [("ours.ron", text.as_bytes()), ("ours.RON.txt", &utf16)] {
        let mut tab = Tab::new(4);
        tab.open_file(name, bytes);
        tab.press("start");
        assert_eq!(tab.kit["name"], "Blåbær");
    }
}

#[test]
fn a_bad_file_is_refused_with_its_name_and_the_cause_and_nothing_is_stored() {
    let cases: [(&str, Vec<u8>, &str); 7] = [
        ("typo.ron", b"(pieces_out_at_strat: 1)".into(), "pieces_out_at_start"),
        ("ansi.ron", b"(name: \"Bl\xe5\")".into(), "UTF-8"),
        ("long.ron", format!("(about: \"{}\")", "a".repeat(1 << 20)).into(), "1 MB"),
        ("huge.ron", vec![b' '; (16 << 20) + 1], "16 MB"),
        ("newer.ron", b"(version: 99, game: ())".into(), "newer"),
        ("photo.ludomod", b"\x89PNG".into(), "no pack"),
        ("huge.ludomod", vec![0; (16 << 20) + 1], "16 MB"),
    ];
    for (name, bytes, cause) in cases {
        let mut tab = Tab::new(5);
        tab.open_file(name, bytes);
        let report = text(&tab.item("report").unwrap()["name"]);
        assert!(report.contains(name) && report.contains(cause), "{report}");
        tab.press("dismiss");
        assert_eq!((tab.place(), tab.files.len()), ("front", 0));
    }
}
