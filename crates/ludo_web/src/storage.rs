//! The browser's storage, as named files. The worker reads one when it is wanted, and writes what has changed.

use std::{collections::BTreeMap, ops::Deref};

use ludo_files::{FileProblem, VersionedFormat, text::decode};
use serde::{Serialize, de::DeserializeOwned};

/// Nothing has been done, since this file is needed first. Supply it, and ask again.
#[derive(Debug, PartialEq, Eq)]
pub struct Wanted(pub String);

/// A file's bytes, unless it is absent.
pub type Contents = Option<Vec<u8>>;

#[derive(Default)]
pub struct Storage {
    /// Nothing leaves it, so a visit goes on as usual though the browser stores nothing.
    known: BTreeMap<String, Contents>,
    changed: Vec<String>,
}

impl Storage {
    pub fn read(&self, name: &str) -> Result<Option<&[u8]>, Wanted> {
        self.known.get(name).map(Option::as_deref).ok_or_else(|| Wanted(name.into()))
    }

    pub fn supply(&mut self, name: &str, contents: Contents) {
        self.known.insert(name.into(), contents);
    }

    /// It will be asked for again.
    pub fn forget(&mut self, name: &str) {
        self.known.remove(name);
    }

    pub fn write(&mut self, name: &str, contents: Contents) {
        if self.read(name) != Ok(contents.as_deref()) {
            self.supply(name, contents);
            self.changed.push(name.into());
        }
    }

    /// A file that has changed since it was last taken.
    pub fn take_change(&mut self) -> Option<(String, Contents)> {
        let name = self.changed.pop()?;
        let contents = self.known.get(&name)?.clone();
        Some((name, contents))
    }
}

/// A value that is stored whenever it is changed.
pub struct Stored<T> {
    format: VersionedFormat<T>,
    /// None if neither its file nor the one that stands in for it may be touched.
    file_name: Option<String>,
    value: T,
}

impl<T: Default + Serialize + DeserializeOwned> Stored<T> {
    /// Reads it, and adds to `faults` what is wrong with its files.
    pub fn load(format: VersionedFormat<T>, storage: &Storage, faults: &mut Vec<String>) -> Result<Self, Wanted> {
        for name in [format.file_name(), format.stand_in_name()] {
            let read =
                |bytes| -> Result<T, FileProblem> { format.read(&decode(bytes, VersionedFormat::<T>::MAX_BYTES)?) };
            match storage.read(&name)?.map(read).transpose() {
                Ok(value) => return Ok(Self { format, file_name: Some(name), value: value.unwrap_or_default() }),
                Err(problem) => faults.push(format!("{name}: {problem}")),
            }
        }
        Ok(Self { format, file_name: None, value: T::default() })
    }

    pub fn change<R>(&mut self, storage: &mut Storage, change: impl FnOnce(&mut T) -> R) -> R {
        let outcome = change(&mut self.value);
        if let (Some(name), Ok(text)) = (&self.file_name, self.format.write(&self.value)) {
            storage.write(name, Some(text.into()));
        }
        outcome
    }
}

impl<T> Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}
