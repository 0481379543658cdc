//! The plugins that play a game, tested with no window.

mod answers;
mod input;
mod lessons;
mod monkey;
mod referee;
mod rig;
mod settings;
