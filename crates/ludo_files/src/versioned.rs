//! The text of a small file with a version: `(version: N, data: T)`.

use std::marker::PhantomData;

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    FileProblem,
    ron_text::{leading_version, refuse_newer, to_ron, with_plain_spaces},
};

/// The name of such a file, and the version that it is written with. `T` must also read every earlier version.
#[derive(Clone, Debug)]
pub struct VersionedFormat<T> {
    name: &'static str,
    version: u32,
    value: PhantomData<fn() -> T>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File<T> {
    version: u32,
    data: T,
}

impl<T: Serialize + DeserializeOwned> VersionedFormat<T> {
    /// The most bytes in such a file.
    pub const MAX_BYTES: u64 = 4 << 20;

    /// The format of `NAME.ron`.
    pub const fn new(name: &'static str, version: u32) -> Self {
        Self { name, version, value: PhantomData }
    }

    /// What the file is called.
    pub fn file_name(&self) -> String {
        format!("{}.ron", self.name)
    }

    /// A file that is faulty or from a newer version is never touched. This one is read and written in its place.
    pub fn stand_in_name(&self) -> String {
        format!("{}.new.ron", self.name)
    }

    /// The value in `text`.
    pub fn read(&self, text: &str) -> Result<T, FileProblem> {
        let text = with_plain_spaces(text);
        refuse_newer(leading_version(&text), self.version)?;
        let file: File<T> = ron::from_str(&text).map_err(|error| FileProblem::of_ron(&text, &error))?;
        refuse_newer(Some(file.version), self.version).map(|()| file.data)
    }

    /// The text that holds `data`.
    pub fn write(&self, data: &T) -> Result<String, FileProblem> {
        let layout = PrettyConfig::new().new_line("\n").compact_arrays(true);
        Ok(to_ron(&File { version: self.version, data }, layout)? + "\n")
    }
}
