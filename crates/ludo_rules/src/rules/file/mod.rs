//! Rule files: RON text that says how a rule set differs from its base.
//!
//! Ron keeps no places after parsing, and stops at its first error. So [`syntax`] has it cut the text
//! into slices, which know where they are, and the modules above it give those their meaning.

mod cards;
mod error;
mod fields;
mod inherit;
mod steps;
mod syntax;
mod syntax_errors;
mod values;
mod words;
mod write;

use std::borrow::Cow;

use annotate_snippets::Level;
pub use error::RuleError;
pub use inherit::Neighbours;
pub(super) use words::excerpt;

use crate::RuleSet;

/// The text of a rule file, and where it is from. Reading it from a disk is the caller's job.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleFile {
    origin: String,
    default_name: String,
    text: Cow<'static, str>,
    is_shipped: bool,
}

/// What a rule file says of itself, as far as that can be read even if it is broken.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heading {
    /// Its name.
    pub name: Option<String>,
    /// Its line about itself.
    pub about: Option<String>,
    /// Its base, as written.
    pub base: Option<String>,
    /// The sets that it takes cards from, as written.
    pub card_sources: Vec<String>,
}

macro_rules! shipped {
    ($($name:literal),+) => {
        &[$(($name, include_str!(concat!("../../../../../assets/rules/", $name, ".ron")))),+]
    };
}

const SHIPPED: &[(&str, &str)] = shipped!(
    "classic",
    "extreme",
    "extreme-short",
    "extreme-party",
    "quick",
    "blocks",
    "indian",
    "norwegian",
    "danish",
    "german",
    "parchis",
    "american",
    "two-dice",
    "teams",
    "mischief",
    "gold-rush"
);

/// The names that no file can have. It never grows: somebody's file may already have the name of a set that is shipped later.
const RESERVED: [&str; 8] = ["classic", "extreme", "extreme-short", "quick", "blocks", "indian", "norwegian", "danish"];

/// Before a shipped set's name, this finds the set even if a file has that name.
const SHIPPED_PREFIX: &str = "shipped:";

impl RuleFile {
    /// The newest version of the format. A file that names none is of version 1.
    pub const VERSION: u8 = 1;
    /// The most bases that a file can have above it.
    pub const MAX_BASES: usize = 16;
    /// The most times that loading a file follows a `base` or a `from`. Both branch, so their depth is no bound.
    pub const MAX_LOADS: usize = 64;

    /// A file with this `text`. Errors name its `origin`, which also tells it from other files.
    ///
    /// If the text gives no name, the rule set is called `default_name`; or as its base is, if that is empty.
    pub fn new(origin: impl Into<String>, default_name: &str, text: &str) -> Self {
        let letters = default_name.chars().filter(|letter| !letter.is_control());
        Self {
            origin: origin.into(),
            default_name: letters.take(super::Rules::MAX_NAME).collect(),
            text: text.trim_start_matches('\u{feff}').to_owned().into(),
            is_shipped: false,
        }
    }

    /// The shipped file of this name, in any letter case, or of this [`RuleFile::shipped_id`].
    pub fn shipped(name: &str) -> Option<Self> {
        let name = name.strip_prefix(SHIPPED_PREFIX).unwrap_or(name);
        let &(name, text) = SHIPPED.iter().find(|(shipped, _)| Self::same_name(shipped, name))?;
        Some(Self { origin: format!("<{name}>"), default_name: name.into(), text: text.into(), is_shipped: true })
    }

    /// Whether `name` means a shipped set even beside a file of that name. Other shipped sets give way to the file.
    pub fn is_reserved(name: &str) -> bool {
        RESERVED.iter().any(|reserved| Self::same_name(reserved, name))
    }

    /// What finds the shipped set with this `name`, whatever files there are.
    pub fn shipped_id(name: &str) -> String {
        if Self::is_reserved(name) { name.into() } else { format!("{SHIPPED_PREFIX}{name}") }
    }

    pub(super) fn shipped_names() -> impl Iterator<Item = &'static str> + Clone {
        SHIPPED.iter().map(|&(name, _)| name)
    }

    /// Whether two names of rule sets differ at most in letter case, or in how their accents are encoded.
    pub fn same_name(one: &str, other: &str) -> bool {
        words::folded(one).eq(words::folded(other))
    }

    /// Where it is from.
    pub fn origin(&self) -> &str {
        &self.origin
    }

    /// The text, comments and all.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// A warning for each option that the file sets in vain, laid out as [`RuleError::report`] does.
    /// `rules` are those that the file gave.
    pub fn warnings(&self, rules: &RuleSet) -> Vec<String> {
        let (fields, _) = syntax::document(&self.text);
        let idle = fields.into_iter().filter_map(|field| fields::idle_option(field, rules.rules()));
        idle.map(|fault| RuleError::in_file(self, [fault]).report_as(&Level::WARNING)).collect()
    }

    /// What the file says of itself.
    pub fn heading(&self) -> Heading {
        let (fields, _) = syntax::document(&self.text);
        let text = |key| {
            fields.iter().find(|field| field.key == key).and_then(|field| Some(values::translated(*field).ok()?.0))
        };
        let card_sources = fields::find(&fields, "cards").into_iter().flat_map(cards::source_fields);
        let card_sources = card_sources.filter_map(|from| values::text(from).ok()).collect();
        Heading { name: text("name"), about: text("about"), base: text("base"), card_sources }
    }
}
