//! Classic Ludo, Extreme Ludo and their variants. `docs/architecture.md` tells how the plugins fit together.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod ai;
mod answers;
mod art;
mod audio;
mod board;
mod coach;
mod dice;
mod flags;
mod gui;
mod hand;
mod hud;
mod input;
mod launch;
mod layout;
mod lessons;
mod notices;
mod referee;
mod schedule;
mod screens;
mod settings;
mod stage;
mod storage;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod window;

use bevy::prelude::*;
use clap::Parser;
use ludo_store::Folder;

fn main() -> AppExit {
    let folder = Folder::of_user();
    let start = match flags::Flags::parse().resolve(&folder) {
        Ok(start) => start,
        Err(error) => window::fail(&error, 2),
    };
    App::new()
        .add_plugins((storage::Storage(folder), window::plugin, rules_plugins, start))
        .add_plugins((theme::plugin, text::plugin, layout::plugin, art::plugin, gui::plugin, audio::plugin))
        .add_plugins((board::plugin, dice::cube::plugin, hud::plugin, hand::plugin, coach::plugin))
        .add_plugins((launch::plugin, screens::plugin, lessons::plugin, notices::plugin))
        .run()
}

/// The plugins that play a game, and need no window.
fn rules_plugins(app: &mut App) {
    app.init_resource::<settings::SpeedOverride>();
    app.add_plugins((
        schedule::plugin,
        referee::plugin,
        stage::plugin,
        dice::plugin,
        ai::plugin,
        answers::plugin,
        input::plugin,
    ));
}
