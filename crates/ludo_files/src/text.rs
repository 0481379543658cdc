//! Bytes as text.

use std::io;

use encoding_rs::{DecoderResult, UTF_8};
use thiserror::Error;

/// Why a file gives no text. The message does not name the file.
#[derive(Debug, Error)]
pub enum TextError {
    /// The system refused.
    #[error("{0}")]
    Io(#[from] io::Error),
    /// It is a folder, a pipe or a device.
    #[error("this is not an ordinary file")]
    NotAFile,
    /// It has more bytes than this.
    #[error("the file is larger than {}", size(*.0))]
    TooLarge(u64),
    /// The bytes that follow the text `before` are not Unicode text.
    #[error("line {} is not plain text in UTF-8", before.matches('\n').count() + 1)]
    Encoding {
        /// The part that is.
        before: String,
    },
}

impl TextError {
    /// What to do about [`TextError::Encoding`].
    pub const SAVE_AS_UTF8: &str = "save it as plain text, with the encoding UTF-8";
}

fn size(bytes: u64) -> String {
    if bytes.is_multiple_of(1 << 20) { format!("{} MB", bytes >> 20) } else { format!("{bytes} bytes") }
}

/// `bytes` as text, with `\n` for every kind of line end, unless they are more than `limit`.
///
/// It is UTF-8, unless a byte order mark says that it is UTF-16.
pub fn decode(bytes: &[u8], limit: u64) -> Result<String, TextError> {
    if bytes.len() as u64 > limit {
        return Err(TextError::TooLarge(limit));
    }
    let mut decoder = UTF_8.new_decoder();
    let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::with_capacity(room.unwrap_or_default());
    // It stops at damage, and the text up to there is what a save can still be had from.
    let (result, _) = decoder.decode_to_string_without_replacement(bytes, &mut text, true);
    match text.split_once('\0') {
        Some((before, _)) => Err(TextError::Encoding { before: plain(before) }),
        None if result != DecoderResult::InputEmpty => Err(TextError::Encoding { before: plain(&text) }),
        None => Ok(plain(&text)),
    }
}

fn plain(text: &str) -> String {
    // Old Windows tools end a file with Ctrl-Z.
    text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n")
}
