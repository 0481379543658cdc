//! Every word and picture of the game.
//!
//! It knows neither Bevy nor egui, so that a server can tell and draw a game as the window does.

pub mod art;
pub mod geometry;
pub mod lens;
pub mod mod_art;
pub mod palette;
pub mod theme;
mod words;

#[cfg(target_family = "wasm")]
pub use words::FETCHED_LANGUAGE;
pub use words::{Award, ColouredLine, Grade, Language, LessonText, Message, RuleParagraph, RuleSection, Words, plain};
