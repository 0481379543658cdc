//! Hosted tables as each format version has stored them. The samples in `frozen` are never edited.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use ludo_net::LeftTable;
use ludo_rules::RuleSet;
use ludo_store::{
    Folder,
    tables::{StoredProgram, TableDatabase},
};
use ludo_table::{Record, UndoMode};
use serde_json::json;

use crate::rig::Rig;

const OWN_TOKEN: &str = "52a2b93b34e546c6bc62d00261e414295b129293668de6d2";
const OWN_POSITION: &str = "red rear front left right / yellow rear front left T10 / turn red \
    / discard nope,nope,alarm,nap,quake,rummage,shield,shield,tiptoe,whirlwind,whirlwind";
const LOBBY: &str = "d98e6b5bbda3b94fa8eb07013be06571";
const LOBBY_TOKEN: &str = "adc58a4df79f444b017f81756796b56859ab51c7601efd0a";
const LOBBY_POSITION: &str = "red yard yard yard T19 / yellow yard yard yard yard / turn red";
const WINDOW_POSITION: &str = "red yard yard yard T0 sixes:1 / yellow yard yard yard T39 / turn red";

/// Copies a sample into `home`, with each file as `change` makes it.
fn lay_out(sample: &str, home: &Path, change: &dyn Fn(&Path, Vec<u8>) -> Vec<u8>) {
    fn copy(from: &Path, to: &Path, change: &dyn Fn(&Path, Vec<u8>) -> Vec<u8>) {
        fs::create_dir_all(to).unwrap();
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            let target = to.join(entry.file_name());
            match fs::read(entry.path()) {
                Ok(bytes) => fs::write(&target, change(&target, bytes)).unwrap(),
                Err(_) => copy(&entry.path(), &target, change),
            }
        }
    }
    let frozen = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/network/frozen");
    copy(&frozen.join(sample), &home.join("tables"), change);
}

/// What `serve --rules mischief --seats human,-,easy,- --seed 5` asks for.
fn mischief() -> Record {
    let rules = Arc::new(RuleSet::shipped("mischief").unwrap());
    Record::new(rules, "human,-,easy,-".parse().unwrap(), 5, None, UndoMode::Off).unwrap()
}

/// Every link, token and game of the samples.
fn check_all(rig: &mut Rig) {
    let server = rig.server.as_ref().unwrap();
    assert_eq!(rig.invite(), "5c311f0dd268278138b00f88c56e284d");
    assert_eq!(server.code().unwrap().to_string(), "WQXQLS");
    assert_eq!(server.owners_invite().to_string(), "a970f62450f8ecd10688f7612fca46b9");
    let red = rig.connect().welcomed(json!({"token": OWN_TOKEN}));
    assert_eq!((&red.state["position"], &red.state["seats"][0]["name"]), (&OWN_POSITION.into(), &"Bjørn".into()));
    assert!(red.state["ticket"].as_u64() > Some(240));

    let own_game = rig.game.take();
    rig.restart();
    assert_eq!(rig.invite(), LOBBY);
    let red = rig.connect().welcomed(json!({"token": LOBBY_TOKEN}));
    assert_eq!(red.state["position"], LOBBY_POSITION);
    assert_eq!(red.state["volatile"]["timer"]["whole_ms"], 600_000);
    assert_eq!(rig.connect().welcomed(json!({"invite": "WTDBKR"})).state["free"], json!(["green"]));

    let location = TableDatabase::new(&Folder::new(rig.home.path()), Arc::new(|_| ()));
    let [window] = &LeftTable::all(&location)[..] else { panic!("one window was hosting") };
    assert_eq!(window.record().game().position().notation(window.record().rules()), WINDOW_POSITION);
    let token_of =
        |program: StoredProgram| if let StoredProgram::Guest { token, .. } = program { Some(token) } else { None };
    let token = location.programs().into_iter().find_map(|earlier| token_of(earlier.program)).unwrap();
    assert_eq!(rig.connect().welcomed(json!({"token": token})).state["seat"], "red");
    rig.game = own_game;
    rig.restart();
}

#[test]
fn every_format_opens_whole_and_stays_so() {
    for sample in ["tables-1", "tables-2"] {
        let mut rig = Rig::with(Some(mischief()), |rig| lay_out(sample, rig.home.path(), &|_, bytes| bytes));
        check_all(&mut rig);
        check_all(&mut rig);
        assert_eq!(*rig.warnings.lock().unwrap(), [""; 0]);
    }
}

#[test]
fn zeros_or_a_cut_line_at_the_end_of_every_journal_cost_nothing() {
    for tail in [&[0; 300][..], b"\n{\"do\":[\"ro", b"\n{\"do\":[\0\0\0\0"] {
        let damage = |_: &Path, bytes: Vec<u8>| [&bytes[..], tail].concat();
        check_all(&mut Rig::with(Some(mischief()), |rig| lay_out("tables-1", rig.home.path(), &damage)));
    }
}

#[test]
fn journals_are_taken_over_once_and_kept() {
    let mut rig = Rig::with(None, |rig| lay_out("tables-1", rig.home.path(), &|_, bytes| bytes));
    let mut red = rig.connect().welcomed(json!({"token": LOBBY_TOKEN}));
    red.play_until(|state| state["position"] != LOBBY_POSITION && state["actions"][0].is_string());
    rig.server = None;
    // As if the program had been killed before it could rename the folder.
    let folder = rig.home.path().join("tables/server-41aa5fe025b42b5a");
    fs::rename(folder.with_extension("old"), &folder).unwrap();
    rig.restart();
    assert_eq!(rig.come_back(&red).state["position"], red.state["position"]);
    assert!(folder.with_extension("old").join("door.json").exists());
}

#[test]
fn journals_open_where_no_database_can_be_made() {
    let mut rig = Rig::with(Some(mischief()), |rig| {
        lay_out("tables-1", rig.home.path(), &|_, bytes| bytes);
        fs::create_dir(rig.home.path().join("tables/tables.sqlite")).unwrap();
    });
    check_all(&mut rig);
}

#[test]
fn a_journal_with_no_game_is_named_and_costs_no_other_table() {
    let damage = |path: &Path, bytes| if path.ends_with("a718b3a0f634aa8e.game") { b"\0\xff".into() } else { bytes };
    let rig = Rig::with(None, |rig| lay_out("tables-1", rig.home.path(), &damage));
    assert!(rig.warnings.lock().unwrap()[0].contains("a718b3a0f634aa8e.game: it holds no game"));
    rig.connect().welcomed(json!({"token": LOBBY_TOKEN}));
}
