//! Rule files on disk: finding the one that a flag names, and the library in the user's folder.

mod edit;
mod file_name;
mod library;
mod seal;
mod shelf;

use std::path::Path;

pub use edit::LibraryError;
pub use library::{RuleEntry, RuleLibrary};
use ludo_rules::{Neighbours, RuleError, RuleFile, RuleSet};

use self::shelf::Shelf;
use crate::Folder;

/// The rule set that a `NAME|FILE` argument names.
///
/// A [reserved](RuleFile::is_reserved) name wins. Otherwise what looks like a path is tried as one first, a bare
/// name is first looked for in the user's `rules` folder, and the other shipped sets come last.
pub fn load_rules(argument: impl AsRef<Path>, folder: &Folder) -> Result<RuleSet, RuleError> {
    let (file, shelf) = find(argument.as_ref(), folder)?;
    file.load(&shelf)
}

/// The file that a `NAME|FILE` argument names, found as by [`load_rules`] but not checked.
pub fn find_rule_file(argument: impl AsRef<Path>, folder: &Folder) -> Result<RuleFile, RuleError> {
    Ok(find(argument.as_ref(), folder)?.0)
}

fn find(path: &Path, folder: &Folder) -> Result<(RuleFile, Shelf), RuleError> {
    let name = path.to_string_lossy();
    if let Some(shipped) = RuleFile::shipped(&name).filter(|_| RuleFile::is_reserved(&name)) {
        return Ok((shipped, Shelf::default()));
    }
    let has_folder = path.components().count() > 1;
    let has_extension = file_name::stem(&name).is_some();
    if !(has_folder || has_extension && path.exists()) {
        let shelf = Shelf::read(&RuleLibrary::path_in(folder));
        match shelf.open(&name)? {
            Some(file) => return Ok((file, shelf)),
            None if has_extension || path.is_file() => {}
            None => {
                let shipped = RuleFile::shipped(&name).ok_or_else(|| RuleError::unknown_name(&name, &shelf.names()))?;
                return Ok((shipped, shelf));
            }
        }
    }
    Ok((shelf::read_file(path)?, Shelf::read(path.parent().unwrap_or(path))))
}
