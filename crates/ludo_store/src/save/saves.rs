//! The folder of saved games.

use std::{
    cmp::Reverse,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use ludo_rules::{Ranking, RuleSet, Table};

use super::SavedGame;
use crate::{Fault, FileProblem, Folder, Seats};

/// `saves/` in the game's folder. It need not exist yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saves(PathBuf);

/// One file in the list of games.
#[derive(Clone, Debug)]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct Summary {
    /// Who plays.
    pub seats: Seats,
    /// The rule set.
    pub rules: Arc<RuleSet>,
    /// The board as it stands.
    pub table: Table,
    /// The result, if the game is finished.
    pub result: Option<Ranking>,
    /// What is wrong with the file, though it opens.
    pub faults: Vec<Fault>,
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
        self.files().into_iter().map(|(Reverse(modified), path)| {
            let game = SavedGame::open(&path).map(|SavedGame { record, faults, .. }| Summary {
                seats: record.seats().clone(),
                rules: Arc::clone(record.rules()),
                table: *record.game().table(),
                result: record.result(),
                faults,
            });
            Listing { path, modified, game }
        })
    }

    /// The game that "Continue" returns to: the newest that opens and is not finished.
    pub fn newest_unfinished(&self) -> Option<SavedGame> {
        let mut finished = Vec::new();
        self.files().into_iter().filter_map(|(_, path)| SavedGame::open(&path).ok()).find(|saved| {
            if saved.record.result().is_some() {
                finished.push(saved.record.id);
                return false;
            }
            // A faulty file stays behind when its game is played to the end under a new name.
            saved.faults.is_empty() || !finished.contains(&saved.record.id)
        })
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

    fn files(&self) -> Vec<(Reverse<SystemTime>, PathBuf)> {
        let paths = fs::read_dir(&self.0).into_iter().flatten().flatten().map(|entry| entry.path());
        let dated = |path: PathBuf| {
            let metadata = path.metadata().ok().filter(fs::Metadata::is_file)?;
            Some((Reverse(metadata.modified().unwrap_or(SystemTime::UNIX_EPOCH)), path))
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
