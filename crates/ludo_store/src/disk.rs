//! Writing files so that neither a crash nor a second running copy can damage them.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::Path,
    thread,
    time::{Duration, Instant},
};

use atomic_write_file::AtomicWriteFile;

use crate::FileProblem;

/// A save takes milliseconds, so a copy that holds the lock for this long is stuck.
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);

/// The sole right to write in a folder, until it is dropped or the process ends.
pub(crate) struct WriteLock {
    _file: File,
}

impl WriteLock {
    /// Makes `folder` if it is missing, and waits until no other copy writes in it.
    pub fn take(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let file = File::options().append(true).read(true).create(true).open(folder.join(".lock"))?;
        let asked = Instant::now();
        // Where the file system has no locks, writing without one is better than not saving.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if asked.elapsed() > LOCK_TIMEOUT {
                return Err(io::Error::new(io::ErrorKind::ResourceBusy, "another copy of Ludo holds the folder"));
            }
            thread::sleep(Duration::from_millis(1));
        }
        Ok(Self { _file: file })
    }

    /// Gives `path` this text, or leaves it as it was. A file that would be refused for its size is not written.
    pub fn replace(&self, path: &Path, text: &str, limit: u64) -> Result<(), FileProblem> {
        if text.len() as u64 > limit {
            return Err(FileProblem::TooLarge { limit });
        }
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(text.as_bytes())?;
        Ok(file.commit()?)
    }

    /// Removes what writers that were killed have left of files whose names begin with `prefix`.
    pub fn sweep(&self, folder: &Path, prefix: &str) {
        let is_leftover = |name: &str| {
            let Some((name, random)) = name.rsplit_once(".ron.") else { return false };
            name.strip_prefix('.').is_some_and(|name| name.starts_with(prefix)) && random.len() == 6
        };
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            if entry.file_name().to_str().is_some_and(is_leftover) {
                // A leftover that cannot be removed does no harm.
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}
