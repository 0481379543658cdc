//! The panels beside the board: who plays, what the game waits for, and what happened.

mod banners;
mod log;
mod plates;
mod prompt;
mod replay;
mod tips;
mod toolbar;
mod turn;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    kit::schedule::{Frame, Paint, Panel},
    play::{launch::is_at_table, referee::Seen},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<replay::Playback>();
    app.add_systems(Update, replay::play_on.run_if(resource_exists::<Seen>).in_set(Frame::Show));
    let panels = (
        (plates::show, turn::show, replay::show, toolbar::show).chain().in_set(Panel::Controls),
        (log::show, banners::show).chain().in_set(Panel::Log),
        tips::show.after(Paint::Cards).before(Paint::Menus),
    );
    app.add_systems(EguiPrimaryContextPass, panels.run_if(is_at_table));
}
