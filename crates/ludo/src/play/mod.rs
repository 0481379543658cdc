//! Playing a game. All of it runs in tests with no window.

mod ai;
mod dice;
pub mod input;
pub mod launch;
pub mod lesson;
pub mod referee;
pub mod stage;

use bevy::prelude::*;

use crate::{
    kit::{keys, schedule, settings::SpeedOverride, wake},
    system::storage::SaveRequest,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<SpeedOverride>().add_message::<SaveRequest>();
    app.add_plugins((schedule::plugin, wake::plugin, keys::plugin));
    app.add_plugins((referee::plugin, stage::plugin, dice::plugin, ai::plugin, input::plugin));
}
