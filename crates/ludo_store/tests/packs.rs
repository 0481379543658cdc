//! Packing, installing, and what a stranger's pack cannot do.

use std::{
    fs,
    io::{Cursor, Write},
    path::{Path, PathBuf},
};

use ludo_store::{
    Extras, Folder, RuleLibrary, load_rules,
    pack::{self, Likeness, Pack},
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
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
    let gathered = pack::gather(&example("winter/winter.ron"), &Folder::new("nowhere"));
    assert_eq!(pack::open(&example("winter.ludomod")), gathered, "run `ludo-cli pack winter/winter.ron` in mods");
    assert_eq!(gathered.unwrap().mod_art().files().count(), 4);
}

#[test]
fn a_pack_brings_its_bases_and_pictures_to_an_empty_folder() {
    let maker = tempdir().unwrap();
    let friend = tempdir().unwrap();
    let [from, to] = [&maker, &friend].map(|home| Folder::new(home.path()));
    let source = RuleLibrary::path_in(&from);
    let target = RuleLibrary::path_in(&to);
    fs::create_dir(&source).unwrap();
    let base = concat!('\u{feff}', r#"(base: "extreme", cards: {"bomb": (picture: "snø.svg")})"#);
    let base = base.encode_utf16().flat_map(u16::to_le_bytes);
    fs::write(source.join("Base.RON"), base.collect::<Vec<_>>()).unwrap();
    fs::write(source.join("ours.ron"), r#"(base: "base", tries: 2)"#).unwrap();
    fs::write(source.join("Snø.SVG"), PICTURE).unwrap();
    fs::write(source.join("private.svg"), PICTURE).unwrap();
    let path = maker.path().join("ours.ludomod");
    pack::save(&pack::gather(Path::new("ours"), &from).unwrap(), &path).unwrap();

    let pack = pack::open(&path).unwrap();
    assert!(pack.files().iter().map(|(name, _)| name).eq(["ours.ron", "Base.RON", "snø.svg"]));
    assert_eq!(RuleLibrary::read(&to).likeness(&pack), Likeness::None);
    let installed = RuleLibrary::read(&to).install(&pack).unwrap();
    assert_eq!(installed, target.join("ours/ours.ron"));
    for name in ["ours", "OURS.ron", "ours/ours"] {
        assert_eq!(pack::gather(Path::new(name), &to), Ok(pack.clone()), "{name}");
    }
    assert_eq!(RuleLibrary::read(&to).likeness(&pack), Likeness::Same(installed));
}

/// A mod as the menu names it, whose rules and picture tell which it is.
fn namesake(tries: u8, drawing: u8) -> [(&'static str, Vec<u8>); 2] {
    let rules = format!(r#"(name: "Ours", base: "extreme", tries: {tries}, cards: {{"bomb": (picture: "a.svg")}})"#);
    [("ours.ron", rules.into_bytes()), ("a.svg", [PICTURE, format!("<!-- {drawing} -->").as_bytes()].concat())]
}

fn packed(files: &[(&str, Vec<u8>); 2]) -> Pack {
    Pack::parse("x", &zipped(&files.each_ref().map(|(name, bytes)| (*name, &bytes[..])))).unwrap()
}

#[test]
fn whatever_is_installed_edited_or_copied_every_set_keeps_its_rules_and_its_picture() {
    for mut random in (0..6).map(Xoshiro256PlusPlus::seed_from_u64) {
        let temporary = tempdir().unwrap();
        let home = Folder::new(temporary.path());
        // One's own mod, or one that was installed before mods had folders.
        fs::create_dir(RuleLibrary::path_in(&home)).unwrap();
        namesake(1, 0)
            .iter()
            .for_each(|(name, bytes)| fs::write(RuleLibrary::path_in(&home).join(name), bytes).unwrap());
        let mut sets = vec![("ours".to_owned(), 1, 0)];
        for step in 0..8 {
            let mut library = RuleLibrary::read(&home);
            let (id, tries, drawing) = sets.choose(&mut random).unwrap().clone();
            sets.push(match random.random_range(0..4) {
                0 => (library.duplicate(&id, "Ours").unwrap(), tries, drawing),
                1 => {
                    let mut rules = library.get(&id).unwrap().rules.as_ref().unwrap().rules().clone();
                    rules.name = format!("Edit {step}");
                    rules.options.tries = 4;
                    (library.save(&id, &rules).unwrap(), 4, drawing)
                }
                _ => {
                    let tries = random.random_range(1..=3);
                    let drawing = random.random_range(0..2);
                    let pack = packed(&namesake(tries, drawing));
                    assert_ne!(library.likeness(&pack), Likeness::None);
                    let path = library.install(&pack).unwrap();
                    library.refresh();
                    let entry = library.entries().iter().find(|entry| entry.path.as_ref() == Some(&path));
                    (entry.unwrap().id.clone(), tries, drawing)
                }
            });
        }
        let library = RuleLibrary::read(&home);
        for (id, tries, drawing) in &sets {
            let rules = load_rules(id, &home).unwrap();
            assert_eq!((rules.options().tries, Ok(&rules)), (*tries, library.get(id).unwrap().rules.as_ref()), "{id}");
            let by_flag = Extras::new(&home, Some(Path::new(id)));
            let by_menu = Extras::new(&home, None).preferring(library.folder_of(id)).for_rules(rules.rules());
            for extras in [by_flag, by_menu] {
                assert!(extras.read("a.svg").unwrap() == namesake(*tries, *drawing)[1].1, "{id}");
            }
        }
    }
}

#[test]
fn a_saved_game_finds_its_mods_picture_also_after_the_mod_has_been_changed() {
    let temporary = tempdir().unwrap();
    let home = Folder::new(temporary.path());
    let mods = [namesake(1, 1), namesake(2, 2)];
    let paths = mods.each_ref().map(|files| RuleLibrary::read(&home).install(&packed(files)).unwrap());
    let picture_of = |files| Extras::new(&home, None).for_rules(packed(files).rules().rules()).read("a.svg").unwrap();
    assert!(mods.iter().all(|files| picture_of(files) == files[1].1));
    fs::remove_file(&paths[0]).unwrap();
    fs::write(&paths[1], &namesake(3, 2)[0].1).unwrap();
    assert!(picture_of(&mods[1]) == mods[1][1].1);
}

#[test]
fn a_newer_version_may_take_a_mods_place_and_the_files_that_it_replaces_are_kept() {
    let temporary = tempdir().unwrap();
    let home = Folder::new(temporary.path());
    let pack = Pack::parse("x", &zipped(&[("a.ron", b"(tries: 2)")])).unwrap();
    let installed = RuleLibrary::read(&home).install(&pack).unwrap();
    let folder = installed.parent().unwrap();
    let cases =
        [("A.ron", "mine", "A.ron.old"), ("A.ron", "too", "A.ron.old.old"), ("a.ron.txt", "and", "a.ron.txt.old")];
    for (name, text, kept) in cases {
        fs::remove_file(&installed).unwrap();
        fs::write(folder.join(name), text).unwrap();
        assert_eq!(RuleLibrary::read(&home).likeness(&pack), Likeness::Version(folder.into()));
        assert_eq!(pack::install_over(&pack, folder).unwrap(), installed);
        assert_eq!(fs::read_to_string(folder.join(kept)).unwrap(), text);
    }
}

#[test]
fn a_mod_with_a_shipped_sets_name_can_be_edited_and_takes_no_name() {
    let temporary = tempdir().unwrap();
    let home = Folder::new(temporary.path());
    let pack = Pack::parse("x", &zipped(&[("teams.ron", br#"(base: "teams", tries: 2)"#)])).unwrap();
    RuleLibrary::read(&home).install(&pack).unwrap();
    let mut library = RuleLibrary::read(&home);
    assert_eq!(library.get("teams/teams").unwrap().base.as_deref(), Some("teams"));
    let id = library.save("teams/teams", pack.rules().rules()).unwrap();
    let tries = |name: &str| load_rules(name, &home).unwrap().options().tries;
    assert_eq!([tries("teams"), tries("teams/teams"), tries(&id)], [1, 2, 2]);
}

#[test]
fn a_pack_that_a_file_manager_has_zipped_again_is_the_same_mod() {
    let ours = ("vår.ron", "(base: \"a\", cards: {\"bomb\": (picture: \"snø.svg\")})".as_bytes());
    let files = [ours, ("a.ron", br#"(base: "extreme", tries: 2)"#), ("snø.svg", PICTURE)];
    let pack = Pack::parse("x", &zipped(&files)).unwrap();
    for folder in ["", "Our mod/", "Our mod\\"] {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.add_directory("Our mod", SimpleFileOptions::default()).unwrap();
        let litter = [("__MACOSX/._a.ron", &b"x"[..]), (".DS_Store", b"x"), ("Thumbs.db", b"x")];
        for (name, bytes) in litter.into_iter().chain(files.into_iter().rev()) {
            zip.start_file(format!("{folder}{name}"), SimpleFileOptions::default()).unwrap();
            zip.write_all(bytes).unwrap();
        }
        let again = Pack::parse("x.zip", &zip.finish().unwrap().into_inner()).unwrap();
        assert_eq!(
            (again.rules(), again.mod_art(), again.file_name()),
            (pack.rules(), pack.mod_art(), pack.file_name())
        );
    }
}

#[test]
fn a_pack_that_is_copied_into_the_rules_folder_is_installed_once_it_is_whole() {
    let whole = fs::read(example("winter.ludomod")).unwrap();
    for name in ["winter.ludomod", "winter (1).ZIP"] {
        let home = tempdir().unwrap();
        let folder = Folder::new(home.path());
        let mut library = RuleLibrary::read(&folder);
        let copy = library.path().join(name);
        fs::create_dir(library.path()).unwrap();
        fs::write(&copy, &whole[..500]).unwrap();
        assert!(library.refresh() && library.get(name).unwrap().rules.is_err());
        fs::write(&copy, &whole).unwrap();
        assert_eq!(load_rules("winter", &folder).unwrap().rules().name, "Winter Ludo");
        assert!(
            library.refresh() && library.get("winter/winter").unwrap().rules.is_ok() && library.get(name).is_none()
        );
        assert_eq!(fs::read(library.folder_of("winter/winter").join(name)).unwrap(), whole);
    }
}

#[test]
fn a_pack_that_reaches_outside_or_past_a_limit_is_refused() {
    let rules = ("a.ron", &b"(tries: 2)"[..]);
    let huge = vec![0; 40 << 20];
    let large = vec![0; 2 << 20];
    let names = Vec::from_iter((0..70).map(|nth| format!("{nth}.png")));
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
        (vec![("mod/a.ron", rules.1), ("mod/art/a.svg", PICTURE)], "is a path"),
        (vec![("nul.ron", rules.1)], "some systems refuse"),
        (vec![rules, ("A.RON", rules.1)], "two files"),
        (vec![rules, ("run.exe", b"MZ")], "no use for `run.exe`"),
        (vec![("a.ron", br#"(theme: "run.exe")"#), ("run.exe", b"()")], "no file `run.exe`"),
        (vec![rules, ("b.ron", rules.1)], "no use for `b.ron`"),
        (vec![("a.svg", PICTURE)], "has no rule file"),
        (vec![("a.ron", br#"(base: "mine")"#)], "no rule set `mine`"),
        (vec![("a.ron", b"(\ntires: 2)")], "a.ron:2:1"),
        (vec![rules, ("a.png", &huge)], "16 MB"),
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
    let error = pack::gather(&home.path().join("a.ron"), &Folder::new(home.path())).unwrap_err();
    assert!(error.to_string().contains("is no link"), "{error}");
}

#[test]
fn a_damaged_pack_theme_or_picture_is_read_or_refused_in_one_line() {
    let png = ludo_look::art::Image::read("", PICTURE, 16).unwrap().png(16);
    let theme = String::from_utf8_lossy(THEME).replace("table:", "//").replace("board:", "//");
    let rules = br#"(base: "mischief", theme: "a.theme", cards: {"nap": (picture: "a.png")})"#;
    let files =
        [("a.ron", &rules[..]), ("a.theme", theme.as_bytes()), ("winter-snowman.svg", PICTURE), ("a.png", &png)];
    let mut outcomes = [0, 0];
    for mut random in (0..400).map(Xoshiro256PlusPlus::seed_from_u64) {
        let victim = random.random_range(0..=files.len());
        let mut damaged = |bytes: &[u8]| {
            let [at, from] = [(); 2].map(|()| random.random_range(0..bytes.len()));
            let mut bytes = bytes.to_vec();
            match random.random_range(0..4) {
                0 => bytes.truncate(at),
                1 => bytes[at] = random.random(),
                2 => bytes.insert(at, bytes[from]),
                _ => _ = bytes.remove(at),
            }
            bytes
        };
        let bytes = damaged(files.get(victim).map_or(&zipped(&files), |file| file.1));
        let mut files = files;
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

#[test]
fn a_pack_brings_the_files_that_it_takes_cards_from_in_any_order_and_knows_its_shipped_base() {
    let files: [(&str, &[u8]); 3] = [
        ("cards.ron", br#"(deal: 0, cards: {"zap": (copies: 5, steps: [ThrowAgain])})"#),
        ("house.ron", br#"(base: "danish", deal: 0)"#),
        ("ours.ron", br#"(base: "house", cards: {"zap": (from: "cards")})"#),
    ];
    let pack = Pack::parse("ours.zip", &zipped(&files)).unwrap();
    assert_eq!((pack.rule_file_name(), pack.shipped_base().rules().name.as_str()), ("ours.ron", "Danish Ludo"));
}

#[test]
fn a_pack_that_is_made_beside_its_own_rules_stays_where_it_is() {
    let home = tempdir().unwrap();
    let folder = Folder::new(home.path());
    fs::create_dir(home.path().join("rules")).unwrap();
    fs::write(home.path().join("rules/ours.ron"), "(tries: 2)").unwrap();
    let path = home.path().join("rules/ours.ludomod");
    pack::save(&pack::gather(Path::new("ours"), &folder).unwrap(), &path).unwrap();
    assert!(RuleLibrary::read(&folder).get("ours").is_some() && path.exists());
}
