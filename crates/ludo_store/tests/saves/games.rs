//! Games for the tests to work on.

use std::{path::Path, sync::Arc};

use ludo_ai::{Level, computer_seed};
use ludo_rules::{Action, Colour, Decider, PerColour, Position, RuleSet};
use ludo_store::{Fault, Folder, SavedGame, Saves};
use ludo_table::{Player, Record, Seat, Seats, UndoMode};
use tempfile::TempDir;

pub const AWKWARD_NAMES: [&str; 4] = ["../x", "CON", "\"{ $x }\" \\ “quoted” ', ), ]\r\n\0", "🎲 Åse\u{a0}"];

pub fn rules(name: &str) -> Arc<RuleSet> {
    Arc::new(RuleSet::shipped(name).unwrap())
}

/// A fresh game of two to four humans, and in teams four.
pub fn fresh(rule_set: &str, seed: u64, undo: UndoMode) -> Record {
    let rules = rules(rule_set);
    let players = rules.fewest_players().max(2 + seed as usize % 3);
    let seats = Seats(PerColour::from_fn(|colour| (colour.index() < players).then(|| Seat::named(""))));
    Record::new(rules, seats, seed, None, undo).unwrap().with_id(rand::random())
}

/// A game of random choices after `len` actions, or at its end.
pub fn random(rule_set: &str, seed: u64, len: usize) -> Record {
    let mut record = fresh(rule_set, seed, UndoMode::Fair);
    play(&mut record, len);
    record
}

/// What the dice or a random player would do next.
pub fn next_action(record: &Record) -> Option<Action> {
    let rules = record.rules();
    let game = record.game();
    match game.decider() {
        Decider::Player(seat) => {
            Level::Random.choose(rules, &game.view(rules, seat), computer_seed(record.seed(), record.len() as u32))
        }
        _ => record.dice().decide(rules, game),
    }
}

pub fn play(record: &mut Record, actions: usize) {
    for _ in 0..actions {
        let Some(action) = next_action(record) else { return };
        record.apply(action, &mut ()).unwrap();
    }
}

/// A game from `position` in which `humans` are human, after `actions`.
pub fn scripted(rule_set: &str, position: &str, humans: &[Colour], undo: UndoMode, actions: &str) -> Record {
    let rules = rules(rule_set);
    let start = Position::parse(position, &rules).unwrap();
    let player = |colour| if humans.contains(&colour) { Player::Human } else { Player::Computer(Level::Easy) };
    let seats = Seats(PerColour::from_fn(|colour| start.seats.contains(colour).then(|| Seat::new(player(colour)))));
    let mut record = Record::new(rules, seats, 1, Some(start), undo).unwrap().with_id(rand::random());
    act(&mut record, actions);
    record
}

pub fn act(record: &mut Record, actions: &str) {
    for text in actions.split_terminator(';') {
        let action = Action::parse(text, record.rules()).unwrap();
        record.apply(action, &mut ()).unwrap_or_else(|reason| panic!("{text}: {reason}"));
    }
}

pub fn position(record: &Record) -> String {
    record.game().position().notation(record.rules())
}

pub fn parse(text: &str) -> Result<SavedGame, Fault> {
    SavedGame::parse(text, Path::new("game.ron"))
}

/// The game after it has been saved and loaded, which must find no fault.
pub fn reloaded(record: &Record) -> Record {
    let saved = parse(&ludo_store::save_text(record).unwrap()).unwrap();
    assert_eq!(saved.faults, []);
    saved.record
}

pub fn home() -> (TempDir, Saves) {
    let home = tempfile::tempdir().unwrap();
    let saves = Saves::new(&Folder::new(home.path()));
    (home, saves)
}
