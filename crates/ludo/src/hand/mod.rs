//! The cards: the hand, the deck and the discard pile, and the card that waits for answers. It gets only
//! what the screen may show.

mod card;
mod fan;
mod flights;
mod piles;
mod spotlight;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub use card::{CARD, CardPose, SMALL_CARD, paint_card, paint_small_card};
pub use spotlight::make_room as make_room_for_cards;

use crate::{
    hud::is_at_table,
    referee::Sitting,
    schedule::{Frame, Paint},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<flights::Flights>().init_resource::<spotlight::Spotlight>();
    let has_cards = || {
        is_at_table.and_then(|sitting: Option<Res<Sitting>>| sitting.is_some_and(|sitting| sitting.rules().has_cards()))
    };
    app.add_systems(Update, (spotlight::follow, flights::follow).chain().run_if(has_cards()).in_set(Frame::Show));
    let layers = (piles::show, spotlight::show, fan::show, flights::show).chain();
    app.add_systems(EguiPrimaryContextPass, layers.run_if(has_cards()).in_set(Paint::Cards));
}
