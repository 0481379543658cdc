//! Saving, duplicating and deleting rule sets. Each first reads the folder afresh, and leaves the library up to date.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use ludo_files::{MAX_RULE_FILE_BYTES, text::TextError};
use ludo_rules::{RuleError, RuleFile, Rules};
use thiserror::Error;

use super::{RuleEntry, RuleLibrary, TrainedFile, file_name, rule_folder::read_file, seal, section::Section};

/// Why a [`RuleLibrary`] was left as it is.
#[derive(Debug, Error)]
pub enum LibraryError {
    /// No set has this id, perhaps because its file has gone.
    #[error("there is no rule set `{0}`")]
    Missing(String),
    /// A shipped set cannot be deleted.
    #[error("`{0}` comes with the game, and cannot be deleted")]
    Shipped(String),
    /// The rules, or those that they are based on, are not fit to play.
    #[error(transparent)]
    Rules(#[from] RuleError),
    /// The system refused.
    #[error("{}: {cause}", path.display())]
    Io {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
}

impl RuleLibrary {
    /// The base that an edit of the set with this id is saved on: the saved file holds only the differences from it.
    ///
    /// That is its base if the menu wrote it. Any other is never rewritten, and so is itself the base.
    pub fn base_for_editing(&self, id: &str) -> Option<&RuleEntry> {
        let entry = self.get(id)?;
        if entry.is_menu_file
            && let Some(base) = &entry.base
        {
            return self.get(base).or(Some(entry));
        }
        Some(entry)
    }

    /// Saves `rules`, an edit of the set with the id `edited`, and returns their id.
    ///
    /// A file that the menu wrote is replaced if the name is the same. Otherwise there is a new file beside it.
    pub fn save(&mut self, edited: &str, rules: &Rules) -> Result<String, LibraryError> {
        let original = self.fresh(edited)?;
        let base = self.base_for_editing(edited).unwrap_or(&original);
        let section = self.section_of(edited);
        let base_rules = base.rules.as_ref().map_err(RuleError::clone)?.rules();
        let text = rules.differences(&section.base_name(&base.id), base_rules);
        let is_replaced = base.id != original.id && original.name == rules.name.trim();
        let path = match &original.path {
            Some(path) if is_replaced => path.clone(),
            _ => new_path(section, &rules.name),
        };
        // Only what can be read back is written.
        RuleFile::new(path.display().to_string(), "", &text).load(&section.rule_folder)?;
        self.write(&path, &seal::sealed(&text))
    }

    /// Copies the file of the set with this id, comments and all, under a new `name`. Returns the copy's id.
    pub fn duplicate(&mut self, id: &str, name: &str) -> Result<String, LibraryError> {
        let original = self.fresh(id)?;
        let file = match &original.path {
            Some(path) => read_file(path)?,
            // In the user's folder, the name of its base may mean a file of theirs.
            None => {
                let file = RuleFile::shipped(id).ok_or_else(|| LibraryError::Missing(id.into()))?;
                original.base.iter().fold(file, |file, base| file.based_on(base))
            }
        };
        let name: String = name.chars().filter(|letter| !letter.is_control()).take(Rules::MAX_NAME).collect();
        let mut text = file.renamed(&name);
        if original.is_menu_file
            && let Some((_, body)) = text.split_once('\n')
        {
            text = seal::sealed(body);
        }
        self.write(&new_path(self.section_of(id), &name), &text)
    }

    /// Deletes the file of the set with this id, and its trained computer. That breaks its [dependents](Self::dependents).
    pub fn delete(&mut self, id: &str) -> Result<(), LibraryError> {
        let path = self.fresh(id)?.path.ok_or_else(|| LibraryError::Shipped(id.into()))?;
        let computer = TrainedFile::of(&path).map(|file| file.path().to_owned()).filter(|path| path.is_file());
        for path in computer.into_iter().chain([path]) {
            fs::remove_file(&path).map_err(|cause| LibraryError::Io { path, cause })?;
        }
        self.reload();
        Ok(())
    }

    /// Makes an empty folder for a mod, with a name like `name` that nothing in the `rules` folder has.
    pub fn make_mod_folder(&self, name: &str) -> io::Result<PathBuf> {
        fs::create_dir_all(self.path())?;
        let taken: Vec<_> = fs::read_dir(self.path())?.flatten().map(|entry| entry.file_name()).collect();
        let is_taken = |stem: &str| taken.iter().any(|other| RuleFile::same_name(&other.to_string_lossy(), stem));
        let folder = self.path().join(file_name::free_stem(name, is_taken));
        fs::create_dir(&folder)?;
        Ok(folder)
    }

    /// The entry as it is on disk now, since its file may have been edited a moment ago.
    fn fresh(&mut self, id: &str) -> Result<RuleEntry, LibraryError> {
        self.reload();
        self.get(id).cloned().ok_or_else(|| LibraryError::Missing(id.into()))
    }

    /// Writes the whole text or nothing, and returns the file's id.
    fn write(&mut self, path: &Path, text: &str) -> Result<String, LibraryError> {
        let write = || {
            // A copy can outgrow its original, by its name or its encoding.
            if text.len() as u64 > MAX_RULE_FILE_BYTES {
                return Err(io::Error::new(io::ErrorKind::FileTooLarge, TextError::TooLarge(MAX_RULE_FILE_BYTES)));
            }
            fs::create_dir_all(self.path())?;
            let mut file = AtomicWriteFile::open(path)?;
            file.write_all(text.as_bytes())?;
            file.commit()
        };
        write().map_err(|cause| LibraryError::Io { path: path.into(), cause })?;
        self.reload();
        // Look the file up again, since some file systems store the accents of a name in another Unicode form.
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let section = self.sections().iter().find(|section| Some(&*section.folder) == path.parent());
        let written = section.and_then(|section| Some(section.id(section.rule_folder.matches(&name).first()?)));
        written.ok_or_else(|| LibraryError::Missing(name.into()))
    }
}

fn new_path(section: &Section, name: &str) -> PathBuf {
    let path = |stem: &str| section.folder.join(format!("{stem}.ron"));
    let is_taken = |stem: &str| {
        RuleFile::shipped(stem).is_some() || !section.rule_folder.matches(stem).is_empty() || path(stem).exists()
    };
    path(&file_name::free_stem(name, is_taken))
}
