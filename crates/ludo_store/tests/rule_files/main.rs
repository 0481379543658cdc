//! Rule files on disk.

mod conversion;
mod finding;
mod library;
mod namesakes;

use std::{fs, path::PathBuf};

use ludo_rules::{RuleError, RuleSet};
use ludo_store::{Folder, RuleLibrary, load_rules};
use tempfile::TempDir;

/// A user's folder, which is gone after the test.
struct Home(TempDir);

impl Home {
    fn with(files: &[(&str, &str)]) -> Self {
        let home = Self(TempDir::with_prefix("blåbær ğş ").unwrap());
        for (name, text) in files {
            home.write(name, text);
        }
        home
    }

    fn folder(&self) -> Folder {
        Folder::new(self.0.path())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("rules").join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path("")).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn load(&self, name: &str) -> Result<RuleSet, RuleError> {
        load_rules(name, &self.folder())
    }

    fn library(&self) -> RuleLibrary {
        RuleLibrary::read(&self.folder())
    }
}
