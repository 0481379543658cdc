//! All text that players read. It comes from the Fluent files in `assets/locales`.

mod advice;
mod awards;
mod cards;
mod creatures;
mod differences;
mod grades;
mod language;
mod lessons;
mod log;
mod message;
mod names;
mod occasions;
mod options;
#[cfg(test)]
mod outline;
mod prompt;
mod reasons;
mod rule_sets;
mod rules_page;
mod search;
mod seats;
mod step_parts;
mod steps;
mod story;
#[cfg(test)]
mod tests;
mod voice;

pub use awards::Award;
use fluent::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
pub use grades::Grade;
#[cfg(target_family = "wasm")]
pub use language::FETCHED_LANGUAGE;
pub use language::Language;
pub use lessons::LessonText;
pub use message::Message;
pub use names::plain;
pub use rules_page::{RuleParagraph, RuleSection};
pub use story::ColouredLine;

use crate::say;

/// The messages of one language. [`say!`] gives any of them, and the methods put the game into words.
pub struct Words {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    /// Reads the language's files, which are built in.
    pub fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // The marks that isolate arguments are for text that runs both ways, and the font has no glyph for them.
        bundle.set_use_isolating(false);
        for source in language.sources() {
            bundle
                .add_resource_overriding(FluentResource::try_new(source.into()).unwrap_or_else(|(partial, _)| partial));
        }
        Self { language, bundle }
    }

    /// The language that it speaks.
    pub const fn language(&self) -> Language {
        self.language
    }

    /// What [`say!`] calls. A translation that lacks the message, which a test rules out, gives its id.
    #[doc(hidden)]
    pub fn format<const N: usize>(&self, message: Message, arguments: [(&str, FluentValue); N]) -> String {
        self.format_as(None, message, arguments)
    }

    /// The message's attribute `form` if it has that, and else the message itself.
    fn format_as<const N: usize>(
        &self,
        form: Option<&str>,
        message: Message,
        arguments: [(&str, FluentValue); N],
    ) -> String {
        let pattern = self.bundle.get_message(message.id()).and_then(|message| {
            form.and_then(|form| message.get_attribute(form)).map(|form| form.value()).or(message.value())
        });
        let Some(pattern) = pattern else { return message.id().into() };
        self.bundle.format_pattern(pattern, Some(&FluentArgs::from_iter(arguments)), &mut Vec::new()).into()
    }

    /// `items` as in "Red, Green and Blue".
    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        let mut items: Vec<_> = items.into_iter().collect();
        match items.pop() {
            Some(last) if !items.is_empty() => say!(self, "list-and", first = items.join(", "), last = last),
            last => last.unwrap_or_default(),
        }
    }

    /// `text`, which may be written for the middle of a sentence, with a capital first letter.
    pub fn capitalised(&self, text: &str) -> String {
        let mut letters = text.chars();
        let first = match (self.language, letters.next()) {
            (Language::Turkish, Some('i')) => "İ".into(),
            (_, first) => String::from_iter(first.into_iter().flat_map(char::to_uppercase)),
        };
        first + letters.as_str()
    }

    /// A share from 0 to 1 in whole per cent.
    pub fn percent(&self, share: f32) -> String {
        say!(self, "percent", number = (share * 100.0).round() as i32)
    }
}
