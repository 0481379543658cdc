//! Putting a pack's files in a folder of their own, in the user's rules folder.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use ludo_files::{Pack, file_name::rule_file_stem};
use ludo_rules::RuleFile;

use crate::RuleLibrary;

/// What a user already has that is like a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Likeness {
    /// Nothing.
    None,
    /// The same files, with the rule file at this path.
    Same(PathBuf),
    /// Other rules that go by its name, or by its file's.
    Namesake,
    /// Just one installed mod with its file's name, in this folder. The pack may be a newer version of that.
    Version(PathBuf),
}

/// What putting a pack in a folder would do with one of its files.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Change {
    Adds,
    /// It is there already.
    Nothing,
    /// Another file has its name, in this or another letter case, or with the other ending of a rule file.
    Replaces(PathBuf),
}

impl RuleLibrary {
    /// What it has that is like `pack`.
    pub fn likeness(&self, pack: &Pack) -> Likeness {
        let has_its_name =
            |path: &&Path| names_clash(&path.file_name().unwrap_or_default().to_string_lossy(), pack.rule_file_name());
        let paths = self.entries().iter().filter_map(|entry| entry.path.as_deref());
        let folders: Vec<_> = paths.filter(has_its_name).filter_map(Path::parent).collect();
        let has_it_all = |folder: &&&Path| changes(pack, folder).iter().all(|change| *change == Change::Nothing);
        if let Some(folder) = folders.iter().find(has_it_all) {
            return Likeness::Same(folder.join(pack.rule_file_name()));
        }
        let of_mods: Vec<_> = folders.iter().filter(|&&folder| folder != self.path()).collect();
        let is_name_taken = self.entries().iter().any(|entry| entry.name == pack.rules().rules().name);
        match of_mods[..] {
            [folder] => Likeness::Version(folder.into()),
            _ if is_name_taken || !folders.is_empty() => Likeness::Namesake,
            _ => Likeness::None,
        }
    }

    /// Installs `pack` in a new folder, unless it is there already, and tells where its rule file is. No other file is touched.
    pub fn install(&self, pack: &Pack) -> io::Result<PathBuf> {
        if let Likeness::Same(path) = self.likeness(pack) {
            return Ok(path);
        }
        let folder = self.make_mod_folder(rule_file_stem(pack.rule_file_name()).unwrap_or_default())?;
        // Remove a half-installed mod, but report the error that stopped the installing.
        install_over(pack, &folder).inspect_err(|_| _ = fs::remove_dir_all(&folder))
    }
}

/// Installs `pack` in a mod's `folder`, and tells where its rule file is. A file that it replaces gets `.old` after its name.
pub fn install_over(pack: &Pack, folder: &Path) -> io::Result<PathBuf> {
    // The rule file comes last, so that it is never there without what it needs.
    for (change, (name, bytes)) in changes(pack, folder).into_iter().zip(pack.files()).rev() {
        if change == Change::Nothing {
            continue;
        }
        let mut file = AtomicWriteFile::open(folder.join(name))?;
        file.write_all(bytes)?;
        if let Change::Replaces(old) = change {
            move_to_free_name(&old, old.clone())?;
        }
        file.commit()?;
    }
    Ok(folder.join(pack.rule_file_name()))
}

fn changes(pack: &Pack, folder: &Path) -> Vec<Change> {
    let there: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().collect();
    let change = |name: &str, bytes: &[u8]| {
        let Some(other) = there.iter().find(|other| names_clash(&other.file_name().to_string_lossy(), name)) else {
            return Change::Adds;
        };
        let is_alike = other.metadata().is_ok_and(|it| it.is_file() && it.len() == bytes.len() as u64);
        let is_same = is_alike && other.file_name() == name && fs::read(other.path()).is_ok_and(|old| old == bytes);
        if is_same { Change::Nothing } else { Change::Replaces(other.path()) }
    };
    pack.files().iter().map(|(name, bytes)| change(name, bytes)).collect()
}

/// Moves `path` to `wanted`, with as many times `.old` after that name as it takes to replace nothing.
pub(crate) fn move_to_free_name(path: &Path, wanted: PathBuf) -> io::Result<()> {
    let mut names = std::iter::successors(Some(wanted), |path| Some(path.with_added_extension("old")));
    fs::rename(path, names.find(|path| path.symlink_metadata().is_err()).expect("the names never end"))
}

fn names_clash(one: &str, other: &str) -> bool {
    let (one, other) = rule_file_stem(one).zip(rule_file_stem(other)).unwrap_or((one, other));
    RuleFile::same_name(one, other)
}
