//! Classic Ludo, Extreme Ludo and their variants, as Bevy plugins. It serves only the program `ludo`.
//! `docs/architecture.md` tells how the plugins fit together.

mod kit;
mod menus;
mod play;
mod system;
mod table;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use ludo_look::say;
use ludo_store::Folder;

use crate::system::{failure, flags::Flags, fonts, notices, speaker, storage, window};

/// Reads the command line, and runs the game until its window closes.
pub fn run() -> AppExit {
    let folder = Folder::of_user();
    let start = match Flags::read(&folder) {
        Ok(start) => start,
        Err(exit) => return exit,
    };
    App::new()
        .add_plugins((storage::Storage(folder), failure::plugin, window::plugin, play::plugin, start))
        .add_plugins((kit::plugin, table::plugin, play::launch::plugin, menus::plugin, notices::plugin))
        .add_plugins((fonts::plugin, speaker::plugin))
        .run()
}
