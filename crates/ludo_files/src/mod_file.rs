//! The single files of a mod.

use std::{fmt::Display, io::ErrorKind};

use ludo_rules::{RuleError, RuleFile};

use crate::{file_name::rule_file_stem, ron_text::with_plain_spaces, text::TextError};

/// The most bytes in a rule file or a theme.
pub const MAX_RULE_FILE_BYTES: u64 = 1 << 20;
/// The most bytes in a picture.
pub const MAX_PICTURE_BYTES: u64 = 32 << 20;

/// The rule file `name` that has this `text`, or the reason why it has none. Errors call it `origin`.
pub fn rule_file(origin: &str, name: &str, text: Result<String, TextError>) -> Result<RuleFile, RuleError> {
    let text = text.map_err(|error| {
        let help = match &error {
            TextError::Io(error) if error.kind() == ErrorKind::NotFound => "check the spelling of the path",
            TextError::Io(_) => "check that you may read it, and that no other program holds it",
            TextError::NotAFile => "name a file that ends in .ron",
            TextError::TooLarge(_) => "a rule file needs only a few lines; is this the right file?",
            TextError::Encoding { .. } => TextError::SAVE_AS_UTF8,
        };
        RuleError::new(Some(origin), error.to_string(), help)
    })?;
    Ok(RuleFile::new(origin, rule_file_stem(name).unwrap_or(name), &with_plain_spaces(&text)))
}

/// Tells why the trained computer in the file `name` is not used.
pub fn unused_training(name: &str, reason: &dyn Display) -> RuleError {
    RuleError::new(Some(name), format!("this trained computer is not used: {reason}"), "train it again, or delete it")
}
