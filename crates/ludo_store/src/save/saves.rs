//! The folder of saved games.

use std::{
    cmp::Reverse,
    collections::BTreeSet,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use ludo_rules::{Ranking, RuleSet, Table};
use ludo_table::{Occasion, Seats};

use super::{
    SavedGame,
    index::{FileStamp, Index, IndexEntry, OccasionKind, Progress},
};
use crate::{Fault, FileProblem, Folder};

/// `saves/` in the game's folder. It need not exist yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saves(PathBuf);

/// One file in the list of games.
#[derive(Clone, Debug)]
pub struct Listing {
    /// The file.
    pub path: PathBuf,
    /// When it was last written.
    pub modified: SystemTime,
    /// Its game, or why it has none.
    pub game: Result<Summary, Fault>,
}

/// What the list shows of a game. It holds no secret.
#[derive(Clone, Debug)]
pub struct Summary {
    /// Who plays.
    pub seats: Seats,
    /// The rule set.
    pub rules: Arc<RuleSet>,
    /// The cup or the rival that it is played for.
    pub occasion: Option<Occasion>,
    /// The board as it stands.
    pub table: Table,
    /// The result, if the game is finished.
    pub result: Option<Ranking>,
    /// What is wrong with the file, though it opens.
    pub faults: Vec<Fault>,
}

/// A save that has not been opened yet. The newest sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SaveFile {
    modified: Reverse<SystemTime>,
    path: PathBuf,
    stamp: FileStamp,
}

impl Saves {
    /// The saved games in `folder`.
    pub fn new(folder: &Folder) -> Self {
        Self(folder.path().join("saves"))
    }

    /// Where they are.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Every save, newest first. Each is read only when the iterator comes to it.
    pub fn list(&self) -> impl ExactSizeIterator<Item = Listing> + Send + Sync + use<> {
        self.files().into_iter().map(|SaveFile { modified: Reverse(modified), path, .. }| {
            let game = SavedGame::open(&path).map(|SavedGame { record, faults, .. }| Summary {
                seats: record.seats().clone(),
                rules: Arc::clone(record.rules()),
                occasion: record.occasion().cloned(),
                table: *record.game().table(),
                result: record.result(),
                faults,
            });
            Listing { path, modified, game }
        })
    }

    /// The game that "Continue" returns to: the newest that opens and is not finished, or whose cup is not.
    ///
    /// A file that has been passed over before is not read again until it changes.
    pub fn newest_unfinished(&self) -> Option<SavedGame> {
        let mut finished = BTreeSet::new();
        self.newest(|entry| match entry.progress {
            Progress::Unfinished => true,
            Progress::LeftBehind(id) => !finished.contains(&id),
            Progress::Finished(id) => {
                finished.insert(id);
                false
            }
            Progress::Broken => false,
        })
    }

    /// The newest save that `is_wanted`. One that the index rules out is not opened.
    fn newest(&self, mut is_wanted: impl FnMut(IndexEntry) -> bool) -> Option<SavedGame> {
        let (files, mut index) = self.indexed_files();
        files.into_iter().find_map(|file| {
            if !index.get(file.stamp).is_none_or(&mut is_wanted) {
                return None;
            }
            index.open(&file.path, file.stamp).filter(|saved| is_wanted(IndexEntry::of(saved)))
        })
    }

    /// The newest game of this `kind`, if there is more of it to play. A later one of its kind takes its place.
    pub fn under_way(&self, kind: OccasionKind) -> Option<SavedGame> {
        self.newest(|entry| entry.occasion == Some(kind)).filter(|saved| saved.record.goes_on())
    }

    /// Reads the saves that have never been read, for as long as `may_go_on`, so that
    /// [`Saves::newest_unfinished`] is quick however far back it has to look later.
    pub fn read_ahead(&self, mut may_go_on: impl FnMut() -> bool) {
        let (mut files, mut index) = self.indexed_files();
        files.retain(|file| index.get(file.stamp).is_none());
        for file in files.iter().take_while(|_| may_go_on()) {
            index.open(&file.path, file.stamp);
        }
    }

    /// Copies `save` into `folder` under a name that is free there, and tells which.
    pub fn export(&self, save: &Path, folder: &Path) -> Result<PathBuf, Fault> {
        let stem = save.file_stem().unwrap_or_default().to_string_lossy();
        let mut path = folder.join(format!("ludo-{stem}.ron"));
        for number in 2.. {
            if !path.exists() {
                break;
            }
            path = folder.join(format!("ludo-{stem}-{number}.ron"));
        }
        let mut source = File::open(save).map_err(|error| FileProblem::Unreadable(error.to_string()).at(save))?;
        let mut copy = || {
            fs::create_dir_all(folder)?;
            let mut target = File::create_new(&path)?;
            // Half a copy would pass for a save that is cut short.
            io::copy(&mut source, &mut target)
                .and_then(|_| target.sync_all())
                .inspect_err(|_| drop(fs::remove_file(&path)))
        };
        copy().map_err(|error| FileProblem::from(error).at(&path))?;
        Ok(path)
    }

    /// Deletes `save`, which must be one of these.
    pub fn delete(&self, save: &Path) -> Result<(), Fault> {
        let foreign = || io::Error::new(io::ErrorKind::InvalidInput, "it is not among the saved games");
        let removal = self.own(save).ok_or_else(foreign).and_then(fs::remove_file);
        removal.map_err(|error| FileProblem::Undeletable(error.to_string()).at(save))
    }

    /// The name that `path` has in the list, if it is there.
    pub(super) fn own(&self, path: &Path) -> Option<PathBuf> {
        let folder = std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?;
        (is_save(path) && folder == self.0.canonicalize().ok()?).then_some(self.0.join(path.file_name()?))
    }

    /// Every save's file, newest first.
    pub(super) fn paths(&self) -> impl Iterator<Item = PathBuf> {
        self.files().into_iter().map(|file| file.path)
    }

    fn indexed_files(&self) -> (Vec<SaveFile>, Index) {
        let files = self.files();
        let index = Index::read(&self.0, files.iter().map(|file| file.stamp));
        (files, index)
    }

    fn files(&self) -> Vec<SaveFile> {
        let paths = fs::read_dir(&self.0).into_iter().flatten().flatten().map(|entry| entry.path());
        let dated = |path: PathBuf| {
            let metadata = path.metadata().ok().filter(fs::Metadata::is_file)?;
            let modified = Reverse(metadata.modified().unwrap_or(SystemTime::UNIX_EPOCH));
            Some(SaveFile { modified, stamp: FileStamp::of(&path, &metadata), path })
        };
        let mut files: Vec<_> = paths.filter(|path| is_save(path)).filter_map(dated).collect();
        files.sort();
        files
    }
}

/// Hidden files are the system's, or half-written.
fn is_save(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
        && path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
}
