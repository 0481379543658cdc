//! Classic Ludo, Extreme Ludo and their variants. `docs/architecture.md` tells how the plugins fit together.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod kit;
mod menus;
mod play;
mod system;
mod table;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use clap::Parser;
use ludo_look::say;
use ludo_store::Folder;

use crate::system::{flags, notices, storage, window};

fn main() -> AppExit {
    let folder = Folder::of_user();
    let start = match flags::Flags::parse().resolve(&folder) {
        Ok(start) => start,
        Err(error) => window::fail(&error, 2),
    };
    App::new()
        .add_plugins((storage::Storage(folder), window::plugin, play::plugin, start))
        .add_plugins((kit::plugin, table::plugin, play::launch::plugin, menus::plugin, notices::plugin))
        .run()
}
