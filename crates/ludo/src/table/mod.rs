//! What shows the game: board, die, hands, prompts, coach and sound.

pub mod audio;
pub mod board;
pub mod coach;
pub mod die;
pub mod hand;
pub mod hud;
pub mod pointer;
mod probe;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((audio::plugin, board::plugin, die::plugin, hud::plugin, hand::plugin, coach::plugin));
    app.add_plugins((pointer::plugin, probe::plugin));
}
