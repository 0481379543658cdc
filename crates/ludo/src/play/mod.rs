//! Playing a game. All of it runs in tests with no window.

pub mod ai;
pub mod answers;
mod awake;
pub mod dice;
pub mod input;
pub mod launch;
pub mod referee;
pub mod stage;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<crate::kit::settings::SpeedOverride>();
    app.add_plugins((
        crate::kit::schedule::plugin,
        crate::kit::wake::plugin,
        crate::kit::keys::plugin,
        referee::plugin,
        stage::plugin,
        dice::plugin,
        ai::plugin,
        answers::plugin,
        input::plugin,
        awake::plugin,
    ));
}
