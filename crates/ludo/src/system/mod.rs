//! The machine around the game: its window, its sound device, its files and what is said about them.

pub mod document;
pub mod failure;
pub mod flags;
pub mod fonts;
pub mod keep_awake;
pub mod notices;
pub mod speaker;
pub mod storage;
pub mod window;
