//! Packing, installing, and what a stranger's pack cannot do.

use std::{
    fs,
    io::{Cursor, Write},
    path::{Path, PathBuf},
};

use ludo_pack::{Change, Pack};
use ludo_store::{Folder, RuleLibrary};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use tempfile::tempdir;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

const PICTURE: &[u8] = include_bytes!("../../../mods/winter/winter-snowman.svg");
const THEME: &[u8] = include_bytes!("../../../mods/winter/winter.theme");

fn example(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../mods").join(name)
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.set_comment("Ludo mod 1");
    for (name, bytes) in files {
        let method = if bytes.len() > 100_000 { CompressionMethod::Deflated } else { CompressionMethod::Stored };
        zip.start_file(*name, SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn the_example_pack_is_of_version_1_and_holds_the_example_folder() {
    let gathered = Pack::gather(&example("winter/winter.ron"), &Folder::new("nowhere"));
    assert_eq!(Pack::open(&example("winter.ludomod")), gathered, "run `ludo-cli pack winter/winter.ron` in mods");
    assert_eq!(gathered.unwrap().outfit().files().count(), 4);
}

#[test]
fn a_pack_brings_its_bases_and_pictures_to_an_empty_folder() {
    let (maker, friend) = (tempdir().unwrap(), tempdir().unwrap());
    let [from, to] = [&maker, &friend].map(|home| Folder::new(home.path()));
    let (source, target) = (RuleLibrary::path_in(&from), RuleLibrary::path_in(&to));
    fs::create_dir(&source).unwrap();
    let base = concat!('\u{feff}', r#"(base: "extreme", cards: {"bomb": (picture: "snø.svg")})"#);
    let base = base.encode_utf16().flat_map(u16::to_le_bytes);
    fs::write(source.join("Base.RON"), base.collect::<Vec<_>>()).unwrap();
    fs::write(source.join("ours.ron"), r#"(base: "base", tries: 2)"#).unwrap();
    fs::write(source.join("Snø.SVG"), PICTURE).unwrap();
    fs::write(source.join("private.svg"), PICTURE).unwrap();
    let path = maker.path().join("ours.ludomod");
    Pack::gather(Path::new("ours"), &from).unwrap().save(&path).unwrap();

    let pack = Pack::open(&path).unwrap();
    assert_eq!(pack.changes(&target), ["ours.ron", "Base.RON", "snø.svg"].map(|name| (name, Change::Adds)));
    assert_eq!(pack.install(&target).unwrap(), target.join("ours.ron"));
    assert_eq!(Pack::gather(Path::new("ours"), &to), Ok(pack.clone()));
    assert!(pack.changes(&target).iter().all(|(_, change)| *change == Change::Nothing));
}

#[test]
fn a_file_that_is_replaced_is_named_first_and_kept() {
    let (home, pack) = (tempdir().unwrap(), Pack::parse("x", &zipped(&[("a.ron", b"(tries: 2)")])).unwrap());
    let cases =
        [("A.ron", "mine", "A.ron.old"), ("A.ron", "too", "A.ron.old.old"), ("a.ron.txt", "and", "a.ron.txt.old")];
    for (name, text, kept) in cases {
        let _ = fs::remove_file(home.path().join("a.ron"));
        fs::write(home.path().join(name), text).unwrap();
        assert_eq!(pack.changes(home.path()), [("a.ron", Change::Replaces(home.path().join(name)))]);
        pack.install(home.path()).unwrap();
        assert_eq!(fs::read_to_string(home.path().join(kept)).unwrap(), text);
    }
}

#[test]
fn a_pack_that_reaches_outside_or_past_a_limit_is_refused() {
    let rules = ("a.ron", &b"(tries: 2)"[..]);
    let (huge, large, names) =
        (vec![0; 40 << 20], vec![0; 2 << 20], Vec::from_iter((0..70).map(|nth| format!("{nth}.png"))));
    let many = |bytes| {
        Vec::from_iter(
            [rules].into_iter().chain(names.iter().map(|name| (name.as_str(), bytes))).take(if bytes == b"" {
                70
            } else {
                10
            }),
        )
    };
    for (files, reason) in [
        (vec![("../a.ron", rules.1)], "is a path"),
        (vec![rules, ("C:\\x.svg", PICTURE)], "is a path"),
        (vec![rules, (".profile", PICTURE)], "is a path"),
        (vec![("nul.ron", rules.1)], "some systems refuse"),
        (vec![rules, ("A.RON", rules.1)], "two files"),
        (vec![rules, ("run.exe", b"MZ")], "no use for `run.exe`"),
        (vec![("a.ron", br#"(theme: "run.exe")"#), ("run.exe", b"()")], "no file `run.exe`"),
        (vec![rules, ("b.ron", rules.1)], "no use for `b.ron`"),
        (vec![("a.svg", PICTURE)], "does not begin with a rule file"),
        (vec![("a.ron", br#"(base: "mine")"#)], "no rule set `mine`"),
        (vec![("a.ron", b"(\ntires: 2)")], "a.ron:2:1"),
        (vec![rules, ("a.png", &huge)], "larger than 2 MB"),
        (many(&b""[..]), "64 files"),
        (many(&large), "16 MB"),
    ] {
        let error = Pack::parse("x.ludomod", &zipped(&files)).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

#[cfg(unix)]
#[test]
fn a_picture_that_is_a_link_is_not_followed() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("a.ron"), r#"(base: "extreme", cards: {"bomb": (picture: "a.svg")})"#).unwrap();
    std::os::unix::fs::symlink(example("winter/winter-snowman.svg"), home.path().join("a.svg")).unwrap();
    let error = Pack::gather(&home.path().join("a.ron"), &Folder::new(home.path())).unwrap_err();
    assert!(error.to_string().contains("is no link"), "{error}");
}

#[test]
fn a_damaged_pack_theme_or_picture_is_read_or_refused_in_one_line() {
    let png = ludo_look::outfit::Image::read("", PICTURE, 16).unwrap().png(16);
    let theme = String::from_utf8_lossy(THEME).replace("table:", "//").replace("board:", "//");
    let rules = br#"(base: "mischief", theme: "a.theme", cards: {"nap": (picture: "a.png")})"#;
    let files =
        [("a.ron", &rules[..]), ("a.theme", theme.as_bytes()), ("winter-snowman.svg", PICTURE), ("a.png", &png)];
    let mut outcomes = [0, 0];
    for mut random in (0..400).map(Xoshiro256PlusPlus::seed_from_u64) {
        let victim = random.random_range(0..=files.len());
        let mut damaged = |bytes: &[u8]| {
            let (mut bytes, [at, from]) = (bytes.to_vec(), [(); 2].map(|()| random.random_range(0..bytes.len())));
            match random.random_range(0..4) {
                0 => bytes.truncate(at),
                1 => bytes[at] = random.random(),
                2 => bytes.insert(at, bytes[from]),
                _ => _ = bytes.remove(at),
            }
            bytes
        };
        let (mut files, bytes) = (files, damaged(files.get(victim).map_or(&zipped(&files), |file| file.1)));
        let pack = if let Some(file) = files.get_mut(victim) {
            file.1 = &bytes;
            Pack::parse("x", &zipped(&files))
        } else {
            Pack::parse("x", &bytes)
        };
        assert!(
            pack.as_ref().err().is_none_or(|error| !error.to_string().contains('\n') && !error.report().is_empty())
        );
        outcomes[usize::from(pack.is_ok())] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 20), "{outcomes:?}");
}
