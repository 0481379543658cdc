//! A pack's bytes: a zip file. One that we write has no folders, and the mod's rule file first.

use std::io::{Cursor, Read, Write};

use ludo_rules::{RuleFile, Rules};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

/// Each file's name and bytes.
pub type Files = Vec<(String, Vec<u8>)>;

/// The most bytes in a pack, packed or unpacked.
pub const MOST_BYTES: usize = 16 << 20;
/// A rule file with all its bases, a picture for each card, and a theme with its own.
const MOST_FILES: usize = 64;
/// The zip file's comment. A pack of a later format has a higher number.
const MARK: &str = "Ludo mod 1";
const ANY_MARK: &str = "Ludo mod ";
/// What systems leave in a folder, beside hidden files.
const LITTER: [&str; 3] = ["__MACOSX", "Thumbs.db", "desktop.ini"];

pub fn write(files: &Files) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.set_comment(MARK);
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).expect("the names differ");
        zip.write_all(bytes).expect("memory can be written to");
    }
    zip.finish().expect("memory can be written to").into_inner()
}

/// Also reads a pack that has been unzipped, and zipped again by a file manager.
pub fn read(bytes: &[u8]) -> Result<Files, String> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|error| format!("this is no pack ({error})"))?;
    if zip.comment().starts_with(ANY_MARK.as_bytes()) && zip.comment() != MARK.as_bytes() {
        return Err("this pack is from a newer Ludo".into());
    }
    let mut files = Files::new();
    let mut first_folder = None;
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(|error| format!("the pack is damaged ({error})"))?;
        // Finder writes UTF-8 without saying so, and older tools of Windows write backslashes.
        let path = str::from_utf8(entry.name_raw()).unwrap_or(entry.name()).replace('\\', "/");
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", &path));
        let is_hidden = name.starts_with("._") || name == ".DS_Store";
        if name.is_empty() || is_hidden || path.split('/').any(|part| LITTER.contains(&part)) {
            continue;
        }
        // Any other folder stays in the name, which is then refused as a path.
        let is_plain = folder.is_empty() || folder.split('/').all(Rules::is_file_name);
        let name =
            if is_plain && first_folder.get_or_insert_with(|| folder.to_owned()) == folder { name } else { &path };
        let mut bytes = Vec::new();
        // What a zip file says of its sizes need not be true.
        let unpacked = entry.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes);
        unpacked.map_err(|error| format!("the pack is damaged ({error})"))?;
        files.push((name.into(), bytes));
        check(&files)?;
    }
    Ok(files)
}

/// Whether `files` are within the limits, and can lie in one folder on every system.
pub fn check(files: &Files) -> Result<(), String> {
    for (index, (name, _)) in files.iter().enumerate() {
        let quoted = ludo_look::plain(name, 60);
        if !Rules::is_file_name(name) {
            return Err(format!("`{quoted}` is a path, or a name that some systems refuse"));
        } else if files[..index].iter().any(|(other, _)| RuleFile::same_name(other, name)) {
            return Err(format!("two files are called `{quoted}`"));
        }
    }
    let is_small = files.len() <= MOST_FILES && files.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() <= MOST_BYTES;
    if is_small { Ok(()) } else { Err(format!("a pack holds {MOST_FILES} files and {} MB at most", MOST_BYTES >> 20)) }
}
