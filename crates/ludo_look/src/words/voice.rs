//! A screen that has one player says "you" of them, in every sentence.

use fluent::FluentValue;
use ludo_rules::Colour;

use super::{Message, Words};

/// [`say!`](crate::say) takes this in place of [`Words`], and gives the form of a message that suits its reader.
pub(super) struct Voice<'a> {
    words: &'a Words,
    /// The message's attribute, unless the reader has no part in it.
    form: Option<&'static str>,
}

impl Voice<'_> {
    pub fn format<const N: usize>(&self, message: Message, arguments: [(&str, FluentValue); N]) -> String {
        self.words.format_as(self.form, message, arguments)
    }
}

impl Words {
    /// For the reader `me`, a message whose `$name` is `subject`.
    pub(super) fn of(&self, me: Option<Colour>, subject: Colour) -> Voice<'_> {
        self.between(me, subject, subject)
    }

    /// The same, where it also names `other`.
    pub(super) fn between(&self, me: Option<Colour>, subject: Colour, other: Colour) -> Voice<'_> {
        let form = if me == Some(subject) {
            Some("you")
        } else if me == Some(other) {
            Some("to-you")
        } else {
            None
        };
        Voice { words: self, form }
    }
}
