//! Choosing a rule set, and making one's own.

mod boards;
mod chosen;
mod deck;
mod drafts;
mod editing;
mod editor;
mod finder;
mod lab;
mod list;
mod options;
mod packs;
mod picture;
mod squares;
mod step_lists;
mod steps;
mod tabs;
mod training;
mod workshop;

use bevy::prelude::*;
pub use chosen::{Chosen, opening_board};
pub use editor::EditHouseRules;
pub use packs::Offered;
pub use workshop::Workbench;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        chosen::plugin,
        list::plugin,
        editing::plugin,
        editor::plugin,
        finder::plugin,
        packs::plugin,
        training::plugin,
        workshop::plugin,
    ));
}
