//! With `RUST_LOG=ludo=debug`, logs what is on screen whenever it changes, so that a script can drive
//! the real window by waiting for a state and clicking on it.

use bevy::{log::tracing, prelude::*};
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::Gui;
use crate::{
    input::Question,
    schedule::{Overlay, Paint, Screen},
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, log.run_if(is_wanted).in_set(Paint::Finish));
}

#[derive(Clone, Default)]
struct Seen(Vec<String>);

fn is_wanted() -> bool {
    tracing::enabled!(tracing::Level::DEBUG)
}

/// Notes something that can be clicked.
pub fn note(ctx: &egui::Context, rect: egui::Rect, name: impl FnOnce() -> String) {
    if is_wanted() && rect.is_positive() {
        let pixel = rect.center() * ctx.pixels_per_point();
        let line = format!("{}@{:.0},{:.0}", name().replace(['|', '\n'], " "), pixel.x, pixel.y);
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Seen>(egui::Id::NULL).0.push(line));
    }
}

fn log(
    gui: Gui,
    screen: Res<State<Screen>>,
    overlay: Res<State<Overlay>>,
    question: Res<Question>,
    mut last: Local<String>,
) {
    let mut seen = gui.ctx.data_mut(|data| data.remove_temp::<Seen>(egui::Id::NULL)).unwrap_or_default().0;
    seen.sort();
    let choices: Vec<_> = question.choices().iter().map(|choice| format!("{:?}", choice.spot)).collect();
    let (screen, overlay, topic, focus) =
        (screen.get(), overlay.get(), question.topic(), question.focused().map(|choice| choice.spot));
    let state =
        format!("{screen:?} {overlay:?} {topic:?} focus {focus:?} || {} || {}", choices.join(" | "), seen.join(" | "));
    if state != *last {
        debug!("on screen: {state}");
        *last = state;
    }
}
