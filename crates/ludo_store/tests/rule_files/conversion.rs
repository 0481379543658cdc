//! The files whose encoding release 0.1.0 guessed are converted once, and their originals are kept.

use std::{
    fs::{self, File},
    time::{Duration, SystemTime},
};

use ludo_store::{Extras, Folder, SavedGame, convert_to_utf8, load_rules};

use crate::finding::utf16;

const WESTERN: &[u8] = b"(name: \"Bl\xe5b\xe6r \x96 \x80\")\r\n";

fn folder_with(files: &[(&str, &[u8])]) -> (tempfile::TempDir, Folder) {
    let home = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let folder = Folder::new(home.path());
    (home, folder)
}

#[test]
fn what_the_release_could_read_still_opens_and_its_original_is_kept() {
    let save = include_str!("../saves/frozen/save-1-mod.ron");
    let files: [(&str, &[u8]); 6] = [
        ("rules/western.RON.txt", WESTERN),
        ("rules/little.ron", &utf16("(name: \"ğ🎲\")", u16::to_le_bytes)),
        ("rules/big.ron", &utf16("(name: \"ğ🎲\")", u16::to_be_bytes)),
        ("rules/snow.svg", b"<!-- Sn\xf8 -->"),
        ("saves/game-1.ron", &encoding_rs::WINDOWS_1252.encode(save).0),
        ("profiles.ron", b"// \xc5se"),
    ];
    let (home, folder) = folder_with(&files);
    let save_path = home.path().join("saves/game-1.ron");
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    File::options().write(true).open(&save_path).unwrap().set_modified(long_ago).unwrap();

    assert_eq!(convert_to_utf8(&folder).iter().flatten().count(), files.len());
    for (id, name) in [("western", "Blåbær – €"), ("little", "ğ🎲"), ("big", "ğ🎲")] {
        assert_eq!(load_rules(id, &folder).unwrap().rules().name, name);
    }
    assert_eq!(Extras::new(&folder, None).read("snow.svg").unwrap(), "<!-- Snø -->".as_bytes());
    assert_eq!(fs::read_to_string(home.path().join("profiles.ron")).unwrap(), "// Åse");
    assert_eq!(SavedGame::open(&save_path).unwrap().record, SavedGame::parse(save, &save_path).unwrap().record);
    assert_eq!(fs::metadata(&save_path).unwrap().modified().unwrap(), long_ago);
    for (name, bytes) in files {
        assert_eq!(fs::read(home.path().join(format!("{name}.original"))).unwrap(), bytes, "{name}");
    }
}

#[test]
fn unicode_and_what_the_release_refused_are_left_alone() {
    let files: [(&str, &[u8]); 5] = [
        ("rules/plain.ron", "(name: \"Blå\")".as_bytes()),
        ("rules/marked.ron", &utf16("\u{feff}(name: \"Blå\")", u16::to_le_bytes)),
        ("rules/turkish.ron", b"(name: \"Da\xf0\")"),
        ("rules/damaged.ron", b"(name: \"\xc3\xa5\xe5\")"),
        ("rules/picture.png", b"\x89PNG"),
    ];
    let (home, folder) = folder_with(&files);
    assert_eq!(convert_to_utf8(&folder), []);
    for (name, bytes) in files {
        assert_eq!(fs::read(home.path().join(name)).unwrap(), bytes, "{name}");
    }
}

#[test]
fn every_byte_beyond_ascii_is_read_as_the_release_read_it() {
    let (home, folder) = folder_with(&[("rules/empty.ron", b"")]);
    for byte in 0x80..=0xff {
        let bytes = [&b"(name: \"<"[..], &[byte], b">\")"].concat();
        fs::write(home.path().join(format!("rules/{byte}.ron")), bytes).unwrap();
    }
    convert_to_utf8(&folder);
    let mut letters = String::new();
    let mut refused = Vec::new();
    for byte in 0x80..=0xff_u8 {
        match load_rules(byte.to_string(), &folder) {
            Ok(rules) => letters += rules.rules().name.trim_matches(['<', '>']),
            Err(_) => refused.push(byte),
        }
    }
    assert_eq!(refused, [0x81, 0x8d, 0x8f, 0x90, 0x9d, 0xd0, 0xdd, 0xde, 0xf0, 0xfd, 0xfe]);
    let latin_1: String = (0xa0..=0xff).filter(|byte| !refused.contains(byte)).map(char::from).collect();
    assert_eq!(letters, format!("€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ{latin_1}"));
}

#[test]
fn a_file_that_comes_after_the_first_start_is_not_guessed_at() {
    let (home, _) = folder_with(&[]);
    let folder = Folder::new(home.path().join("new"));
    convert_to_utf8(&folder);
    fs::create_dir(folder.path().join("rules")).unwrap();
    fs::write(folder.path().join("rules/ours.ron"), WESTERN).unwrap();
    assert_eq!(convert_to_utf8(&folder), []);
    assert!(load_rules("ours", &folder).unwrap_err().to_string().contains("UTF-8"));
}

#[test]
fn a_file_that_has_the_originals_name_is_not_replaced() {
    let (home, folder) = folder_with(&[("rules/ours.ron", WESTERN), ("rules/ours.ron.original", b"mine")]);
    let converted = convert_to_utf8(&folder).remove(0).unwrap();
    assert_eq!(fs::read(converted.original).unwrap(), WESTERN);
    assert_eq!(fs::read(home.path().join("rules/ours.ron.original")).unwrap(), b"mine");
}

#[cfg(unix)]
#[test]
fn a_file_whose_original_cannot_be_kept_is_unchanged_and_tried_again() {
    // No room is left in its name for the original's ending.
    let name = format!("rules/{}.ron", "x".repeat(250));
    let (home, folder) = folder_with(&[(&name, WESTERN)]);
    assert!(convert_to_utf8(&folder)[0].is_err());
    assert_eq!(fs::read(home.path().join(&name)).unwrap(), WESTERN);

    fs::rename(home.path().join(&name), home.path().join("rules/ours.ron")).unwrap();
    assert!(convert_to_utf8(&folder)[0].is_ok());
}
