//! Pictures as sprites and as egui's textures. Each is drawn for the pixels that it covers, so it is crisp at any size.

mod sprites;
mod store;
mod tabletop;
mod textures;

use bevy::{prelude::*, window::WindowResized};
pub use ludo_look::art::{BoardLook, Picture};
pub use sprites::{Drawn, SizeUnit};
pub use tabletop::BoardOnShow;
pub use textures::texture;

use crate::kit::{schedule::FrameSet, wake::Awake};

/// While a window is dragged to a new size, the old pictures are stretched until it has been still for this long.
const RESIZE_QUIET_SECONDS: f64 = 0.2;

pub fn plugin(app: &mut App) {
    app.init_resource::<Resizing>().add_plugins((sprites::plugin, tabletop::plugin));
    app.add_systems(Update, watch_size.before(FrameSet::Show));
}

/// Whether the window's size has just changed.
#[derive(Resource, Default)]
struct Resizing(bool);

fn watch_size(
    mut resized: MessageReader<WindowResized>,
    time: Res<Time<Real>>,
    mut resizing: ResMut<Resizing>,
    mut awake: ResMut<Awake>,
    mut until: Local<f64>,
) {
    if resized.read().count() > 0 {
        *until = time.elapsed_secs_f64() + RESIZE_QUIET_SECONDS;
    }
    resizing.0 = time.elapsed_secs_f64() < *until;
    if resizing.0 {
        awake.keep_for(RESIZE_QUIET_SECONDS as f32);
    }
}
