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
use ludo_store::{Folder, convert_to_utf8};

use crate::system::{failure, flags::Flags, fonts, keep_awake, notices, speaker, storage, window};

/// Reads the command line, and runs the game until its window closes.
pub fn run() -> AppExit {
    let folder = Folder::of_user();
    // A file that cannot be converted is reported when it is read.
    let convert = {
        let folder = folder.clone();
        move || _ = convert_to_utf8(&folder)
    };
    // The flags may name a file that needs it. An empty folder is only marked, and not before the window has opened.
    if folder.path().read_dir().is_ok_and(|mut files| files.next().is_some()) {
        convert();
    }
    let start = match Flags::read(&folder) {
        Ok(start) => start,
        Err(exit) => return exit,
    };
    App::new()
        .add_plugins((storage::StoragePlugin(folder), failure::plugin, window::plugin, play::plugin, start))
        .add_plugins((kit::plugin, table::plugin, play::launch::plugin, menus::plugin, notices::plugin))
        .add_plugins((fonts::plugin, speaker::plugin, keep_awake::plugin))
        .add_systems(Startup, convert)
        .run()
}
