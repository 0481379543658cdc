//! Reading a text file however people's editors have saved it.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

use thiserror::Error;

/// Why a file gives no text. The message does not name the file.
#[derive(Debug, Error)]
pub(crate) enum TextError {
    /// The system refused.
    #[error("{0}")]
    Io(#[from] io::Error),
    /// It is a folder, a pipe or a device.
    #[error("this is not an ordinary file")]
    NotAFile,
    /// It has more bytes than this.
    #[error("the file is larger than {}", size(*.0))]
    TooLarge(u64),
    /// The bytes that follow the text `before` are not text, or could mean more than one thing.
    #[error("line {} is not plain text in UTF-8 or UTF-16", before.matches('\n').count() + 1)]
    Encoding { before: String },
}

fn size(bytes: u64) -> String {
    if bytes.is_multiple_of(1 << 20) { format!("{} MB", bytes >> 20) } else { format!("{bytes} bytes") }
}

/// The text of the file at `path`, with `\n` for every kind of line end, unless it has more than `limit` bytes.
///
/// It may be UTF-8 or UTF-16, with or without a byte order mark, or in Windows' Western code page.
pub(crate) fn read_text(path: &Path, limit: u64) -> Result<String, TextError> {
    // Opening a pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(TextError::NotAFile);
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(TextError::TooLarge(limit));
    }
    let text = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(&bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(&bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes).or_else(|error| western(error.as_bytes()))?,
    };
    if let Some((before, _)) = text.split_once('\0') {
        return Err(not_text(before));
    }
    Ok(plain(&text))
}

fn plain(text: &str) -> String {
    // Old Windows tools end a file with Ctrl-Z.
    text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n")
}

fn not_text(before: &str) -> TextError {
    TextError::Encoding { before: plain(before) }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, TextError> {
    let (pairs, rest) = bytes.as_chunks();
    let mut text = String::new();
    for letter in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(letter.map_err(|_| not_text(&text))?);
    }
    if rest.is_empty() { Ok(text) } else { Err(not_text(&text)) }
}

/// Reads Windows-1252, which older Notepads call ANSI, as far as that is no guess.
///
/// The six bytes that are Turkish letters in Windows-1254 are refused, and so is damaged UTF-8.
fn western(bytes: &[u8]) -> Result<String, TextError> {
    const FROM_0X80: &str = "€\0‚ƒ„…†‡ˆ‰Š‹Œ\0Ž\0\0‘’“”•–—˜™š›œ\0žŸ";
    if bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii()) {
        return Err(not_text(bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid())));
    }
    let mut text = String::new();
    for &byte in bytes {
        let letter = match byte {
            0x80..0xa0 => FROM_0X80.chars().nth(usize::from(byte - 0x80)).filter(|&letter| letter != '\0'),
            0xd0 | 0xdd | 0xde | 0xf0 | 0xfd | 0xfe => None,
            _ => Some(char::from(byte)),
        };
        text.push(letter.ok_or_else(|| not_text(&text))?);
    }
    Ok(text)
}
