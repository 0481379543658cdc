//! A mod's words in several languages.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// One text in several languages, each by its code, such as `nb`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Translations(pub BTreeMap<String, String>);

impl Translations {
    /// The most languages that one text has.
    pub const MOST: usize = 32;

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether these are translations of `text`. They no longer are once it has been changed.
    pub fn are_of(&self, text: &str) -> bool {
        self.0.values().any(|other| other == text)
    }

    /// `text` in `language`, or else as it is.
    pub fn of<'a>(&'a self, text: &'a str, language: &str) -> &'a str {
        match self.0.get(language) {
            Some(translation) if self.are_of(text) => translation,
            _ => text,
        }
    }
}
