//! Input, cut into lines in bounded memory.

use std::io::{self, BufRead, Read};

use super::error::CommandError;

/// The most bytes in a line, not counting its ending.
pub const LONGEST_LINE: usize = 64 * 1024;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// The lines of an input.
pub struct LineReader<R> {
    input: R,
    buffer: Vec<u8>,
    is_first: bool,
}

impl<R: BufRead> LineReader<R> {
    pub fn new(input: R) -> Self {
        Self { input, buffer: Vec::new(), is_first: true }
    }

    /// The next line without its ending, or why it cannot be read as one; none at the end of input.
    pub fn read(&mut self) -> io::Result<Option<Result<&str, CommandError>>> {
        let room = BYTE_ORDER_MARK.len() + LONGEST_LINE + "\r\n".len();
        self.buffer.clear();
        let length = self.input.by_ref().take(room as u64).read_until(b'\n', &mut self.buffer)?;
        if length == room && !self.buffer.ends_with(b"\n") {
            self.input.skip_until(b'\n')?;
        }
        let mut line = &self.buffer[..];
        if std::mem::take(&mut self.is_first) {
            line = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line);
        }
        if line.is_empty() {
            return Ok(None);
        }
        line = line.strip_suffix(b"\n").unwrap_or(line);
        line = line.strip_suffix(b"\r").unwrap_or(line);
        Ok(Some(if line.len() > LONGEST_LINE {
            Err(CommandError::TooLong)
        } else {
            str::from_utf8(line).map_err(|_| CommandError::NotUtf8)
        }))
    }
}
