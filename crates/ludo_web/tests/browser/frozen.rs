//! What a browser has stored opens in every later version, and what a later version has stored is left alone.

use crate::tab::{Files, Tab};

#[test]
fn a_library_of_version_1_opens_whole() {
    let files: [(&str, &[u8]); 3] = [
        ("browser.ron", include_bytes!("frozen/browser-1.ron")),
        ("games/1.ron", include_bytes!("../../../ludo_store/tests/saves/frozen/save-2.ron")),
        ("mods/1/ours.ron", br#"(name: "Ours")"#),
    ];
    let mut tab = Tab::open(Files::from_iter(files.map(|(name, bytes)| (name.into(), bytes.into()))), 1);
    assert_eq!((tab.place(), tab.notices.len()), ("table", 0));
    assert_eq!(tab.item("speed").unwrap()["about"], "Fast");
    tab.press("leave, games");
    assert_eq!(tab.item("games/2.ron").unwrap()["name"], "Bumble · Quick Ludo");
    tab.back();
    tab.press("new");
    let names = ["rules", "pieces", "undo", "seat-red"].map(|id| tab.item(id).unwrap()["name"].clone());
    assert_eq!(names, ["Ours", "2 pieces each", "Undo: Free", "Ada"]);
}

#[test]
fn a_file_from_a_later_version_is_never_touched() {
    let later = b"(version: 99, data: Anything)".to_vec();
    let mut tab = Tab::open(Files::from([("browser.ron".into(), later.clone())]), 2);
    assert!(tab.notices[0].contains("newer version"), "{:?}", tab.notices);
    tab.press("play");
    tab.reload();
    assert_eq!((tab.place(), &tab.files["browser.ron"]), ("table", &later));
}
