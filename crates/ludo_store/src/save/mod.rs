//! Saved games: their format, their folder, and the thread that writes them.

mod autosaver;
mod format;
mod rebuild;
mod saves;
mod slot;

use std::path::{Path, PathBuf};

use self::slot::Fingerprint;
pub use self::{
    autosaver::Autosaver,
    saves::{Listing, Saves, Summary},
};
use crate::{Fault, FileProblem, Record, read_text};

/// A game read from a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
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
    pub const MAX_BYTES: u64 = 16 << 20;
    /// The most actions in a save.
    pub const MAX_ACTIONS: usize = 250_000;

    /// Reads the save at `path`. It is an error only if no part of the game can be had.
    pub fn open(path: &Path) -> Result<Self, Fault> {
        let text = read_text(path, Self::MAX_BYTES).map_err(|error| FileProblem::from(error).at(path))?;
        Self::parse(&text, path)
    }

    /// Reads a save from `text`, the contents of the file at `path`.
    pub fn parse(text: &str, path: &Path) -> Result<Self, Fault> {
        let (record, problems) = format::read(text).and_then(rebuild::rebuild).map_err(|problem| problem.at(path))?;
        let faults = problems.into_iter().map(|problem| problem.at(path)).collect();
        Ok(Self { record, faults, path: path.to_owned(), fingerprint: Fingerprint::of(text) })
    }

    /// The file that it came from.
    pub fn path(&self) -> &Path {
        &self.path
    }
}
