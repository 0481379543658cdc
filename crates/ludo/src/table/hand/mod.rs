//! The cards around the board: the hand in front of the screen, the deck, the discard pile, and those on their way.

mod fan;
mod flights;
mod flying;
mod piles;
mod spread;
mod tip;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::middle::FollowChain;
use crate::{
    kit::schedule::{FrameSet, Paint},
    play::{launch::is_at_table, referee::CurrentSeen},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<flights::Flights>();
    app.add_systems(Update, flights::follow.run_if(has_cards).after(FollowChain).in_set(FrameSet::Show));
    let painters = (piles::show.in_set(Paint::Panels), (fan::show, flying::show).chain().in_set(Paint::Cards));
    app.add_systems(EguiPrimaryContextPass, painters.run_if(is_at_table.and_then(has_cards)));
}

fn has_cards(seen: Option<Res<CurrentSeen>>) -> bool {
    seen.is_some_and(|seen| seen.rules.has_cards())
}
