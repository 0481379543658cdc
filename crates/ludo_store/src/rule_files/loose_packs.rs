//! Packs that have been copied into the rules folder.

use std::{
    fs,
    path::{Path, PathBuf},
};

use ludo_files::Pack;
use ludo_rules::{RuleError, Rules};

use super::RuleLibrary;
use crate::pack;

/// Those in `rules_folder` itself, by name.
pub(super) fn in_folder(rules_folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(rules_folder).into_iter().flatten().flatten();
    let visible = entries.filter(|entry| entry.file_name().to_str().is_some_and(Rules::is_file_name));
    let mut packs: Vec<_> =
        visible.map(|entry| entry.path()).filter(|path| Pack::is_at(path) && path.is_file()).collect();
    packs.sort();
    packs
}

/// Installs the pack at `path`, and moves it into its mod's folder, so that a mod which is deleted stays so.
pub(super) fn install(library: &RuleLibrary, path: &Path) -> Result<(), RuleError> {
    let pack = pack::open(path)?;
    let installed = library.install(&pack).and_then(|rule_file| {
        // A pack of one's own rules lies beside them already.
        let beside_rules = rule_file.with_file_name(path.file_name().unwrap_or_default());
        if beside_rules == path { Ok(()) } else { pack::move_to_free_name(path, beside_rules) }
    });
    installed.map_err(|error| {
        RuleError::new(Some(&path.display().to_string()), error.to_string(), "check that the folder can be written to")
    })
}
