//! A saved game.

mod format;
mod rebuild;

use ludo_table::Record;

pub use self::format::{SaveParts, save_text};
use crate::{FileProblem, text::TextError};

/// The most bytes in a save.
pub const MAX_BYTES: u64 = 16 << 20;

/// The game in a save's `text` or the good part of it, and what is wrong with the rest, in order.
pub fn read(text: &str) -> Result<(Record, Vec<FileProblem>), FileProblem> {
    format::read(text).and_then(rebuild::rebuild)
}

/// The same for a file that is not text to its end, as `error` tells.
pub fn salvage(error: TextError) -> Result<(Record, Vec<FileProblem>), FileProblem> {
    // A power cut or a bad disk leaves zeros or noise after turns that are still good.
    let good_part = if let TextError::Encoding { before } = &error { read(before).ok() } else { None };
    let Some((record, mut problems)) = good_part else { return Err(error.into()) };
    problems.retain(|problem| *problem != FileProblem::CutShort);
    problems.push(error.into());
    Ok((record, problems))
}
