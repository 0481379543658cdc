//! The choices for a new table, each with a line for somebody who has never played.

use std::collections::BTreeSet;

use ludo_ai::Level;
use ludo_look::{Words, say};
use ludo_table::Player;
use serde::Serialize;

/// The turn timers that every lobby offers, in seconds. 0 is none.
const TIMERS: [u16; 5] = [0, 20, 45, 90, 300];

/// What the page needs beside a lobby's rule sets.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageLobby {
    /// Who can sit in a seat.
    sitters: Vec<PageOption>,
    timers: Vec<PageOption>,
    /// The time for answering a card, if the server has set it.
    answer_time: Option<String>,
}

/// One of a list to choose from.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PageOption {
    /// What the host is told.
    value: String,
    name: String,
    about: String,
}

impl PageLobby {
    /// For a server with this turn `timer` and this `ring` for answers, in seconds.
    pub fn new(timer: u16, ring: Option<u8>, words: &Words) -> Self {
        let computers = Level::ALL.iter().map(|&level| Some(Player::Computer(level)));
        let sitters = [Some(Player::Human)].into_iter().chain(computers).chain([None]);
        let timers = BTreeSet::from_iter(TIMERS.into_iter().chain([timer]));
        Self {
            sitters: sitters.map(|player| sitter(player, words)).collect(),
            timers: timers.into_iter().map(|seconds| turn_timer(seconds, words)).collect(),
            answer_time: ring.map(|seconds| say!(words, "phone-answer-time", seconds = seconds)),
        }
    }
}

fn sitter(player: Option<Player>, words: &Words) -> PageOption {
    let (value, name, about) = match player {
        Some(Player::Human) => ("human", say!(words, "phone-person"), say!(words, "phone-person-about")),
        Some(Player::Computer(level)) => (level.name(), words.player(player), level_about(level, words)),
        None => ("-", say!(words, "phone-nobody"), say!(words, "phone-nobody-about")),
    };
    PageOption { value: value.into(), name, about }
}

/// A line about `level`, for somebody who has never played.
pub fn level_about(level: Level, words: &Words) -> String {
    match level {
        Level::Random => say!(words, "phone-random-about"),
        Level::Easy => say!(words, "phone-easy-about"),
        Level::Medium => say!(words, "phone-medium-about"),
        Level::Hard => say!(words, "phone-hard-about"),
        Level::Expert => say!(words, "phone-expert-about"),
    }
}

fn turn_timer(seconds: u16, words: &Words) -> PageOption {
    let (name, about) = match seconds {
        0 => (say!(words, "phone-no-timer"), say!(words, "phone-no-timer-about")),
        _ => (say!(words, "phone-timer-of", seconds = seconds), say!(words, "phone-timer-about")),
    };
    PageOption { value: seconds.to_string(), name, about }
}
