//! The one folder that holds everything the game stores.

use std::path::{Path, PathBuf};

use directories::ProjectDirs;

/// The game's folder. It need not exist yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folder(PathBuf);

impl Folder {
    /// The folder at `path`.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// The folder that `LUDO_HOME` names, or else the system's place for a user's data.
    pub fn of_user() -> Self {
        let chosen = std::env::var_os("LUDO_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let usual = || ProjectDirs::from("", "", "Ludo").map(|dirs| dirs.data_dir().to_owned());
        Self(chosen.or_else(usual).unwrap_or_else(|| ".ludo".into()))
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.0
    }
}
