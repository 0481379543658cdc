//! Why a line is refused.

use ludo_ai::UnknownLevel;
use ludo_rules::{IllegalAction, NotationError, PositionError, RuleError};
use thiserror::Error;

use super::lines::LONGEST_LINE;

/// The reason after `error`.
#[derive(Debug, Error)]
pub enum CommandError {
    #[error("these rules cannot seat so many: {0}")]
    TooManySeats(#[from] ludo_rules::Problems),
    #[error("the line is longer than {LONGEST_LINE} bytes")]
    TooLong,
    #[error("the line is not UTF-8")]
    NotUtf8,
    #[error("the line is blank")]
    Blank,
    #[error("`{}` is not a command (rules, position, new, do, actions, show, seed or best)", excerpt(.0))]
    Unknown(String),
    #[error("`{0}` takes nothing after it")]
    TakesNothing(&'static str),
    #[error("`rules` needs the name of a rule set, or a file")]
    NoRulesNamed,
    #[error("`seed` needs a whole number from 0 to {}", u64::MAX)]
    Seed,
    #[error("there is no game yet: begin one with `new` or `position`")]
    NoGame,
    #[error("no player is to decide: it is for chance, or the game is over")]
    NoPlayerDecides,
    #[error("`{0}` is refused: {1}")]
    Illegal(String, IllegalAction),
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Level(#[from] UnknownLevel),
    #[error(transparent)]
    Rules(#[from] RuleError),
}

impl CommandError {
    /// The reason, free of all that any reader could take for the end of a line.
    pub fn on_one_line(&self) -> String {
        let text = self.to_string();
        let breaks = |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
        text.split(breaks).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    }
}

/// The start of `word`, with what is invisible spelt out.
fn excerpt(word: &str) -> String {
    word.chars().take(40).flat_map(char::escape_debug).collect()
}
