//! The pictures, themes and trained computers that lie beside rule files.

use std::{
    fs,
    path::{Path, PathBuf},
};

use ludo_ai::Trained;
use ludo_files::{
    MAX_PICTURE_BYTES, MAX_RULE_FILE_BYTES,
    file_name::{ART_ENDINGS, has_ending, is_art},
    ron_text::with_plain_spaces,
    text::TextError,
};
use ludo_rules::{RuleError, RuleFile, RuleSet, Rules};

use super::{
    RuleLibrary, TrainedFile, find, load_rules,
    rule_folder::{RuleFolder, read_file},
    section::mod_folders,
};
use crate::{
    Folder,
    text::{read_bytes, read_text},
};

/// Where a mod's pictures and theme are looked for. Nothing outside these folders is ever read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Extras {
    /// In the order in which they are looked in.
    folders: Vec<PathBuf>,
    rules_folder: PathBuf,
}

impl Extras {
    /// The folder of the file that a `NAME|FILE` argument names, if there is one, and then the user's `rules` folder.
    pub fn new(folder: &Folder, rule_file: Option<&Path>) -> Self {
        let folder_of = |argument: &Path| {
            if argument.is_file() {
                return Some(Path::new(".").join(argument.parent()?));
            }
            let (_, rule_folder) = find(argument, folder).ok()?;
            Some(rule_folder.0.first()?.path.parent()?.to_owned())
        };
        let rules_folder = RuleLibrary::path_in(folder);
        let mut folders: Vec<_> = rule_file.and_then(folder_of).into_iter().chain([rules_folder.clone()]).collect();
        folders.dedup();
        Self { folders, rules_folder }
    }

    /// The same, but `folder` is looked in just before the user's `rules` folder.
    #[must_use]
    pub fn preferring(&self, folder: &Path) -> Self {
        let mut extras = self.clone();
        let place = extras.folders.iter().position(|other| *other == self.rules_folder).unwrap_or(0);
        extras.folders.insert(place, folder.into());
        extras.folders.dedup();
        extras
    }

    /// The same, but the folder that `rules` come from is first, be it one of these or a mod's.
    ///
    /// Rules name their pictures but not their folder, and two mods may use the same names. So the folder is known by
    /// a set with the same rules, or else with the same name, since a game keeps its rules when their file is changed.
    #[must_use]
    pub fn for_rules(&self, rules: &Rules) -> Self {
        let wanted: Vec<_> = rules.cards.iter().filter_map(|card| card.picture.as_ref()).chain(&rules.theme).collect();
        let mut candidates = self.with_all_mods().folders;
        candidates.retain(|folder| wanted.iter().any(|name| has_file(folder, name)));
        // Usually at most one folder has the files, and then no rule file need be read.
        if candidates.len() <= 1 && candidates.iter().all(|folder| self.folders.contains(folder)) {
            return self.clone();
        }
        let mut namesake = None;
        for folder in candidates {
            let rule_folder = RuleFolder::read(&folder);
            for set in rule_folder.0.iter().filter_map(|file| read_file(&file.path).ok()?.load(&rule_folder).ok()) {
                if set.rules() == rules {
                    return self.beginning_with(folder);
                }
                if set.rules().name == rules.name {
                    namesake.get_or_insert_with(|| folder.clone());
                }
            }
        }
        namesake.map_or_else(|| self.clone(), |folder| self.beginning_with(folder))
    }

    /// The same, and last the folder of the first mod that has a file called `name`.
    #[must_use]
    pub fn with_mod_of(&self, name: &str) -> Self {
        let mut extras = self.clone();
        extras.folders.extend(mod_folders(&self.rules_folder).into_iter().find(|folder| has_file(folder, name)));
        extras
    }

    /// The same, and last every mod's folder.
    #[must_use]
    pub fn with_all_mods(&self) -> Self {
        let mut extras = self.clone();
        extras.folders.extend(mod_folders(&self.rules_folder).into_iter().filter(|it| !self.folders.contains(it)));
        extras
    }

    fn beginning_with(&self, folder: PathBuf) -> Self {
        let mut extras = self.clone();
        extras.folders.retain(|other| *other != folder);
        extras.folders.insert(0, folder);
        extras
    }

    /// The names of the files that have one of `endings`, in order.
    pub fn names(&self, endings: &[&str]) -> Vec<String> {
        let entries = self.folders.iter().flat_map(|folder| fs::read_dir(folder).into_iter().flatten().flatten());
        let mut names: Vec<_> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.retain(|name| Rules::is_file_name(name) && endings.iter().any(|ending| has_ending(name, ending)));
        names.sort();
        names.dedup();
        names
    }

    /// The computer that has been trained for a rule file, here or in a mod's folder, that holds `rules`, as [`TrainedFile::load`] gives it.
    pub fn trained(&self, rules: &RuleSet) -> Result<Option<Trained>, RuleError> {
        let folders = self.with_all_mods().folders;
        let paths = folders.iter().flat_map(|folder| fs::read_dir(folder).into_iter().flatten().flatten());
        let mut files = paths.filter_map(|entry| Some((TrainedFile::of(&entry.path())?, entry.path())));
        let holds_them = |path: &PathBuf| load_rules(path, &Folder::new(path)).is_ok_and(|other| other == *rules);
        let found = files.find(|(file, path)| file.path().exists() && holds_them(path));
        found.map_or(Ok(None), |(file, _)| file.load(rules))
    }

    /// The file that goes by `name`, in any letter case. A text comes as UTF-8.
    pub fn read(&self, name: &str) -> Result<Vec<u8>, RuleError> {
        let Some(path) = self.folders.iter().find_map(|folder| file_in(folder, name)) else {
            return Err(RuleError::missing_file(name, &self.names(&ART_ENDINGS)));
        };
        let bytes = if has_ending(name, "svg") {
            read_text(&path, MAX_PICTURE_BYTES).map(String::into_bytes)
        } else if has_ending(name, "theme") {
            read_text(&path, MAX_RULE_FILE_BYTES).map(|text| with_plain_spaces(&text).as_bytes().into())
        } else if is_art(name) {
            read_bytes(&path, MAX_PICTURE_BYTES)
        } else {
            let message = "a picture must be an SVG, a PNG or a JPEG, and a theme must end in .theme";
            return Err(RuleError::new(Some(&path.display().to_string()), message, "save it as one of those"));
        };
        bytes.map_err(|error| {
            let help = match error {
                TextError::Encoding { .. } => TextError::SAVE_AS_UTF8,
                _ => "save it again, smaller if need be",
            };
            RuleError::new(Some(&path.display().to_string()), error.to_string(), help)
        })
    }
}

/// The file in `folder` that goes by `name`, as it is written or else in another letter case.
fn file_in(folder: &Path, name: &str) -> Option<PathBuf> {
    // Links are not followed, since one could lead outside the folder.
    let is_plain = |entry: &fs::DirEntry| entry.file_type().is_ok_and(|kind| kind.is_file());
    let entries = fs::read_dir(folder).ok()?.flatten().filter(is_plain);
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    let fitting = names.filter(|other| Rules::is_file_name(other) && RuleFile::same_name(other, name));
    Some(folder.join(fitting.min_by_key(|other| (other != name, other.clone()))?))
}

fn has_file(folder: &Path, name: &str) -> bool {
    file_in(folder, name).is_some()
}
