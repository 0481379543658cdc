//! A pack's bytes: a zip file with no folders, whose first file is the mod's rule file.

use std::io::{Cursor, Read, Write};

use ludo_rules::{RuleFile, Rules};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::MAX_PICTURE_BYTES;

/// Each file's name and bytes.
pub type Files = Vec<(String, Vec<u8>)>;

/// The most bytes in a pack, packed or unpacked.
pub const MOST_BYTES: usize = 16 << 20;
/// A rule file with all its bases, a picture for each card, and a theme with its own.
const MOST_FILES: usize = 64;
/// The zip file's comment. A pack of a later format has a higher number.
const MARK: &str = "Ludo mod 1";

pub fn write(files: &Files) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.set_comment(MARK);
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).expect("the names differ");
        zip.write_all(bytes).expect("memory can be written to");
    }
    zip.finish().expect("memory can be written to").into_inner()
}

pub fn read(bytes: &[u8]) -> Result<Files, String> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|error| format!("this is no pack ({error})"))?;
    if zip.comment() != MARK.as_bytes() {
        return Err("this is no pack, or one from a newer Ludo".into());
    }
    let mut files = Files::new();
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(|error| format!("the pack is damaged ({error})"))?;
        let name = entry.name().to_owned();
        let mut bytes = Vec::new();
        // What a zip file says of its sizes need not be true.
        let unpacked = entry.take(MAX_PICTURE_BYTES + 1).read_to_end(&mut bytes);
        unpacked.map_err(|error| format!("the pack is damaged ({error})"))?;
        files.push((name, bytes));
        check(&files)?;
    }
    Ok(files)
}

/// Whether `files` are within the limits, and can lie in one folder on every system.
pub fn check(files: &Files) -> Result<(), String> {
    for (index, (name, bytes)) in files.iter().enumerate() {
        let quoted = ludo_look::plain(name, 60);
        if !Rules::is_file_name(name) {
            return Err(format!("`{quoted}` is a path, or a name that some systems refuse"));
        } else if files[..index].iter().any(|(other, _)| RuleFile::same_name(other, name)) {
            return Err(format!("two files are called `{quoted}`"));
        } else if bytes.len() as u64 > MAX_PICTURE_BYTES {
            return Err(format!("`{quoted}` is larger than {} MB", MAX_PICTURE_BYTES >> 20));
        }
    }
    let is_small = files.len() <= MOST_FILES && files.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() <= MOST_BYTES;
    if is_small { Ok(()) } else { Err(format!("a pack holds {MOST_FILES} files and {} MB at most", MOST_BYTES >> 20)) }
}
