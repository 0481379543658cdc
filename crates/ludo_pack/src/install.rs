//! Putting a pack's files in the user's rules folder.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use ludo_rules::RuleFile;
use ludo_store::rule_file_stem;

use crate::Pack;

/// What installing would do with one of a pack's files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// It is new.
    Adds,
    /// It is there already.
    Nothing,
    /// Another file has its name, in this or another letter case, or with the other ending of a rule file.
    Replaces(PathBuf),
}

impl Pack {
    /// Each file's name, and what installing it in `folder` would do.
    pub fn changes(&self, folder: &Path) -> Vec<(&str, Change)> {
        let there: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().collect();
        let change = |name: &str, bytes: &[u8]| {
            let Some(other) = there.iter().find(|other| goes_by_one_name(&other.file_name().to_string_lossy(), name))
            else {
                return Change::Adds;
            };
            let is_alike = other.metadata().is_ok_and(|it| it.is_file() && it.len() == bytes.len() as u64);
            let is_same = is_alike && other.file_name() == name && fs::read(other.path()).is_ok_and(|old| old == bytes);
            if is_same { Change::Nothing } else { Change::Replaces(other.path()) }
        };
        self.files.iter().map(|(name, bytes)| (name.as_str(), change(name, bytes))).collect()
    }

    /// Installs it in `folder`, and tells where its rule file is. A file that it replaces gets `.old` after its name.
    pub fn install(&self, folder: &Path) -> io::Result<PathBuf> {
        fs::create_dir_all(folder)?;
        // The rule file comes last, so that it is never there without what it needs.
        for ((name, change), (_, bytes)) in self.changes(folder).into_iter().zip(&self.files).rev() {
            if change != Change::Nothing {
                let mut file = AtomicWriteFile::open(folder.join(name))?;
                file.write_all(bytes)?;
                if let Change::Replaces(old) = change {
                    let mut names =
                        std::iter::successors(Some(old.clone()), |path| Some(path.with_added_extension("old")));
                    fs::rename(
                        &old,
                        names.find(|path| path.symlink_metadata().is_err()).expect("the names never end"),
                    )?;
                }
                file.commit()?;
            }
        }
        Ok(folder.join(&self.files[0].0))
    }
}

fn goes_by_one_name(one: &str, other: &str) -> bool {
    let (one, other) = rule_file_stem(one).zip(rule_file_stem(other)).unwrap_or((one, other));
    RuleFile::same_name(one, other)
}
