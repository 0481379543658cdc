//! The static site, built as it is published, in three browsers.

#![cfg(target_os = "linux")]

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::{Arc, LazyLock},
    time::Duration,
};

use ludo_rules::RuleSet;
use ludo_store::{SavedGame, save_text};
use ludo_table::{Host, Record, Seats, TableSettings, Ticket, UndoMode};
use ludo_tests::page::{node, passes};

static SITE: LazyLock<PathBuf> = LazyLock::new(|| {
    let site = Path::new(env!("CARGO_TARGET_TMPDIR")).join("site");
    // There is none at the first run.
    let _ = fs::remove_dir_all(&site);
    // Cargo points this at its own toolchain's libraries, and the script may use another.
    passes(
        Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../scripts/build-web"))
            .arg(&site)
            .env_remove("LD_LIBRARY_PATH"),
    );
    site
});

fn at_site(file: &str) -> Command {
    let mut node = node(file);
    node.env("LUDO_SITE", &*SITE);
    node
}

#[test]
fn it_is_a_whole_game_that_loses_nothing_and_works_offline() {
    passes(&mut at_site("static.js"));
}

#[test]
fn firefox_and_webkit_play_there_and_at_a_server() {
    passes(&mut at_site("other_browsers.js"));
}

fn played_out(record: Record) -> Record {
    let mut host = Host::new(record, TableSettings::default(), Ticket::default());
    while host.record().result().is_none() {
        host.tick(host.next_wake().unwrap_or(Duration::ZERO));
        if let Some(chance) = host.pending_chance() {
            host.chance(chance.ticket, chance.decide()).unwrap();
        }
        for thought in host.take_thoughts() {
            host.computer_chose(thought.ticket, thought.seat, thought.think()).unwrap();
        }
    }
    host.record().clone()
}

#[test]
fn the_same_seed_gives_the_same_dice_and_choices_in_webassembly() {
    let folder = tempfile::tempdir().unwrap();
    let tables = ["expert,hard,medium,easy", "owl,robot,fox,cat", "hard,random,bear,rabbit,medium,expert"];
    let begin = |(nth, name): (usize, &str)| {
        let seats: Seats = tables[nth % tables.len()].parse().unwrap();
        let rules = RuleSet::shipped(name).unwrap();
        let rules = if name == "classic" || name == "extreme" { rules } else { rules.with_at_most(2) };
        let record = Record::new(Arc::new(rules), seats, nth as u64, None, UndoMode::Off).unwrap();
        let path = folder.path().join(format!("{name}.ron"));
        fs::write(&path, save_text(&record).unwrap()).unwrap();
        (path, record)
    };
    let games: Vec<_> = RuleSet::shipped_names().enumerate().map(begin).collect();
    passes(at_site("play_out.js").args(games.iter().map(|(path, _)| path)));
    for (path, record) in games {
        let from_browser = SavedGame::open(&path).unwrap();
        assert_eq!(from_browser.faults, []);
        assert!(from_browser.record.actions().eq(played_out(record).actions()), "{path:?}");
    }
}
