//! Rule files on disk: finding the one that a flag names, and the library in the user's folder.

mod edit;
mod extras;
mod file_name;
mod library;
mod loose_packs;
mod rule_folder;
mod seal;
mod section;
mod trained;

use std::{cell::RefCell, path::Path};

pub use edit::LibraryError;
pub use extras::Extras;
pub use library::{RuleEntry, RuleLibrary};
use ludo_files::file_name::rule_file_stem;
use ludo_rules::{Neighbours, RuleError, RuleFile, RuleSet};
pub use trained::TrainedFile;

use self::{rule_folder::RuleFolder, section::Section};
use crate::Folder;

/// The rule set that a `NAME|FILE` argument names.
///
/// A [reserved](RuleFile::is_reserved) name wins. Otherwise what looks like a path is tried as one first, a bare
/// name is first looked for in the user's `rules` folder, then come the other shipped sets, and last the mods' folders.
pub fn load_rules(argument: impl AsRef<Path>, folder: &Folder) -> Result<RuleSet, RuleError> {
    let (file, rule_folder) = find(argument.as_ref(), folder)?;
    file.load(&rule_folder)
}

/// The file that a `NAME|FILE` argument names, found as by [`load_rules`] but not checked.
pub fn find_rule_file(argument: impl AsRef<Path>, folder: &Folder) -> Result<RuleFile, RuleError> {
    Ok(find(argument.as_ref(), folder)?.0)
}

/// The same file, and then each of its bases that is not shipped. Each comes with its name in its folder.
pub fn find_rule_files(argument: impl AsRef<Path>, folder: &Folder) -> Result<Vec<(String, RuleFile)>, RuleError> {
    /// A folder that notes which of its files are opened.
    struct RecordingFolder {
        folder: RuleFolder,
        opened: RefCell<Vec<RuleFile>>,
    }

    impl Neighbours for RecordingFolder {
        fn open(&self, name: &str) -> Result<Option<RuleFile>, RuleError> {
            self.folder.open(name).inspect(|file| self.opened.borrow_mut().extend(file.clone()))
        }

        fn names(&self) -> Vec<String> {
            self.folder.names()
        }
    }

    let (file, rule_folder) = find(argument.as_ref(), folder)?;
    let recording = RecordingFolder { folder: rule_folder, opened: RefCell::new(vec![file.clone()]) };
    file.load(&recording)?;
    let mut files = recording.opened.into_inner();
    // A file that is based on its shipped namesake has opened itself.
    files.dedup();
    let name =
        |file: &RuleFile| Path::new(file.origin()).file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(files.into_iter().map(|file| (name(&file), file)).collect())
}

fn find(path: &Path, folder: &Folder) -> Result<(RuleFile, RuleFolder), RuleError> {
    let name = path.to_string_lossy();
    if RuleFile::is_reserved(&name)
        && let Some(shipped) = RuleFile::shipped(&name)
    {
        return Ok((shipped, RuleFolder::default()));
    }
    let rules_folder = RuleLibrary::path_in(folder);
    let has_folder = path.components().count() > 1;
    let has_extension = rule_file_stem(&name).is_some();
    let rule_folder = RuleFolder::read(&rules_folder);
    let is_path = has_folder || (has_extension && path.exists());
    if !is_path && let Some(file) = rule_folder.open(&name)? {
        return Ok((file, rule_folder));
    }
    if !path.is_file() {
        if let Some(shipped) = RuleFile::shipped(&name) {
            return Ok((shipped, rule_folder));
        }
        if !loose_packs::in_folder(&rules_folder).is_empty() {
            // Reading the library installs them.
            RuleLibrary::read(folder);
        }
        let mut names = rule_folder.names();
        for section in Section::of_mods(&rules_folder) {
            if let Some(file) = section.open(&name)? {
                return Ok((file, section.rule_folder));
            }
            names.extend(section.rule_folder.names());
        }
        if !has_folder && !has_extension {
            return Err(RuleError::unknown_name(&name, &names));
        }
    }
    Ok((rule_folder::read_file(path)?, RuleFolder::read(path.parent().unwrap_or(path))))
}
