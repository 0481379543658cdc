//! Bringing a game that was stored elsewhere into the saves. A longer history is never replaced by a shorter one.

use std::{fs::File, io::Read, path::Path};

use ludo_table::Record;

use super::{SavedGame, Saves, slot::SaveSlot};
use crate::Fault;

/// A save's `id` stands within so many bytes of its beginning.
const HEAD_BYTES: u64 = 256;

impl Saves {
    /// The saves of the same game as `record`, newest first.
    pub fn of_game(&self, record: &Record) -> Vec<SavedGame> {
        let id = record.id().to_string();
        let candidates = self.paths().filter(|path| begins_with_word(path, &id));
        candidates.filter_map(|path| SavedGame::open(&path).ok()).filter(|it| it.record.is_same_game(record)).collect()
    }

    /// Sees to it that a save holds all of `record`, and gives that save.
    ///
    /// One that is behind is brought up to date. One that has gone another way is left as it is, beside a new one.
    pub fn keep(&self, record: &Record) -> Result<SavedGame, Fault> {
        let saves = self.of_game(record);
        let is_ahead = |saved: &&SavedGame| saved.record.continues(record) && !record.continues(&saved.record);
        let is_equal = |saved: &&SavedGame| saved.record.continues(record) && saved.record.seats() == record.seats();
        if let Some(saved) = saves.iter().find(|saved| is_ahead(saved) || is_equal(saved)) {
            return Ok(saved.clone());
        }
        let behind = saves.iter().find(|saved| record.continues(&saved.record));
        let mut slot = behind.map_or_else(|| SaveSlot::fresh(self), |saved| SaveSlot::resume(self, saved));
        slot.write(record)?;
        SavedGame::open(slot.path())
    }
}

/// Whether `word` is in the file's first bytes. This spares opening every save, which would take seconds in a full
/// folder. If it misses a save, that game only gets a second file.
fn begins_with_word(path: &Path, word: &str) -> bool {
    let mut head = Vec::new();
    let is_read = File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head)).is_ok();
    is_read && String::from_utf8_lossy(&head).contains(word)
}
