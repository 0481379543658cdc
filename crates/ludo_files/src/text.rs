//! Bytes as text.

use std::io;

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
    // encoding_rs would do this, but brings 140 kB of tables for other encodings into the browser's download.
    let (text, is_whole) = match bytes {
        [0xff, 0xfe, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(bytes, u16::from_be_bytes),
        _ => {
            bytes.utf8_chunks().next().map_or((String::new(), true), |it| (it.valid().into(), it.invalid().is_empty()))
        }
    };
    // The text up to any damage is what a save can still be had from.
    match text.split_once('\0') {
        Some((before, _)) => Err(TextError::Encoding { before: plain(before) }),
        None if !is_whole => Err(TextError::Encoding { before: plain(&text) }),
        None => Ok(plain(&text)),
    }
}

/// The text up to any damage, and whether there is none.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (String, bool) {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    let text: String = char::decode_utf16(units).map_while(Result::ok).collect();
    let is_whole = 2 * text.encode_utf16().count() == bytes.len();
    (text, is_whole)
}

fn plain(text: &str) -> String {
    // Old Windows tools end a file with Ctrl-Z.
    text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n")
}

#[test]
fn any_bytes_are_read_as_encoding_rs_reads_them() {
    let pieces: [&[u8]; 9] =
        [b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf", b"a", b"ab", b"\xc3\xa5", b"\xc3", b"\x3d\xd8", b"\x01\xde"];
    for number in 0..pieces.len().pow(4) {
        let bytes = [0, 1, 2, 3].map(|digit| pieces[number / pieces.len().pow(digit) % pieces.len()]).concat();
        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
        assert_eq!(decode(&bytes, 99).ok(), (!is_damaged).then(|| plain(&text)), "{bytes:?}");
    }
}
