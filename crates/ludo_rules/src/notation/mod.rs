//! Positions and actions as plain text.

mod action;
mod position;

use std::str::FromStr;

use thiserror::Error;

use crate::{Board, Card, Colour, ColourSet, Place, PositionError, RuleSet};

/// Why a text is no position, action or word of notation.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum NotationError {
    /// A word is not what its place in the text calls for.
    #[error("`{found}` is not {expected}")]
    Unexpected {
        /// The word, cut short if it is long.
        found: String,
        /// What was called for.
        expected: &'static str,
    },
    /// The text ends too soon.
    #[error("{0} is missing")]
    Missing(&'static str),
    /// Something is said twice.
    #[error("`{0}` is given twice")]
    Twice(String),
    /// The text is well formed, but the rule set cannot hold its position.
    #[error(transparent)]
    Position(#[from] PositionError),
}

const A_COLOUR: &str = "a colour (red, green, yellow, blue, purple or orange)";
const A_CARD: &str = "a card of this rule set";

fn unexpected(word: &str, expected: &'static str) -> NotationError {
    const LONGEST: usize = 40;
    let mut found = String::new();
    for letter in word.chars().take(LONGEST) {
        // An error is one line, whatever it quotes.
        if letter.is_control() { found.extend(letter.escape_default()) } else { found.push(letter) }
    }
    if word.chars().nth(LONGEST).is_some() {
        found.push('…');
    }
    NotationError::Unexpected { found, expected }
}

/// A number as notation writes it: digits only, with no leading zero.
pub(crate) fn number(digits: &str) -> Option<u8> {
    let is_plain = digits.bytes().all(|byte| byte.is_ascii_digit()) && (digits == "0" || !digits.starts_with('0'));
    if is_plain { digits.parse().ok() } else { None }
}

fn card(word: &str, rules: &RuleSet) -> Result<Card, NotationError> {
    rules.card_by_id(word).ok_or_else(|| unexpected(word, A_CARD))
}

/// The items of a list such as `red,blue`.
fn items<'a>(list: &'a str, item: &'static str) -> impl Iterator<Item = Result<&'a str, NotationError>> {
    list.split(',')
        .map(str::trim)
        .map(move |word| if word.is_empty() { Err(NotationError::Missing(item)) } else { Ok(word) })
}

/// The colours of a list, each at most once, in the order given.
fn colours(list: &str) -> Result<Vec<Colour>, NotationError> {
    let mut colours = Vec::new();
    for word in items(list, A_COLOUR) {
        let colour: Colour = word?.parse()?;
        if colours.contains(&colour) {
            return Err(NotationError::Twice(colour.to_string()));
        }
        colours.push(colour);
    }
    Ok(colours)
}

impl FromStr for Colour {
    type Err = NotationError;

    fn from_str(word: &str) -> Result<Self, NotationError> {
        Self::ALL.into_iter().find(|colour| colour.name() == word).ok_or_else(|| unexpected(word, A_COLOUR))
    }
}

/// Reads a list such as `red,yellow`.
impl FromStr for ColourSet {
    type Err = NotationError;

    fn from_str(list: &str) -> Result<Self, NotationError> {
        Ok(colours(list)?.into_iter().collect())
    }
}

/// Reads a place of the classic board. [`Board::place`] reads those of any.
impl FromStr for Place {
    type Err = NotationError;

    fn from_str(word: &str) -> Result<Self, NotationError> {
        Board::CLASSIC.place(word)
    }
}

impl Board {
    /// Reads a place of this board.
    pub fn place(self, word: &str) -> Result<Place, NotationError> {
        Place::from_word(word).filter(|&place| self.has(place)).ok_or_else(|| unexpected(word, self.a_place()))
    }

    fn a_place(self) -> &'static str {
        match self {
            Self::CLASSIC => {
                "a place (yard, rear, front, left, right, hall1, hall2, prison, T0 to T51, L1 to L5 or goal)"
            }
            Self::GERMAN => "a place (yard, T0 to T39 or L1 to L4)",
            Self::SPANISH => "a place (yard, T0 to T67, L1 to L7 or goal)",
            _ => "a place of this board",
        }
    }
}
