//! Saved games.

use std::{path::Path, sync::Arc};

use ludo_rules::{PerColour, RuleSet};
use ludo_store::{Fault, SavedGame};
use ludo_table::{Player, Record, Seat, Seats, UndoMode};
use ludo_tests::random::{self, Random};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use crate::{assert_is_a_short_line, damage, fuzz};

fn play(record: &mut Record, actions: usize, random: &mut Random) {
    for _ in 0..actions {
        let Some(action) = random::action(record.rules(), record.game(), random) else { return };
        record.apply(action, &mut ()).unwrap();
    }
}

fn parse(text: &str) -> Result<SavedGame, Fault> {
    SavedGame::parse(text, Path::new("game.ron"))
}

fn assert_reloads(record: &Record, source: &str) {
    let saved = parse(&ludo_store::save_text(record).unwrap()).unwrap();
    assert_eq!(saved.faults, [], "{source}");
    assert!(saved.record == *record, "{source}");
}

/// The save of a short game, from its opening or from a random position.
fn sample(rules: &str, from_opening: bool, random: &mut Random) -> String {
    let rules = Arc::new(RuleSet::shipped(rules).unwrap());
    let start = random::position(&rules, random);
    let seats = Seats(PerColour::from_fn(|colour| start.seats.contains(colour).then(|| Seat::new(Player::Human))));
    let mut record = Record::new(rules, seats, 1, (!from_opening).then_some(start), UndoMode::Free).unwrap();
    play(&mut record, 120, random);
    let _ = record.undo();
    // The id differs from run to run, and the cases must not.
    let text = ludo_store::save_text(&record).unwrap();
    text.lines().map(|line| if line.trim().starts_with("id:") { "id: 1," } else { line }).collect::<Vec<_>>().join("\n")
}

#[test]
fn whatever_opens_can_be_played_undone_and_saved_again() {
    let random = &mut Random::seed_from_u64(0);
    let names = RuleSet::shipped_names().chain(["extreme"; 4]);
    let samples: Vec<_> = names.flat_map(|name| [true, false].map(|opening| sample(name, opening, random))).collect();
    fuzz(1500, |random| {
        let text = damage::file(samples.choose(random).unwrap(), random);
        let Ok(SavedGame { mut record, faults, .. }) = parse(&text).inspect_err(assert_is_a_short_line) else {
            return false;
        };
        faults.iter().for_each(assert_is_a_short_line);
        assert_reloads(&record, &text);
        assert_eq!(record.timeline().last().unwrap().game, *record.game(), "{text}");
        let _ = record.undo();
        assert_reloads(&record, &text);
        let mut record = record.play_on_from(random.random_range(0..=record.len()), random.random());
        play(&mut record, 30, random);
        assert_reloads(&record, &text);
        true
    });
}
