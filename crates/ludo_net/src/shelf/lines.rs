//! A file with one JSON value to a line. A line that was cut short does not parse, and so does not count.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::PathBuf,
    time::SystemTime,
};

use atomic_write_file::AtomicWriteFile;
use serde::{Serialize, de::DeserializeOwned};

use super::ShelfError;

/// A file that has grown to this is begun anew when its past no longer matters.
const LONG: u64 = 1 << 20;
/// No more than this is read.
const LONGEST: u64 = 64 << 20;

pub struct Lines(PathBuf);

impl Lines {
    pub fn new(path: PathBuf) -> Self {
        Self(path)
    }

    /// Adds `value` in one write. Each begins its own line, in case the last was cut short.
    pub fn append(&self, value: &impl Serialize) -> Result<(), ShelfError> {
        let mut options = File::options();
        // It holds tokens, or hands and the seed.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let written =
            options.append(true).create(true).open(&self.0).and_then(|mut file| file.write_all(&line(value)?));
        written.map_err(|cause| self.fault(cause))
    }

    /// Adds `value`, which makes all before it needless.
    pub fn replace(&self, value: &impl Serialize) -> Result<(), ShelfError> {
        if !fs::metadata(&self.0).is_ok_and(|file| file.len() > LONG) {
            return self.append(value);
        }
        let rewrite = |mut file: AtomicWriteFile| file.write_all(&line(value)?).and_then(|()| file.commit());
        AtomicWriteFile::open(&self.0).and_then(rewrite).map_err(|cause| self.fault(cause))
    }

    /// Each line's value, if it has one.
    pub fn read<T: DeserializeOwned>(&self) -> Result<Vec<Option<T>>, ShelfError> {
        let mut bytes = Vec::new();
        File::open(&self.0).and_then(|file| file.take(LONGEST).read_to_end(&mut bytes)).map_err(|it| self.fault(it))?;
        let lines = bytes.split(|&byte| byte == b'\n').filter(|line| !line.is_empty());
        Ok(lines.map(|line| serde_json::from_slice(line).ok()).collect())
    }

    pub fn last<T: DeserializeOwned>(&self) -> Result<T, ShelfError> {
        self.read()?.into_iter().flatten().next_back().ok_or_else(|| self.damaged("no line of it can be read"))
    }

    pub fn modified(&self) -> Option<SystemTime> {
        fs::metadata(&self.0).and_then(|file| file.modified()).ok()
    }

    /// One that cannot be deleted comes back as a table that nobody visits, and expires.
    pub fn delete(&self) {
        let _ = fs::remove_file(&self.0);
    }

    pub fn damaged(&self, why: impl ToString) -> ShelfError {
        self.fault(io::Error::new(io::ErrorKind::InvalidData, why.to_string()))
    }

    fn fault(&self, cause: io::Error) -> ShelfError {
        ShelfError { path: self.0.clone(), cause }
    }
}

fn line(value: &impl Serialize) -> io::Result<Vec<u8>> {
    let mut line = vec![b'\n'];
    serde_json::to_writer(&mut line, value)?;
    Ok(line)
}
