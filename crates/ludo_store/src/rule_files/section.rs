//! The parts of the library: the `rules` folder itself, and in it a folder for each installed mod.

use std::{
    fs,
    path::{Path, PathBuf},
};

use ludo_rules::{Neighbours, RuleError, RuleFile, Rules};

use super::rule_folder::{FileInFolder, RuleFolder};

/// One folder of rule files. A file's base is looked for in the file's own section, and in no other.
#[derive(Clone, Debug)]
pub(super) struct Section {
    pub folder: PathBuf,
    /// What the ids of its sets begin with: nothing, or a mod's folder and a slash.
    prefix: String,
    pub rule_folder: RuleFolder,
}

impl Section {
    /// `rules_folder` first, and then each mod's.
    pub fn all(rules_folder: &Path) -> Vec<Self> {
        let top =
            Self { folder: rules_folder.into(), prefix: String::new(), rule_folder: RuleFolder::read(rules_folder) };
        std::iter::once(top).chain(Self::of_mods(rules_folder)).collect()
    }

    pub fn of_mods(rules_folder: &Path) -> impl Iterator<Item = Self> {
        mod_folders(rules_folder).into_iter().map(|folder| {
            let prefix = format!("{}/", folder.file_name().unwrap_or_default().display());
            Self { rule_folder: RuleFolder::read(&folder), folder, prefix }
        })
    }

    /// The id of one of its files.
    pub fn id(&self, file: &FileInFolder) -> String {
        format!("{}{}", self.prefix, self.rule_folder.id(file))
    }

    /// What a file here must write as its base, to mean the set with this `id`: one of its own, or a shipped one.
    pub fn base_name(&self, id: &str) -> String {
        match self.rule_folder.0.iter().find(|file| self.id(file) == id) {
            Some(file) => self.rule_folder.id(file).into(),
            None => self.rule_folder.shipped_id(id.rsplit(':').next().unwrap_or(id)),
        }
    }

    /// The file that goes by `name`, with or without the folder before it.
    pub fn open(&self, name: &str) -> Result<Option<RuleFile>, RuleError> {
        match name.split_once('/') {
            Some((folder, file)) if RuleFile::same_name(&format!("{folder}/"), &self.prefix) => {
                self.rule_folder.open(file)
            }
            Some(_) => Ok(None),
            None => self.rule_folder.open(name),
        }
    }
}

/// The folders in `rules_folder`, by name. Hidden ones are left out, and so are links, which could lead anywhere.
pub(super) fn mod_folders(rules_folder: &Path) -> Vec<PathBuf> {
    let is_mod = |entry: &fs::DirEntry| {
        entry.file_type().is_ok_and(|kind| kind.is_dir()) && entry.file_name().to_str().is_some_and(Rules::is_file_name)
    };
    let entries = fs::read_dir(rules_folder).into_iter().flatten().flatten();
    let mut folders: Vec<_> = entries.filter(is_mod).map(|entry| entry.path()).collect();
    folders.sort();
    folders
}
