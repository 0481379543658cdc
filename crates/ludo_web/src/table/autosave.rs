//! The text of a game's save, kept up with the game. Only the turns that have changed are written anew.

use ludo_files::save::SaveParts;
use ludo_table::Record;

#[derive(Default)]
pub struct Autosave {
    written: Option<Record>,
    head: String,
    turns: Vec<String>,
}

impl Autosave {
    /// The whole text, unless `record` is as it was, or has grown too long for a save.
    pub fn follow(&mut self, record: &Record) -> Option<String> {
        if self.written.as_ref().is_some_and(|written| record.is_unchanged_since(written)) {
            return None;
        }
        let SaveParts { head, turns_kept, turns } = SaveParts::of(record, self.written.as_ref()).ok()?;
        if let Some(head) = head {
            self.head = head;
        }
        self.turns.truncate(turns_kept);
        self.turns.extend(turns);
        self.written = Some(record.clone());
        Some(SaveParts::join(self.head.clone(), self.turns.iter().cloned()))
    }
}
