//! Saved games: their folder, and the thread that writes them.

mod autosaver;
mod index;
mod keep;
mod saves;
mod slot;

use std::path::{Path, PathBuf};

use ludo_files::save;
use ludo_table::Record;

use self::slot::Fingerprint;
pub use self::{
    autosaver::Autosaver,
    index::OccasionKind,
    saves::{Listing, Saves, Summary},
};
use crate::{Fault, FileProblem, text::read_text};

/// A game read from a file.
#[derive(Clone, Debug)]
pub struct SavedGame {
    /// The game, or the good part of it.
    pub record: Record,
    /// What was wrong with the file, in order. A file that has a fault is never written to.
    pub faults: Vec<Fault>,
    path: PathBuf,
    fingerprint: Fingerprint,
}

impl SavedGame {
    /// The most bytes in a save.
    pub const MAX_BYTES: u64 = save::MAX_BYTES;

    /// Reads the save at `path`. It is an error only if no part of the game can be had.
    pub fn open(path: &Path) -> Result<Self, Fault> {
        match read_text(path, Self::MAX_BYTES) {
            Ok(text) => Self::parse(&text, path),
            Err(error) => Self::of(save::salvage(error), path, Fingerprint::of("")),
        }
    }

    /// Reads a save from `text`, the contents of the file at `path`.
    pub fn parse(text: &str, path: &Path) -> Result<Self, Fault> {
        Self::of(save::read(text), path, Fingerprint::of(text))
    }

    fn of(
        read: Result<(Record, Vec<FileProblem>), FileProblem>,
        path: &Path,
        fingerprint: Fingerprint,
    ) -> Result<Self, Fault> {
        let (record, problems) = read.map_err(|problem| problem.at(path))?;
        let faults = problems.into_iter().map(|problem| problem.at(path)).collect();
        Ok(Self { record, faults, path: path.to_owned(), fingerprint })
    }

    /// The file that it came from.
    pub fn path(&self) -> &Path {
        &self.path
    }
}
