//! Lays a rival's board on the table: at its own games, and for those who have won it and bring it.

use bevy::prelude::*;

use super::campaign::Challenge;
use crate::{
    kit::{
        schedule::{AppState, FrameSet},
        settings::Settings,
        theme::RivalsBoard,
    },
    play::referee::CurrentSeen,
    system::storage::People,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, choose.in_set(FrameSet::Ask));
}

fn choose(
    screen: Res<State<AppState>>,
    seen: Option<Res<CurrentSeen>>,
    challenge: Res<Challenge>,
    settings: Res<Settings>,
    people: Res<People>,
    mut board: ResMut<RivalsBoard>,
) {
    let owner = match (seen, screen.get()) {
        (Some(seen), _) => seen.rival().or_else(|| people.board(&seen.seats)),
        (None, AppState::Campaign) => Some(challenge.rival),
        (None, AppState::Setup | AppState::Cup) => people.board(&settings.seats),
        (None, _) => None,
    };
    board.set_if_neq(RivalsBoard(owner));
}
