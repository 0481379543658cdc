//! A computer that has been trained for a rule file. It lies beside it, with the same name and `.net` at the end.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use ludo_ai::Trained;
use ludo_files::{file_name::trained_for, unused_training};
use ludo_rules::{RuleError, RuleSet};

use crate::text::read_bytes;

/// The file of the computer that belongs to one rule file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrainedFile(PathBuf);

impl TrainedFile {
    /// The file beside `rule_file`, or `None` if that does not have the ending of a rule file.
    pub fn of(rule_file: &Path) -> Option<Self> {
        Some(Self(rule_file.with_file_name(trained_for(rule_file.file_name()?.to_str()?)?)))
    }

    /// Where it is, or would be.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The computer, if there is one. One that is damaged or has learned other `rules` is an error, which is no reason not to play.
    pub fn load(&self, rules: &RuleSet) -> Result<Option<Trained>, RuleError> {
        // Links are not followed, since one could lead outside the folder.
        if !self.0.symlink_metadata().is_ok_and(|metadata| metadata.is_file()) {
            return Ok(None);
        }
        let name = self.0.display().to_string();
        let bytes = read_bytes(&self.0, Trained::MAX_BYTES).map_err(|error| unused_training(&name, &error))?;
        Trained::from_bytes(&bytes, rules).map(Some).map_err(|unfit| unused_training(&name, &unfit))
    }

    /// Whether it could be saved, which is better known before ten minutes of training than after.
    pub fn check_writable(&self) -> io::Result<()> {
        AtomicWriteFile::open(&self.0)?.discard()
    }

    /// Replaces it, wholly or not at all.
    pub fn save(&self, trained: &Trained) -> io::Result<()> {
        let mut file = AtomicWriteFile::open(&self.0)?;
        file.write_all(&trained.to_bytes())?;
        file.commit()
    }
}
