use std::fs;

use ludo_store::{FileProblem, Folder, VersionedFile};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    volume: u8,
    name: String,
}

fn settings() -> (TempDir, VersionedFile<Settings>) {
    let home = tempfile::tempdir().unwrap();
    let file = VersionedFile::new(&Folder::new(home.path()), "settings", 2);
    (home, file)
}

fn volume(volume: u8) -> Settings {
    Settings { volume, ..Settings::default() }
}

#[test]
fn an_older_file_saved_by_an_editor_loads_and_is_replaced() {
    let (_home, file) = settings();
    fs::write(file.path(), "\u{feff}(version: 1,\r\ndata:\u{a0}(volume: 3))").unwrap();
    assert_eq!(file.load(), (volume(3), None));
    file.save(&volume(4)).unwrap();
    let text = "(\n    version: 2,\n    data: (\n        volume: 4,\n        name: \"\",\n    ),\n)\n";
    assert_eq!(fs::read_to_string(file.path()).unwrap(), text);
}

#[test]
fn a_faulty_or_newer_file_is_named_and_kept_while_changes_still_last() {
    for (text, cause) in [
        ("(version: 2, data: (vol", "cut short"),
        ("(version: 2,\ndata: (volme: 1))", "line 2"),
        ("(version: 3, data: (volume: 0.5))", "newer version"),
        ("(data: (), version: 3)", "newer version"),
    ] {
        let (_home, file) = settings();
        fs::write(file.path(), text).unwrap();
        let (value, fault) = file.load();
        let message = fault.as_ref().unwrap().to_string();
        assert!(message.contains("settings.ron") && message.contains(cause), "{message}");
        assert_eq!(value, Settings::default());

        file.save(&volume(5)).unwrap();
        assert_eq!(fs::read_to_string(file.path()).unwrap(), text);
        assert_eq!(file.load(), (volume(5), fault));
        fs::remove_file(file.path()).unwrap();
        assert_eq!(file.load(), (volume(5), None));
    }
}

#[test]
fn a_faulty_stand_in_is_kept_too() {
    let (home, file) = settings();
    let paths = ["settings.ron", "settings.new.ron"].map(|name| home.path().join(name));
    paths.iter().for_each(|path| fs::write(path, "(").unwrap());
    assert_eq!(file.save(&volume(5)).unwrap_err().path, paths[1]);
    assert!(paths.iter().all(|path| fs::read(path).unwrap() == b"("));
}

#[test]
fn a_value_too_large_to_load_is_not_saved() {
    let (_home, file) = settings();
    let limit = VersionedFile::<Settings>::MAX_BYTES;
    file.save(&volume(1)).unwrap();
    let refusal = file.save(&Settings { volume: 2, name: "x".repeat(limit as usize) });
    assert_eq!(refusal.unwrap_err().problem, FileProblem::TooLarge { limit });
    assert_eq!(file.load(), (volume(1), None));
}

#[test]
fn saving_removes_what_a_killed_writer_left() {
    let (home, file) = settings();
    let [leftover, other] = [".settings.ron.Ab12Cd", ".notes.ron.backup"].map(|name| home.path().join(name));
    for path in [&leftover, &other] {
        fs::write(path, "(").unwrap();
    }
    file.save(&volume(4)).unwrap();
    assert_eq!((leftover.exists(), other.exists()), (false, true));
}
