//! What the RON files have in common.

use std::{borrow::Cow, fmt};

use ron::ser::PrettyConfig;
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{MapAccess, Visitor},
};

use crate::FileProblem;

const NO_BREAK_SPACE: char = '\u{a0}';

/// Text that has been through a web page or a chat has no-break spaces, which RON does not take for spaces.
pub fn with_plain_spaces(text: &str) -> Cow<'_, str> {
    if !text.contains(NO_BREAK_SPACE) {
        return text.into();
    }
    let mut is_quoted = false;
    let mut is_escaped = false;
    let plain = |letter| {
        // A line break ends a quotation, since no string that we write spans lines. So a stray quote in a comment
        // affects only its own line.
        if letter == '\n' {
            is_quoted = false;
        } else if letter == '"' && !is_escaped {
            is_quoted = !is_quoted;
        }
        is_escaped = letter == '\\' && !is_escaped;
        if letter == NO_BREAK_SPACE && !is_quoted { ' ' } else { letter }
    };
    text.chars().map(plain).collect()
}

/// `value` as text.
pub fn to_ron(value: &impl Serialize, layout: PrettyConfig) -> Result<String, FileProblem> {
    ron::ser::to_string_pretty(value, layout).map_err(|error| std::io::Error::other(error).into())
}

pub(crate) fn refuse_newer(version: Option<u32>, known: u32) -> Result<(), FileProblem> {
    match version {
        Some(found) if found > known => Err(FileProblem::Newer { found, known }),
        _ => Ok(()),
    }
}

/// The version that `text` begins with. The rest is not read, since a newer format may hold anything.
pub(crate) fn leading_version(text: &str) -> Option<u32> {
    #[derive(Deserialize)]
    #[serde(field_identifier, rename_all = "snake_case")]
    enum Key {
        Version,
    }

    struct Peek<'a>(&'a mut Option<u32>);

    impl<'de> Visitor<'de> for Peek<'_> {
        type Value = ();

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a version")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
            *self.0 = map.next_entry::<Key, u32>()?.map(|(_, version)| version);
            Ok(())
        }
    }

    let mut version = None;
    // ron takes stopping after one field for an error, but the version has been read by then.
    let _ = ron::Deserializer::from_str(text).ok()?.deserialize_struct("File", &[], Peek(&mut version));
    version
}
