//! What can be wrong with a stored file, or with storing it.

use std::{
    io,
    path::{Path, PathBuf},
};

use ludo_table::Record;
use thiserror::Error;

use crate::text::TextError;

/// A problem, and the file that has it.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}: {problem}", path.display())]
pub struct Fault {
    /// The file.
    pub path: PathBuf,
    /// What is wrong.
    pub problem: FileProblem,
}

/// What is wrong with a file. A `turn` counts the entries of a save's `turns`, from 1.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[expect(missing_docs, reason = "each variant's message is its doc")]
pub enum FileProblem {
    #[error("{0}")]
    Unreadable(String),
    #[error("the file is cut short")]
    CutShort,
    #[error("this is not a saved game")]
    NotASave,
    #[error("line {line}, column {column}: {cause}")]
    Malformed { line: usize, column: usize, cause: String },
    #[error("the file is from a newer version of Ludo: its format is {found}, and this one reads up to {known}")]
    Newer { found: u32, known: u32 },
    #[error("its rule set cannot be played: {0}")]
    Rules(String),
    #[error("its game cannot begin: {0}")]
    Start(String),
    #[error("the position of turn {turn} cannot be used: {cause}")]
    Position { turn: usize, cause: String },
    #[error("turn {turn} is stepped over, because {cause}")]
    SteppedOver { turn: usize, cause: String },
    #[error("the game stops in turn {turn}, because {cause}")]
    Stopped { turn: usize, cause: String },
    #[error("the game has more than {} actions", Record::MAX_ACTIONS)]
    TooLong,
    #[error("it is too large: the limit is {} MB", limit >> 20)]
    TooLarge { limit: u64 },
    #[error("it cannot be written: {cause}")]
    Unwritable { kind: io::ErrorKind, cause: String },
    #[error("it cannot be deleted: {0}")]
    Undeletable(String),
}

impl FileProblem {
    /// The problem, as that of the file at `path`.
    pub fn at(self, path: &Path) -> Fault {
        Fault { path: path.to_owned(), problem: self }
    }

    /// Names what ron found wrong with `text`.
    pub(crate) fn of_ron(text: &str, error: &ron::error::SpannedError) -> Self {
        let start = error.span.start;
        let end = error.span.end;
        let later_lines = text.split_inclusive('\n').skip(end.line.saturating_sub(1));
        let mut rest = later_lines.flat_map(str::chars).skip(end.col.saturating_sub(1));
        // Every whole file ends with a bracket, so one with none after the error has lost its end.
        if error.code != ron::Error::TrailingCharacters && !rest.any(|letter| letter == ')') {
            return Self::CutShort;
        }
        let at = if start.line == end.line { start } else { end };
        Self::Malformed { line: at.line, column: at.col, cause: excerpt(&error.code.to_string(), 400) }
    }
}

impl From<TextError> for FileProblem {
    fn from(error: TextError) -> Self {
        match error {
            TextError::TooLarge(limit) => Self::TooLarge { limit },
            TextError::Encoding { .. } => {
                Self::Unreadable(format!("{error}; if you have edited the file, {}", TextError::SAVE_AS_UTF8))
            }
            other => Self::Unreadable(other.to_string()),
        }
    }
}

/// Reading goes through [`TextError`], so a bare error is one of writing.
impl From<io::Error> for FileProblem {
    fn from(error: io::Error) -> Self {
        Self::Unwritable { kind: error.kind(), cause: error.to_string() }
    }
}

/// At most `longest` letters of `text`, on one line, for a message that quotes a file.
pub(crate) fn excerpt(text: &str, longest: usize) -> String {
    let visible = |letter: char| if letter.is_control() { char::REPLACEMENT_CHARACTER } else { letter };
    text.chars().take(longest).map(visible).chain(text.chars().nth(longest).map(|_| '…')).collect()
}
