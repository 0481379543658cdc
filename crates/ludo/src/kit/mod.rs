//! What every layer draws with: the schedule, settings, theme, layout, widgets, art and text.

pub mod art;
pub mod background_task;
pub mod gui;
pub mod keys;
pub mod layout;
pub mod schedule;
pub mod settings;
pub mod text;
pub mod theme;
pub mod wake;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((theme::plugin, text::plugin, layout::plugin, art::plugin, gui::plugin));
}
