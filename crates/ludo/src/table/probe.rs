//! With `RUST_LOG=ludo=debug`, logs what is on screen whenever it changes, so that a script can drive
//! the real window by waiting for a state and clicking on it.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use ludo_scene::Choice;

use super::scene::{CurrentScene, point_on_screen, rect_on_screen};
use crate::{
    kit::{
        gui::{Gui, probe},
        schedule::{AppState, Overlay, Paint},
    },
    play::input::{Selection, Spot},
};

pub fn plugin(app: &mut App) {
    let systems = (note_board.run_if(in_state(AppState::Table)), log).chain();
    app.add_systems(EguiPrimaryContextPass, systems.run_if(probe::is_wanted).in_set(Paint::Finish));
}

/// A pawn is noted by its head, since another may stand in front of the rest.
fn note_board(gui: Gui, scene: Res<CurrentScene>) {
    for pawn in &scene.pawns {
        let head = point_on_screen(&gui.layout, pawn.head(&scene.framing));
        probe::note(&gui.ctx, egui::Rect::from_center_size(head, egui::Vec2::ONE), || format!("{:?}", pawn.spot()));
    }
    for (spot, bounds) in scene.pickable().filter(|(spot, _)| matches!(spot, Spot::Square(..))) {
        probe::note(&gui.ctx, rect_on_screen(&gui.layout, bounds), || format!("{spot:?}"));
    }
}

fn log(
    gui: Gui,
    screen: Res<State<AppState>>,
    overlay: Res<State<Overlay>>,
    selection: Res<Selection>,
    time: Res<Time<Real>>,
    mut last: Local<String>,
) {
    let mut noted = probe::take(&gui.ctx);
    noted.things.sort();
    let name = |choice: &Choice| format!("{:?}", choice.spot);
    let fields = [
        format!("{:?} {:?}", screen.get(), overlay.get()),
        format!("{:?}", selection.topic()),
        (gui.listens() && selection.listens(&time)).to_string(),
        noted.focus.or(selection.focused().map(name)).unwrap_or_default(),
        selection.choices().iter().map(name).collect::<Vec<_>>().join("|"),
        noted.things.join("|"),
    ];
    let state = fields.join(" || ");
    if state != *last {
        debug!("on screen: {state}");
        *last = state;
    }
}
