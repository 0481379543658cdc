//! The icon in the title bar on Windows and X11. Elsewhere it comes from the package.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated, winit::WINIT_WINDOWS};
use winit::window::Icon;

use crate::kit::{art::Picture, theme::CurrentPalette};

const SIDE: u32 = 128;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

fn set_icon(palette: Res<CurrentPalette>, _main_thread: NonSendMarker) {
    let icon =
        Icon::from_rgba(Picture::File("icon").pixels(&palette, UVec2::splat(SIDE)).straight_alpha(), SIDE, SIDE).ok();
    WINIT_WINDOWS.with_borrow(|open| open.windows.values().for_each(|window| window.set_window_icon(icon.clone())));
}
