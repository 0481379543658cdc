//! Every rule set that a player can choose.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

use ludo_rules::{RuleError, RuleFile, RuleSet};

use super::{loose_packs, rule_folder::read_file, seal, section::Section};
use crate::Folder;

/// The shipped rule sets and those in the user's `rules` folder and its mods' folders, as they were when last read.
#[derive(Clone, Debug)]
pub struct RuleLibrary {
    /// One for each folder. The `rules` folder itself is first.
    sections: Vec<Section>,
    entries: Vec<RuleEntry>,
    fingerprint: u64,
}

/// One rule set of a [`RuleLibrary`], sound or broken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleEntry {
    /// What finds it in the library and in [`load_rules`](super::load_rules). For a set in a mod's folder it is
    /// `FOLDER/NAME`. Without any folder, it is what a file beside it names as its `base`.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// A line about it.
    pub about: String,
    /// The id of its base, if it names one that exists.
    pub base: Option<String>,
    /// The ids of the sets that it takes cards from.
    pub card_sources: Vec<String>,
    /// Its file, unless it is shipped.
    pub path: Option<PathBuf>,
    /// Whether the menu wrote its file, and nobody has edited it since.
    pub is_menu_file: bool,
    /// Its rules, or what is wrong with them.
    pub rules: Result<RuleSet, RuleError>,
}

impl RuleEntry {
    /// Whether a game of `played` is one of this set, for any number of seats and pieces.
    pub fn is_source_of(&self, played: &RuleSet) -> bool {
        self.rules.as_ref().is_ok_and(|rules| played.is_resized_from(rules))
    }
}

impl RuleLibrary {
    /// Reads all rule sets. A broken file is an entry with an error, and hides no other.
    ///
    /// A pack that has been copied into the folder is installed first.
    pub fn read(folder: &Folder) -> Self {
        Self::read_at(&Self::path_in(folder))
    }

    /// The user's `rules` folder.
    pub fn path_in(folder: &Folder) -> PathBuf {
        folder.path().join("rules")
    }

    fn read_at(path: &Path) -> Self {
        let mut library = Self::list(path);
        let mut broken = Vec::new();
        for pack in loose_packs::in_folder(path) {
            match loose_packs::install(&library, &pack) {
                Ok(()) => library = Self::list(path),
                Err(error) => broken.push((pack, error)),
            }
        }
        let top = &library.sections[0];
        let as_entry = |(pack, error): (PathBuf, _)| {
            entry(&pack.file_name().unwrap_or_default().to_string_lossy(), Some(&pack), Err(error), top, top)
        };
        library.entries.extend(broken.into_iter().map(as_entry));
        library
    }

    fn list(path: &Path) -> Self {
        let sections = Section::all(path);
        // Taken first, so that a file which is saved while we read counts as changed.
        let fingerprint = fingerprint(&sections);
        let top = &sections[0];
        let shipped =
            |name| Some(entry(&top.rule_folder.shipped_id(name), None, Ok(RuleFile::shipped(name)?), top, top));
        let mut entries: Vec<_> = RuleSet::shipped_names().filter_map(shipped).collect();
        for section in &sections {
            for file in &section.rule_folder.0 {
                entries.push(entry(&section.id(file), Some(&file.path), read_file(&file.path), section, top));
            }
        }
        Self { sections, entries, fingerprint }
    }

    /// The folder of the user's rule files. It need not exist yet.
    pub fn path(&self) -> &Path {
        &self.sections[0].folder
    }

    /// Where the set with this id has its pictures, and where an edit of it is saved.
    pub fn folder_of(&self, id: &str) -> &Path {
        &self.section_of(id).folder
    }

    /// A shipped set belongs with the `rules` folder itself.
    pub(super) fn section_of(&self, id: &str) -> &Section {
        let folder = self.get(id).and_then(|entry| entry.path.as_deref()?.parent());
        self.sections.iter().find(|section| Some(&*section.folder) == folder).unwrap_or(&self.sections[0])
    }

    pub(super) fn sections(&self) -> &[Section] {
        &self.sections
    }

