//! The files that tell who plays here, and what they have done.

use ludo_files::{Fault, LessonsLearned, Profiles, Statistics};
use ludo_table::Record;

use crate::{Folder, VersionedFile};

impl Folder {
    /// The profiles, and what is wrong with their file, if anything is.
    ///
    /// Until there is a file, everybody in the statistics has a profile.
    pub fn profiles(&self) -> (Profiles, Option<Fault>) {
        if self.has_profiles() {
            self.profiles_file().load()
        } else {
            (Profiles::of_statistics(&self.statistics().0), None)
        }
    }

    /// Makes a change to the profiles, with no other running copy in between, and gives them back.
    pub fn update_profiles(&self, change: impl FnOnce(&mut Profiles)) -> Result<Profiles, Fault> {
        self.profiles_file().update(|profiles| {
            if !self.has_profiles() {
                *profiles = self.profiles().0;
            }
            change(profiles);
            profiles.clone()
        })
    }

    /// Whether anybody has ever said who plays here, or declined to.
    pub fn has_profiles(&self) -> bool {
        self.profiles_file().path().exists()
    }

    /// The statistics, and what is wrong with their file, if anything is.
    pub fn statistics(&self) -> (Statistics, Option<Fault>) {
        self.statistics_file().load()
    }

    /// See [`Statistics::count`].
    pub fn count_game(&self, record: &Record) -> Result<bool, Fault> {
        if !Statistics::would_count(record) {
            return Ok(false);
        }
        self.statistics_file().update(|statistics| statistics.count(record))
    }

    /// See [`Statistics::rename`].
    pub fn rename_in_statistics(&self, old: &str, new: &str) -> Result<(), Fault> {
        self.statistics_file().update(|statistics| statistics.rename(old, new))
    }

    /// The file of the lessons that are done.
    pub fn lessons_file(&self) -> VersionedFile<LessonsLearned> {
        VersionedFile::of(self, LessonsLearned::FORMAT)
    }

    fn profiles_file(&self) -> VersionedFile<Profiles> {
        VersionedFile::of(self, Profiles::FORMAT)
    }

    fn statistics_file(&self) -> VersionedFile<Statistics> {
        VersionedFile::of(self, Statistics::FORMAT)
    }
}
