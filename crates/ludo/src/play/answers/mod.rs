//! Secret hands on one screen. Nobody is asked whether they answer, since that would tell who can:
//! people interrupt, and all timing depends only on what everybody at the screen may know.

mod peek;
mod stakes;
mod window;

use bevy::prelude::*;
use ludo_rules::Colour;
pub use peek::{Peek, PeekRequest};
pub use window::{AnswerWindow, Asked, Length, Reply};

pub fn plugin(app: &mut App) {
    app.add_message::<Buzzed>().add_plugins((peek::plugin, window::plugin));
}

/// A human has pressed their buzzer.
#[derive(Message, Clone, Copy, Debug)]
pub struct Buzzed(pub Colour);
