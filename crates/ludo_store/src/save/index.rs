//! What is remembered of each save, so that the search for a game to continue need not play them all again.

use std::{
    collections::BTreeMap,
    fs::Metadata,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    path::{Path, PathBuf},
};

use ludo_files::ron_text::to_ron;
use ludo_table::{Cup, Occasion};
use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use super::SavedGame;
use crate::{FileProblem, disk::WriteLock, text::read_text};

/// It is hidden, so no version of the game takes it for a save.
const NAME: &str = ".index";
/// Room for a million saves.
const MAX_BYTES: u64 = 64 << 20;
/// A long first reading is written down this often, so that quitting does not undo it.
const ENTRIES_PER_WRITE: usize = 200;

/// Stands for one file in one state, as read by one version of the game. Another version may read it otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct FileStamp(u64);

impl FileStamp {
    pub fn of(path: &Path, metadata: &Metadata) -> Self {
        let facts = (env!("CARGO_PKG_VERSION"), path.file_name(), metadata.len(), metadata.modified().ok());
        Self(BuildHasherDefault::<DefaultHasher>::new().hash_one(facts))
    }
}

/// How far a save's game has come. The numbers are the ids of games, or of their cups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Progress {
    Unfinished,
    /// Unfinished, unless a newer file has finished it: the file is faulty, or its cup has another game to come.
    LeftBehind(u64),
    Finished(u64),
    /// The file holds no game.
    Broken,
}

impl Progress {
    fn of(saved: &SavedGame) -> Self {
        let record = &saved.record;
        let id = record.cup().map_or(record.id(), Cup::id);
        if !record.goes_on() {
            Self::Finished(id)
        } else if saved.faults.is_empty() && record.cup().is_none() {
            Self::Unfinished
        } else {
            Self::LeftBehind(id)
        }
    }
}

/// The sort of [`Occasion`] that a game is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OccasionKind {
    /// A Sunday cup.
    Cup,
    /// A challenge to a rival.
    Rival,
}

/// What is remembered of one save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct IndexEntry {
    pub progress: Progress,
    pub occasion: Option<OccasionKind>,
}

impl IndexEntry {
    pub fn of(saved: &SavedGame) -> Self {
        let occasion = saved.record.occasion().map(|occasion| match occasion {
            Occasion::Cup(_) => OccasionKind::Cup,
            Occasion::Rival(_) => OccasionKind::Rival,
        });
        Self { progress: Progress::of(saved), occasion }
    }
}

/// The file `.index.ron` among the saves. Dropping it writes what has been learnt.
///
/// It only saves time, so one that cannot be read counts as empty, and a failure to write it is nobody's concern.
pub(super) struct Index {
    folder: PathBuf,
    known: BTreeMap<FileStamp, IndexEntry>,
    unwritten: usize,
}

impl Index {
    /// What is known of the files in `folder`, which have these `stamps`. The rest is forgotten.
    pub fn read(folder: &Path, stamps: impl Iterator<Item = FileStamp>) -> Self {
        let text = read_text(&path_in(folder), MAX_BYTES).unwrap_or_default();
        let stored: BTreeMap<FileStamp, IndexEntry> = ron::from_str(&text).unwrap_or_default();
        let known = stamps.filter_map(|stamp| Some((stamp, *stored.get(&stamp)?))).collect();
        Self { folder: folder.to_owned(), known, unwritten: 0 }
    }

    pub fn get(&self, stamp: FileStamp) -> Option<IndexEntry> {
        self.known.get(&stamp).copied()
    }

    /// Opens the save at `path`, and remembers what it held.
    pub fn open(&mut self, path: &Path, stamp: FileStamp) -> Option<SavedGame> {
        let opened = SavedGame::open(path);
        let entry = match &opened {
            Ok(saved) => IndexEntry::of(saved),
            // The system may refuse the file only for now, so that is not remembered.
            Err(fault) if matches!(fault.problem, FileProblem::Unreadable(_)) => return None,
            Err(_) => IndexEntry { progress: Progress::Broken, occasion: None },
        };
        self.unwritten += usize::from(self.known.insert(stamp, entry) != Some(entry));
        if self.unwritten >= ENTRIES_PER_WRITE {
            let _ = self.write();
        }
        opened.ok()
    }

    fn write(&mut self) -> Result<(), FileProblem> {
        self.unwritten = 0;
        let text = to_ron(&self.known, PrettyConfig::new().new_line("\n").indentor(""))?;
        let lock = WriteLock::take(&self.folder)?;
        lock.sweep(&self.folder, NAME);
        lock.replace(&path_in(&self.folder), &text, MAX_BYTES)
    }
}

impl Drop for Index {
    fn drop(&mut self) {
        if self.unwritten > 0 {
            let _ = self.write();
        }
    }
}

fn path_in(folder: &Path) -> PathBuf {
    folder.join(format!("{NAME}.ron"))
}
