//! Every screen but the table, and the menus over it.

mod campaign;
mod confetti;
mod crowning;
mod cup;
mod curtain;
mod demo;
mod endings;
mod evening;
mod intro;
mod join;
mod lengths;
pub mod lessons;
mod open;
mod pause;
mod phones;
mod pictures;
mod podium;
mod profiles;
mod restart;
mod result;
mod rules_page;
mod saves;
mod seating;
mod seats;
mod settings;
mod setup;
mod start;
mod statistics;
mod title;
mod unfinished;
mod variants;
mod warning;
mod welcome;
mod won_boards;

use bevy::prelude::*;
pub use variants::Chosen;

pub fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, demo::plugin, setup::plugin, variants::plugin, saves::plugin, statistics::plugin));
    app.add_plugins((
        open::plugin,
        restart::plugin,
        pause::plugin,
        endings::plugin,
        result::plugin,
        rules_page::plugin,
        settings::plugin,
    ));
    app.add_plugins((
        lessons::plugin,
        crowning::plugin,
        evening::plugin,
        warning::plugin,
        phones::plugin,
        join::plugin,
    ));
    app.add_plugins((welcome::plugin, cup::plugin, campaign::plugin, intro::plugin, won_boards::plugin));
}
