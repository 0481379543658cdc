//! One table's files. What happens is appended, so that a table costs a short write for each action.

use std::{path::Path, sync::Arc, time::Duration};

use ludo_rules::Action;
use ludo_store::{Record, SavedGame};
use ludo_table::Ticket;
use serde::{Deserialize, Serialize};

use super::{ShelfError, lines::Lines};
use crate::{Terms, party::GuestList};

const VERSION: u32 = 1;
/// Tickets are set aside this many at a time, so that none comes again even if the last lines are lost.
const TICKETS: u64 = 1_000_000;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Entry {
    /// The whole game, as the text of a save.
    Save(String),
    /// The actions of one step, which stand or fall together.
    Do(Vec<String>),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Cover {
    version: u32,
    list: GuestList,
    terms: Terms,
    /// No ticket above it has been sent to anybody.
    tickets: u64,
}

pub struct Journal {
    game: Lines,
    guests: Lines,
    /// What the files are known to hold.
    record: Option<Record>,
    cover: Option<Cover>,
}

/// A table as it was left.
pub struct Stored {
    /// Its game.
    pub record: Record,
    /// The last ticket that may have been used.
    pub ticket: Ticket,
    pub(crate) list: GuestList,
    /// How it is run.
    pub terms: Terms,
    /// For how long nothing has happened at it.
    pub age: Duration,
}

impl Journal {
    pub fn new(path: &Path) -> Self {
        let file = |extension| Lines::new(path.with_extension(extension));
        Self { game: file("game"), guests: file("guests"), record: None, cover: None }
    }

    /// Writes whatever is new. After a failure, the next call writes everything again.
    pub fn note(&mut self, record: &Record, ticket: Ticket, list: &GuestList, terms: &Terms) -> Result<(), ShelfError> {
        self.note_game(record)?;
        let is_noted = |cover: &Cover| cover.list == *list && ticket.0 + TICKETS / 2 < cover.tickets;
        if !self.cover.as_ref().is_some_and(is_noted) {
            let cover =
                Cover { version: VERSION, list: list.clone(), terms: terms.clone(), tickets: ticket.0 + TICKETS };
            self.guests.replace(&cover)?;
            self.cover = Some(cover);
        }
        Ok(())
    }

    fn note_game(&mut self, record: &Record) -> Result<(), ShelfError> {
        match self.record.take().filter(|noted| leads_to(noted, record)) {
            Some(noted) if noted.len() == record.len() => {
                self.record = Some(noted);
                return Ok(());
            }
            Some(noted) => {
                let actions = record.actions().skip(noted.len()).map(|action| action.notation(record.rules()));
                self.game.append(&Entry::Do(actions.collect()))?;
            }
            None => self.game.replace(&Entry::Save(record.to_ron().map_err(|problem| self.game.damaged(problem))?))?,
        }
        self.record = Some(record.clone());
        Ok(())
    }

    pub fn delete(&self) {
        self.guests.delete();
        self.game.delete();
    }
}

/// Whether nothing but actions lies between the two.
fn leads_to(earlier: &Record, later: &Record) -> bool {
    let has_ended_early = |record: &Record| record.result() != record.game().result();
    let course = |record: &Record| (record.seed(), record.undos().len(), has_ended_early(record));
    Arc::ptr_eq(earlier.rules(), later.rules())
        && course(earlier) == course(later)
        && earlier.seats() == later.seats()
        && earlier.len() <= later.len()
        && later.game_at(earlier.len()) == *earlier.game()
}

impl Stored {
    pub(super) fn read(path: &Path) -> Result<Self, ShelfError> {
        let Journal { game, guests, .. } = Journal::new(path);
        let cover: Cover = guests.last()?;
        if cover.version != VERSION {
            return Err(guests.damaged("it is of a newer version"));
        }
        let entries: Vec<Option<Entry>> = game.read()?;
        let save_at = |(index, entry): (usize, _)| match entry {
            &Some(Entry::Save(ref text)) => Some((index, text)),
            _ => None,
        };
        let last_save = entries.iter().enumerate().rev().find_map(save_at);
        let (index, text) = last_save.ok_or_else(|| game.damaged("it holds no game"))?;
        let mut record = SavedGame::parse(text, path).map_err(|fault| game.damaged(fault.problem))?.record;
        for entry in &entries[index + 1..] {
            let Some(later) = entry.as_ref().and_then(|entry| after(&record, entry)) else { break };
            record = later;
        }
        let age = game.modified().and_then(|time| time.elapsed().ok()).unwrap_or_default();
        // Guests that are programs may count in floating point.
        let ticket = Ticket(cover.tickets.min(1 << 52));
        Ok(Self { record, ticket, list: cover.list, terms: cover.terms, age })
    }
}

fn after(record: &Record, entry: &Entry) -> Option<Record> {
    let Entry::Do(actions) = entry else { return None };
    let mut later = record.clone();
    for action in actions {
        later.apply(Action::parse(action, record.rules()).ok()?, &mut ()).ok()?;
    }
    Some(later)
}
