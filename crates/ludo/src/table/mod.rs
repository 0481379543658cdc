//! What shows the game: board, die, hands, prompts, coach and sound.

pub mod audio;
pub mod board;
pub mod card;
pub mod coach;
pub mod die;
mod hand;
mod middle;
mod mod_art;
pub mod paint;
pub mod pointer;
mod probe;
mod prompt;
mod scene;
mod seats;
mod tools;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        audio::plugin,
        board::plugin,
        die::plugin,
        seats::plugin,
        prompt::plugin,
        tools::plugin,
        middle::plugin,
        hand::plugin,
        coach::plugin,
    ));
    app.add_plugins((scene::plugin, mod_art::plugin, pointer::plugin, probe::plugin));
}
