//! Which file a game is saved in.

use std::{
    fs,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    path::{Path, PathBuf},
};

use ludo_table::Record;

use super::{SavedGame, Saves};
use crate::{Fault, FileProblem, disk::WriteLock, text::read_text};

const PREFIX: &str = "game-";

/// Tells whether a file is still as this process last saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(text: &str) -> Self {
        Self(BuildHasherDefault::<DefaultHasher>::new().hash_one(text))
    }

    fn of_file(path: &Path) -> Option<Self> {
        read_text(path, SavedGame::MAX_BYTES).ok().map(|text| Self::of(&text))
    }
}

/// A game's file. It is replaced only while it holds what this slot last read or wrote. If anybody
/// else has changed it, be it another running copy or an editor, the game moves to a new file.
#[derive(Debug)]
pub(super) struct SaveSlot {
    folder: PathBuf,
    path: PathBuf,
    /// What the file holds, once there is one.
    expected: Option<Fingerprint>,
    has_swept: bool,
}

impl SaveSlot {
    pub fn fresh(saves: &Saves) -> Self {
        Self { folder: saves.path().to_owned(), path: fresh_path(saves.path()), expected: None, has_swept: false }
    }

    /// The game's own file, unless that has a fault or is not one of `saves`.
    pub fn resume(saves: &Saves, saved: &SavedGame) -> Self {
        match saves.own(&saved.path) {
            Some(path) if saved.faults.is_empty() => {
                Self { path, expected: Some(saved.fingerprint), ..Self::fresh(saves) }
            }
            _ => Self::fresh(saves),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn write(&mut self, record: &Record) -> Result<(), Fault> {
        crate::save_text(record).and_then(|text| self.replace(&text)).map_err(|problem| problem.at(&self.path))
    }

    fn replace(&mut self, text: &str) -> Result<(), FileProblem> {
        let lock = WriteLock::take(&self.folder)?;
        if !std::mem::replace(&mut self.has_swept, true) {
            lock.sweep(&self.folder, PREFIX);
        }
        let is_ours = self.expected.is_some() && Fingerprint::of_file(&self.path) == self.expected;
        while !is_ours && fs::exists(&self.path)? {
            self.path = fresh_path(&self.folder);
            self.expected = None;
        }
        lock.replace(&self.path, text, SavedGame::MAX_BYTES)?;
        self.expected = Some(Fingerprint::of(text));
        Ok(())
    }
}

fn fresh_path(folder: &Path) -> PathBuf {
    folder.join(format!("{PREFIX}{:08x}.ron", rand::random::<u32>()))
}
