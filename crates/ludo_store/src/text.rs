//! Reading a file as text or as bytes, up to a limit.

use std::{
    fs::{self, File},
    io::Read,
    path::Path,
};

use ludo_files::text::{TextError, decode};

/// The text of the file at `path`, unless it has more than `limit` bytes.
pub(crate) fn read_text(path: &Path, limit: u64) -> Result<String, TextError> {
    decode(&read_bytes(path, limit)?, limit)
}

/// The bytes of the file at `path`, unless they are more than `limit`.
pub(crate) fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, TextError> {
    // Opening a pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(TextError::NotAFile);
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(TextError::TooLarge(limit)) } else { Ok(bytes) }
}
