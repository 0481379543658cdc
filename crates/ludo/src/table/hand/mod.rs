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

use crate::{
    kit::schedule::{Frame, Paint, Panel},
    play::{launch::is_at_table, referee::Seen},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<flights::Flights>().init_resource::<spotlight::Spotlight>();
    app.add_systems(Update, (spotlight::follow, flights::follow).chain().run_if(has_cards).in_set(Frame::Show));
    let layers = (piles::show, spotlight::show, fan::show, flights::show).chain().in_set(Paint::Cards);
    let painters = (spotlight::make_room.in_set(Panel::Spotlight), layers);
    app.add_systems(EguiPrimaryContextPass, painters.run_if(is_at_table.and_then(has_cards)));
}

fn has_cards(seen: Option<Res<Seen>>) -> bool {
    seen.is_some_and(|seen| seen.rules.has_cards())
}