    /// The shipped sets, then the user's by id, then those of each mod's folder.
    pub fn entries(&self) -> &[RuleEntry] {
        &self.entries
    }

    /// The set with this id.
    pub fn get(&self, id: &str) -> Option<&RuleEntry> {
        self.entries.iter().find(|entry| entry.id == id)
    }

    /// The shipped set of this name. Its id is another if one of the user's files has the name.
    pub fn shipped(&self, name: &str) -> Option<&RuleEntry> {
        self.get(&self.sections[0].rule_folder.shipped_id(name)).filter(|entry| entry.path.is_none())
    }

    /// Reads the folder again if a file has come, gone or changed, and tells whether one has.
    ///
    /// Finding that out opens no file, so it can be asked every second.
    pub fn refresh(&mut self) -> bool {
        let has_changed = fingerprint(&Section::all(self.path())) != self.fingerprint;
        if has_changed {
            self.reload();
        }
        has_changed
    }

    pub(super) fn reload(&mut self) {
        *self = Self::read_at(self.path());
    }

    /// The sets that need the one with this id as a base or for a card, themselves or through others.
    pub fn dependents(&self, id: &str) -> Vec<&RuleEntry> {
        let mut needed = vec![id];
        let mut dependents = Vec::new();
        while let Some(next) = needed.pop() {
            for entry in &self.entries {
                let names_it = entry.base.iter().chain(&entry.card_sources).any(|named| named == next);
                if names_it && entry.id != id && !dependents.contains(&entry.id.as_str()) {
                    dependents.push(&entry.id);
                    needed.push(&entry.id);
                }
            }
        }
        self.entries.iter().filter(|entry| dependents.contains(&entry.id.as_str())).collect()
    }
}

/// `top` is the section of the `rules` folder itself, whose files decide the ids of the shipped sets.
fn entry(
    id: &str,
    path: Option<&Path>,
    file: Result<RuleFile, RuleError>,
    section: &Section,
    top: &Section,
) -> RuleEntry {
    let heading = file.as_ref().map(RuleFile::heading).unwrap_or_default();
    let is_menu_file = file.as_ref().is_ok_and(|file| seal::body(file.text()).is_some());
    let rules = file.and_then(|file| file.load(&section.rule_folder));
    let (name, about) = match &rules {
        Ok(set) => (set.rules().name.clone(), set.rules().about.clone()),
        Err(_) => (heading.name.unwrap_or_else(|| id.into()), heading.about.unwrap_or_default()),
    };
    let base = heading.base.and_then(|base| base_id(&base, path, section, top));
    let card_sources = heading.card_sources.iter().filter_map(|name| base_id(name, path, section, top)).collect();
    RuleEntry { id: id.into(), name, about, base, card_sources, path: path.map(Path::to_owned), is_menu_file, rules }
}

/// The id of the set that `base` means in the file at `naming_file`.
fn base_id(base: &str, naming_file: Option<&Path>, section: &Section, top: &Section) -> Option<String> {
    let is_named =
        |name: &&str| RuleFile::same_name(name, base) || RuleFile::same_name(&RuleFile::shipped_id(name), base);
    let shipped = RuleSet::shipped_names().find(is_named).map(|name| top.rule_folder.shipped_id(name));
    match (section.rule_folder.matches(base).first(), naming_file) {
        (Some(file), Some(naming_file))
            if shipped.is_none() || !(RuleFile::is_reserved(base) || file.path == naming_file) =>
        {
            Some(section.id(file))
        }
        _ => shipped,
    }
}

fn fingerprint(sections: &[Section]) -> u64 {
    let mut hasher = DefaultHasher::new();
    let packs = loose_packs::in_folder(&sections[0].folder);
    for path in sections.iter().flat_map(|section| &section.rule_folder.0).map(|file| &file.path).chain(&packs) {
        let stamp = fs::metadata(path).ok().map(|metadata| (metadata.len(), metadata.modified().ok()));
        (path, stamp).hash(&mut hasher);
    }
    hasher.finish()
}
