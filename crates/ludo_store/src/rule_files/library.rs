//! Every rule set that a player can choose.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

use ludo_rules::{RuleError, RuleFile, RuleSet};

use super::{
    seal,
    shelf::{Shelf, read_file},
};
use crate::Folder;

/// The shipped rule sets and those in the user's `rules` folder, as they were when last read.
#[derive(Clone, Debug)]
pub struct RuleLibrary {
    pub(super) path: PathBuf,
    pub(super) shelf: Shelf,
    entries: Vec<RuleEntry>,
    fingerprint: u64,
}

/// One rule set of a [`RuleLibrary`], sound or broken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleEntry {
    /// What finds it: in the library, as a `base`, and in [`load_rules`](super::load_rules).
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// A line about it.
    pub about: String,
    /// The id of its base, if it names one that exists.
    pub base: Option<String>,
    /// Its file, unless it is shipped.
    pub path: Option<PathBuf>,
    /// Whether the menu wrote its file, and nobody has edited it since.
    pub is_menu_file: bool,
    /// Its rules, or what is wrong with them.
    pub rules: Result<RuleSet, RuleError>,
}

impl RuleLibrary {
    /// Reads all rule sets. A broken file is an entry with an error, and hides no other.
    pub fn read(folder: &Folder) -> Self {
        Self::read_at(Self::path_in(folder))
    }

    /// The user's `rules` folder.
    pub fn path_in(folder: &Folder) -> PathBuf {
        folder.path().join("rules")
    }

    fn read_at(path: PathBuf) -> Self {
        let shelf = Shelf::read(&path);
        // Taken first, so that a file which is saved while we read counts as changed.
        let fingerprint = fingerprint(&shelf);
        let shipped = RuleSet::shipped_names()
            .filter_map(|name| Some(entry(&shelf.shipped_id(name), None, Ok(RuleFile::shipped(name)?), &shelf)));
        let own = shelf.0.iter().map(|file| entry(shelf.id(file), Some(&file.path), read_file(&file.path), &shelf));
        Self { entries: shipped.chain(own).collect(), path, shelf, fingerprint }
    }

    /// The folder of the user's rule files. It need not exist yet.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The shipped sets, then the user's by id.
    pub fn entries(&self) -> &[RuleEntry] {
        &self.entries
    }

    /// The set with this id.
    pub fn get(&self, id: &str) -> Option<&RuleEntry> {
        self.entries.iter().find(|entry| entry.id == id)
    }

    /// The shipped set of this name. Its id is another if one of the user's files has the name.
    pub fn shipped(&self, name: &str) -> Option<&RuleEntry> {
        self.get(&self.shelf.shipped_id(name)).filter(|entry| entry.path.is_none())
    }

    /// Reads the folder again if a file has come, gone or changed, and tells whether one has.
    ///
    /// Finding that out opens no file, so it can be asked every second.
    pub fn refresh(&mut self) -> bool {
        let has_changed = fingerprint(&Shelf::read(&self.path)) != self.fingerprint;
        if has_changed {
            self.reload();
        }
        has_changed
    }

    pub(super) fn reload(&mut self) {
        *self = Self::read_at(self.path.clone());
    }

    /// The sets that need the one with this id as their base, or as their base's base.
    pub fn dependents(&self, id: &str) -> Vec<&RuleEntry> {
        let needs_it = |entry: &&RuleEntry| {
            let bases = std::iter::successors(entry.base.as_deref(), |base| self.get(base)?.base.as_deref());
            entry.id != id && bases.take(RuleFile::MAX_BASES).any(|base| base == id)
        };
        self.entries.iter().filter(needs_it).collect()
    }
}

fn entry(id: &str, path: Option<&Path>, file: Result<RuleFile, RuleError>, shelf: &Shelf) -> RuleEntry {
    let heading = file.as_ref().map(RuleFile::heading).unwrap_or_default();
    let is_menu_file = file.as_ref().is_ok_and(|file| seal::body(file.text()).is_some());
    let rules = file.and_then(|file| file.load(shelf));
    let (name, about) = match &rules {
        Ok(set) => (set.rules().name.clone(), set.rules().about.clone()),
        Err(_) => (heading.name.unwrap_or_else(|| id.into()), heading.about.unwrap_or_default()),
    };
    let base = heading.base.and_then(|base| base_id(&base, path, shelf));
    RuleEntry { id: id.into(), name, about, base, path: path.map(Path::to_owned), is_menu_file, rules }
}

/// The id of the set that `base` means in the file at `heir`.
fn base_id(base: &str, heir: Option<&Path>, shelf: &Shelf) -> Option<String> {
    let is_named =
        |name: &&str| RuleFile::same_name(name, base) || RuleFile::same_name(&RuleFile::shipped_id(name), base);
    let shipped = RuleSet::shipped_names().find(is_named).map(|name| shelf.shipped_id(name));
    match (shelf.matches(base).first(), heir) {
        (Some(file), Some(heir)) if shipped.is_none() || !(RuleFile::is_reserved(base) || file.path == heir) => {
            Some(shelf.id(file).into())
        }
        _ => shipped,
    }
}

fn fingerprint(shelf: &Shelf) -> u64 {
    let mut hasher = DefaultHasher::new();
    for file in &shelf.0 {
        let stamp = fs::metadata(&file.path).ok().map(|metadata| (metadata.len(), metadata.modified().ok()));
        (&file.path, stamp).hash(&mut hasher);
    }
    hasher.finish()
}
