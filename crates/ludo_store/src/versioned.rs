//! A small RON file with a version, such as the settings or the statistics.

use std::path::{Path, PathBuf};

use ludo_files::VersionedFormat;
use serde::{Serialize, de::DeserializeOwned};

use crate::{Fault, FileProblem, Folder, disk::WriteLock, text::read_text};

/// The file `NAME.ron` in the game's folder, which holds `(version: N, data: T)`.
///
/// A file that is faulty or from a newer version is never touched. For as long as it is there,
/// `NAME.new.ron` is read and written in its place.
///
/// ```
/// use ludo_store::{Folder, VersionedFile};
///
/// # let home = tempfile::tempdir()?;
/// let file = VersionedFile::<u8>::new(&Folder::new(home.path()), "volume", 1);
/// assert_eq!(file.load(), (0, None));
/// file.save(&7)?;
/// assert_eq!(file.load(), (7, None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct VersionedFile<T> {
    folder: PathBuf,
    path: PathBuf,
    format: VersionedFormat<T>,
}

impl<T: Default + Serialize + DeserializeOwned> VersionedFile<T> {
    /// The most bytes in such a file.
    pub const MAX_BYTES: u64 = VersionedFormat::<T>::MAX_BYTES;

    /// The file `name`, written with `version`. `T` must also read every earlier version.
    pub fn new(folder: &Folder, name: &'static str, version: u32) -> Self {
        Self::of(folder, VersionedFormat::new(name, version))
    }

    /// The file of this `format`.
    pub fn of(folder: &Folder, format: VersionedFormat<T>) -> Self {
        let folder = folder.path().to_owned();
        Self { path: folder.join(format.file_name()), folder, format }
    }

    /// Where the file is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The stored value, or else the default, and what is wrong with the file, if anything is.
    pub fn load(&self) -> (T, Option<Fault>) {
        let read_stand_in = || self.read(&self.stand_in());
        match self.read(&self.path) {
            Ok(Some(value)) => (value, None),
            Ok(None) => match read_stand_in() {
                Ok(value) => (value.unwrap_or_default(), None),
                Err(fault) => (T::default(), Some(fault)),
            },
            Err(fault) => (read_stand_in().ok().flatten().unwrap_or_default(), Some(fault)),
        }
    }

    /// Stores `value`, wholly or not at all.
    pub fn save(&self, value: &T) -> Result<(), Fault> {
        self.write(&self.lock()?, value)
    }

    /// Loads the value, changes it and stores it, with no other running copy in between.
    pub fn update<R>(&self, change: impl FnOnce(&mut T) -> R) -> Result<R, Fault> {
        let lock = self.lock()?;
        let (mut value, _) = self.load();
        let outcome = change(&mut value);
        self.write(&lock, &value).map(|()| outcome)
    }

    fn lock(&self) -> Result<WriteLock, Fault> {
        WriteLock::take(&self.folder).map_err(|error| FileProblem::from(error).at(&self.path))
    }

    fn stand_in(&self) -> PathBuf {
        self.folder.join(self.format.stand_in_name())
    }

    fn read(&self, path: &Path) -> Result<Option<T>, Fault> {
        let parse = || self.format.read(&read_text(path, Self::MAX_BYTES)?);
        if path.exists() { parse().map(Some).map_err(|problem| problem.at(path)) } else { Ok(None) }
    }

    fn write(&self, lock: &WriteLock, data: &T) -> Result<(), Fault> {
        let path = match self.read(&self.path) {
            Ok(_) => self.path.clone(),
            Err(_) => self.read(&self.stand_in()).map(|_| self.stand_in())?,
        };
        lock.sweep(&self.folder, &self.path.file_stem().unwrap_or_default().to_string_lossy());
        let text = self.format.write(data);
        text.and_then(|text| lock.replace(&path, &text, Self::MAX_BYTES)).map_err(|problem| problem.at(&path))
    }
}
