//! The pictures, themes and trained computers that lie beside rule files.

use std::{
    fs,
    path::{Path, PathBuf},
};

use ludo_ai::Trained;
use ludo_rules::{RuleError, RuleFile, RuleSet, Rules};

use super::{RuleLibrary, TrainedFile, load_rules, shelf::MAX_BYTES};
use crate::{
    Folder,
    ron_text::with_plain_spaces,
    text::{TextError, read_bytes, read_text},
};

/// Where a mod's pictures and theme are looked for. Nothing outside these folders is ever read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Extras {
    folders: Vec<PathBuf>,
}

impl Extras {
    /// The most bytes in a picture.
    pub const MAX_PICTURE: u64 = 2 << 20;

    /// The folder that `rule_file` is in, if one is given by its path, and then the user's `rules` folder.
    pub fn new(folder: &Folder, rule_file: Option<&Path>) -> Self {
        let beside =
            rule_file.filter(|path| path.is_file()).and_then(Path::parent).map(|beside| Path::new(".").join(beside));
        Self { folders: beside.into_iter().chain([RuleLibrary::path_in(folder)]).collect() }
    }

    /// Whether `name` ends in a full stop and `ending`, in any letter case.
    pub fn has_ending(name: &str, ending: &str) -> bool {
        name.rsplit_once('.').is_some_and(|(_, own)| own.eq_ignore_ascii_case(ending))
    }

    /// The names of the files that have one of `endings`, in order.
    pub fn names(&self, endings: &[&str]) -> Vec<String> {
        let entries = self.folders.iter().flat_map(|folder| fs::read_dir(folder).into_iter().flatten().flatten());
        let mut names: Vec<_> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.retain(|name| Rules::is_file_name(name) && endings.iter().any(|ending| Self::has_ending(name, ending)));
        names.sort();
        names.dedup();
        names
    }

    /// The computer that has been trained for a rule file here that holds `rules`, as [`TrainedFile::load`] gives it.
    pub fn trained(&self, rules: &RuleSet) -> Result<Option<Trained>, RuleError> {
        let paths = self.folders.iter().flat_map(|folder| fs::read_dir(folder).into_iter().flatten().flatten());
        let mut files = paths.filter_map(|entry| Some((TrainedFile::of(&entry.path())?, entry.path())));
        let holds_them = |path: &PathBuf| load_rules(path, &Folder::new(path)).is_ok_and(|other| other == *rules);
        let found = files.find(|(file, path)| file.path().exists() && holds_them(path));
        found.map_or(Ok(None), |(file, _)| file.load(rules))
    }

    /// The file that goes by `name`, in any letter case. A text comes as UTF-8.
    pub fn read(&self, name: &str) -> Result<Vec<u8>, RuleError> {
        let known = self.names(&["svg", "png", "theme"]);
        let found = known
            .iter()
            .find(|other| *other == name)
            .or_else(|| known.iter().find(|other| RuleFile::same_name(other, name)));
        // A link could lead anywhere.
        let is_plain = |path: &PathBuf| fs::symlink_metadata(path).is_ok_and(|metadata| metadata.is_file());
        let path = found.and_then(|found| self.folders.iter().map(|folder| folder.join(found)).find(is_plain));
        let path = path.ok_or_else(|| RuleError::missing_file(name, &known))?;
        let bytes = match name {
            _ if Self::has_ending(name, "png") => read_bytes(&path, Self::MAX_PICTURE),
            _ if Self::has_ending(name, "svg") => read_text(&path, Self::MAX_PICTURE).map(String::into_bytes),
            _ => read_text(&path, MAX_BYTES).map(|text| with_plain_spaces(&text).as_bytes().into()),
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
