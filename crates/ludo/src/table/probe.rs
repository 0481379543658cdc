//! With `RUST_LOG=ludo=debug`, logs what is on screen whenever it changes, so that a script can drive
//! the real window by waiting for a state and clicking on it.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    kit::{
        gui::{Gui, probe},
        schedule::{AppState, Overlay, Paint},
    },
    play::input::{Choice, Question},
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, log.run_if(probe::is_wanted).in_set(Paint::Finish));
}

fn log(
    gui: Gui,
    screen: Res<State<AppState>>,
    overlay: Res<State<Overlay>>,
    question: Res<Question>,
    time: Res<Time<Real>>,
    mut last: Local<String>,
) {
    let mut noted = probe::take(&gui.ctx);
    noted.things.sort();
    let name = |choice: &Choice| format!("{:?}", choice.spot);
    let fields = [
        format!("{:?} {:?}", screen.get(), overlay.get()),
        format!("{:?}", question.topic()),
        (gui.listens() && question.listens(&time)).to_string(),
        noted.focus.or(question.focused().map(name)).unwrap_or_default(),
        question.choices().iter().map(name).collect::<Vec<_>>().join("|"),
        noted.things.join("|"),
    ];
    let state = fields.join(" || ");
    if state != *last {
        debug!("on screen: {state}");
        *last = state;
    }
}
