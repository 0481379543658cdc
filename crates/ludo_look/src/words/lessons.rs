//! The words of the lessons.

use super::{Message, Words};
use crate::message;

/// What one lesson of `assets/lessons.ron` says.
#[derive(Debug)]
pub struct LessonText {
    id: &'static str,
    title: Message,
    notes: &'static [Message],
    moral: Message,
}

impl LessonText {
    /// Those of `lessons.ftl`, as the build script found them.
    pub const ALL: &[Self] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

    /// The words of the lesson with this id.
    pub fn of(id: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|text| text.id == id)
    }

    /// Its name in the list.
    pub fn title(&self, words: &Words) -> String {
        words.format(self.title, [])
    }

    /// How many of the learner's steps have a note.
    pub const fn notes(&self) -> usize {
        self.notes.len()
    }

    /// The note for the learner's step with this index, or after the last of them what was learnt.
    pub fn note(&self, words: &Words, index: usize) -> String {
        words.format(*self.notes.get(index).unwrap_or(&self.moral), [])
    }

    #[cfg(test)]
    pub(super) fn ids(&self) -> impl Iterator<Item = &'static str> {
        self.notes.iter().chain([&self.title, &self.moral]).map(|message| message.id())
    }
}
