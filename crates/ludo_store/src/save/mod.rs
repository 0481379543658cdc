//! Saved games: their format, their folder, and the thread that writes them.

mod autosaver;
mod format;
mod index;
mod keep;
mod rebuild;
mod saves;
mod slot;

use std::path::{Path, PathBuf};

use ludo_table::Record;

pub(crate) use self::format::SaveParts;
use self::slot::Fingerprint;
pub use self::{
    autosaver::Autosaver,
    format::save_text,
    index::OccasionKind,
    saves::{Listing, Saves, Summary},
};
use crate::{
    Fault, FileProblem,
    text::{TextError, read_text},
};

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
    pub const MAX_BYTES: u64 = 16 << 20;

    /// Reads the save at `path`. It is an error only if no part of the game can be had.
    pub fn open(path: &Path) -> Result<Self, Fault> {
        let error = match read_text(path, Self::MAX_BYTES) {
            Ok(text) => return Self::parse(&text, path),
            Err(error) => error,
        };
        // A power cut or a bad disk leaves zeros or noise after turns that are still good.
        let good_part = if let TextError::Encoding { before } = &error { Self::parse(before, path).ok() } else { None };
        let fault = FileProblem::from(error).at(path);
        let Some(mut saved) = good_part else { return Err(fault) };
        saved.faults.retain(|fault| fault.problem != FileProblem::CutShort);
        saved.faults.push(fault);
        Ok(saved)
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
