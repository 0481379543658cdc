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

/// A dialog is measured, placed and brought to the top in so many passes.
const PASSES_TO_SETTLE: u32 = 3;

pub fn plugin(app: &mut App) {
    let systems = (note_board.run_if(in_state(AppState::Table)), log, log_pointer).chain();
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

/// Input comes in order. So a script that reads where it has put the pointer knows that all its earlier input has
/// been handled, and that the screen has been logged since.
fn log_pointer(gui: Gui, mut last: Local<Option<egui::Pos2>>, mut passes: Local<u32>) {
    let pointer = gui.ctx.pointer_latest_pos().map(|point| (point * gui.ctx.pixels_per_point()).round());
    *passes = if std::mem::replace(&mut *last, pointer) == pointer { passes.saturating_add(1) } else { 1 };
    if let Some(pixel) = pointer.filter(|_| *passes == PASSES_TO_SETTLE) {
        debug!("pointer stays at {:.0} {:.0}", pixel.x, pixel.y);
    }
}
