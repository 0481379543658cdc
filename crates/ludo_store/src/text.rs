//! Reading a text file however people's editors have saved it.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

use encoding_rs::{DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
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
    let text = decode(&read_bytes(path, limit)?)?;
    if let Some((before, _)) = text.split_once('\0') {
        return Err(not_text(before));
    }
    Ok(plain(&text))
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

fn plain(text: &str) -> String {
    // Old Windows tools end a file with Ctrl-Z.
    text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n")
}

fn not_text(before: &str) -> TextError {
    TextError::Encoding { before: plain(before) }
}

fn decode(bytes: &[u8]) -> Result<String, TextError> {
    let encoding = encoding_of(bytes);
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::with_capacity(room.unwrap_or_default());
    // It stops at damage, and the text up to there is what a save can still be had from.
    let (result, _) = decoder.decode_to_string_without_replacement(bytes, &mut text, true);
    if result != DecoderResult::InputEmpty {
        return Err(not_text(&text));
    }
    if encoding == WINDOWS_1252
        && let Some((before, _)) = text.split_once(is_a_guess)
    {
        return Err(not_text(before));
    }
    Ok(text)
}

/// Our files begin with an ASCII letter or sign, which gives UTF-16 away even without a byte order mark.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => UTF_16LE,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => UTF_16BE,
        // A file with any letter in UTF-8 is that, damaged or not.
        _ if bytes.is_ascii() || bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii()) => UTF_8,
        _ => WINDOWS_1252,
    }
}

/// Whether `letter` came from a byte that Windows-1252 leaves unused, or that is a Turkish letter in Windows-1254.
fn is_a_guess(letter: char) -> bool {
    matches!(letter, '\u{80}'..='\u{9f}' | 'Ð' | 'Ý' | 'Þ' | 'ð' | 'ý' | 'þ')
}
