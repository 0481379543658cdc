//! With `RUST_LOG=ludo=debug`, logs what is on screen whenever it changes, so that a script can drive
//! the real window by waiting for a state and clicking on it.

use bevy::{log::tracing, prelude::*};
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::Gui;
use crate::{
    kit::schedule::{Overlay, Paint, Screen},
    play::input::{Choice, Question},
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, log.run_if(is_wanted).in_set(Paint::Finish));
}

#[derive(Clone, Default)]
struct Seen {
    things: Vec<String>,
    focus: Option<String>,
}

fn is_wanted() -> bool {
    tracing::enabled!(tracing::Level::DEBUG)
}

/// Notes something that can be clicked.
pub fn note(ctx: &egui::Context, rect: egui::Rect, name: impl FnOnce() -> String) {
    if is_wanted() && rect.is_positive() {
        let pixel = rect.center() * ctx.pixels_per_point();
        let line = format!("{}@{:.0},{:.0}", name().replace(['|', '\n'], " "), pixel.x, pixel.y);
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Seen>(egui::Id::NULL).things.push(line));
    }
}

/// Notes which control of a menu has the focus.
pub fn note_focus(ctx: &egui::Context, name: &str) {
    if is_wanted() {
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Seen>(egui::Id::NULL).focus = Some(name.into()));
    }
}

fn log(
    gui: Gui,
    (screen, overlay): (Res<State<Screen>>, Res<State<Overlay>>),
    (question, time): (Res<Question>, Res<Time<Real>>),
    mut last: Local<String>,
) {
    let mut seen = gui.ctx.data_mut(|data| data.remove_temp::<Seen>(egui::Id::NULL)).unwrap_or_default();
    seen.things.sort();
    let name = |choice: &Choice| format!("{:?}", choice.spot);
    let fields = [
        format!("{:?} {:?}", screen.get(), overlay.get()),
        format!("{:?}", question.topic()),
        (gui.listens() && question.listens(&time)).to_string(),
        seen.focus.or(question.focused().map(name)).unwrap_or_default(),
        question.choices().iter().map(name).collect::<Vec<_>>().join("|"),
        seen.things.join("|"),
    ];
    let state = fields.join(" || ");
    if state != *last {
        debug!("on screen: {state}");
        *last = state;
    }
}
