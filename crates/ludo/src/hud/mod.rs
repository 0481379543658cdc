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
use bevy_egui::{EguiPrimaryContextPass, egui};

use crate::{
    referee::Sitting,
    schedule::{Frame, Paint, Screen},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<log::Log>().init_resource::<Column>().init_resource::<replay::Playback>();
    app.add_systems(Update, (log::follow, replay::play_on).run_if(is_at_table).in_set(Frame::Show));
    let panels = (
        plates::show,
        turn::show,
        replay::show,
        toolbar::show,
        crate::lessons::show_note,
        crate::hand::make_room_for_cards,
        log::show,
        banners::show,
    )
        .chain();
    app.add_systems(EguiPrimaryContextPass, panels.run_if(is_at_table).in_set(Paint::Panels));
    app.add_systems(EguiPrimaryContextPass, tips::show.run_if(is_at_table).after(Paint::Cards).before(Paint::Menus));
}

/// What is left of the right-hand column in this pass, as panels take their part from its top and bottom.
#[derive(Resource, Deref, DerefMut)]
pub struct Column(egui::Rect);

impl Default for Column {
    fn default() -> Self {
        Self(egui::Rect::ZERO)
    }
}

/// A run condition.
pub fn is_at_table(screen: Res<State<Screen>>, sitting: Option<Res<Sitting>>) -> bool {
    *screen.get() == Screen::Table && sitting.is_some()
}
