//! Converting, once, the files whose encoding release 0.1.0 guessed, so that they still open.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use atomic_write_file::AtomicWriteFile;
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use ludo_files::file_name::{has_ending, rule_file_stem};

use crate::{Fault, FileProblem, Folder, RuleLibrary, SavedGame, Saves, text::read_bytes};

/// An empty file, which tells that the folder has been converted.
const MARK: &str = ".converted";

/// A file that is now UTF-8.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Converted {
    /// The file.
    pub path: PathBuf,
    /// Where it is kept as it was.
    pub original: PathBuf,
}

/// Converts the files in `folder` that need it, unless that has been done. A program calls this before it reads any.
///
/// After a fault, the next call tries again.
pub fn convert_to_utf8(folder: &Folder) -> Vec<Result<Converted, Fault>> {
    let mark = folder.path().join(MARK);
    if mark.exists() {
        return Vec::new();
    }
    let outcomes: Vec<_> = text_files(folder).iter().filter_map(|path| convert(path)).collect();
    if outcomes.iter().all(Result::is_ok) {
        // A new folder is marked too, or files that are put there later would be converted by guesswork. If the mark
        // cannot be written, the next start only searches again.
        let _ = fs::create_dir_all(folder.path()).and_then(|()| fs::write(mark, ""));
    }
    outcomes
}

fn text_files(folder: &Folder) -> Vec<PathBuf> {
    let is_text = |name: &str| rule_file_stem(name).is_some() || has_ending(name, "svg") || has_ending(name, "theme");
    let folders = [folder.path().to_owned(), RuleLibrary::path_in(folder), Saves::new(folder).path().to_owned()];
    let entries = folders.iter().filter_map(|folder| fs::read_dir(folder).ok()).flatten().flatten();
    entries.filter(|entry| is_text(&entry.file_name().to_string_lossy())).map(|entry| entry.path()).collect()
}

/// None for a file that needs no converting, or that the release could not read either.
fn convert(path: &Path) -> Option<Result<Converted, Fault>> {
    let bytes = read_bytes(path, SavedGame::MAX_BYTES).ok()?;
    let text = guessed_text(&bytes)?;
    Some(replace(path, &bytes, &text).map_err(|error| FileProblem::from(error).at(path)))
}

/// The text that the release read in `bytes`, if it had to guess their encoding.
fn guessed_text(bytes: &[u8]) -> Option<String> {
    let has_utf8_letter = bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii());
    let encoding = match bytes {
        [1..=0x7f, 0, ..] => UTF_16LE,
        [0, 1..=0x7f, ..] => UTF_16BE,
        _ if bytes.is_ascii() || has_utf8_letter || Encoding::for_bom(bytes).is_some() => return None,
        _ => WINDOWS_1252,
    };
    let text = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
    // These bytes are unused in Windows-1252, or could as well be Turkish letters.
    let was_refused = |letter| matches!(letter, '\u{80}'..='\u{9f}' | 'Ð' | 'Ý' | 'Þ' | 'ð' | 'ý' | 'þ');
    if encoding == WINDOWS_1252 && text.contains(was_refused) { None } else { Some(text.into_owned()) }
}

/// The original is safe on the disk before the file changes.
fn replace(path: &Path, old: &[u8], text: &str) -> io::Result<Converted> {
    let modified = fs::metadata(path)?.modified()?;
    let mut original = path.with_added_extension("original");
    // An original with the same bytes was left by an attempt that was cut short, and can be reused.
    while original.symlink_metadata().is_ok() && !read_bytes(&original, old.len() as u64).is_ok_and(|it| it == old) {
        original.add_extension("original");
    }
    write(&original, old, modified)?;
    write(path, text.as_bytes(), modified)?;
    Ok(Converted { path: path.to_owned(), original })
}

/// The date is kept, since it tells which save is the newest.
fn write(path: &Path, bytes: &[u8], modified: SystemTime) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.as_file().set_modified(modified)?;
    file.commit()
}
