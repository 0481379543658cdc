//! When nothing moves, the game stops redrawing until something happens.

use std::time::Duration;

use bevy::{
    camera::CameraUpdateSystems,
    input::gamepad::GamepadEvent,
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::{EguiInput, EguiPostUpdateSet, EguiPreUpdateSet, egui};

use crate::{
    kit::schedule::{Overlay, Screen},
    play::{
        answers::Length,
        input::{Question, Topic},
        referee::{Jumped, Sitting},
        stage::{Cue, Stage},
    },
};

/// How often a resting game still looks for changed rule files.
const RESTING_FRAME: Duration = Duration::from_secs(3);
/// Gamepads wake no window, so they must be polled.
const RESTING_FRAME_WITH_PAD: Duration = Duration::from_millis(100);
/// How long after the last stir pieces may still be easing into place, or sparks falling.
const SETTLING: f64 = 0.7;
const AFTER_A_CUE: f64 = 1.6;

pub fn plugin(app: &mut App) {
    // The camera must be on before Bevy works out what it sees.
    app.add_systems(PostUpdate, rest_or_run.before(CameraUpdateSystems).before(EguiPostUpdateSet::EndPass));
    let before_egui = drop_repeated_modifiers.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass);
    app.add_systems(PreUpdate, before_egui);
}

/// bevy_egui reports the modifier keys in every frame, and egui asks for another frame after any event.
fn drop_repeated_modifiers(mut input: Single<&mut EguiInput>, mut known: Local<egui::Modifiers>) {
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(modifiers) => std::mem::replace(&mut *known, modifiers) != modifiers,
        _ => true,
    });
}

fn rest_or_run(
    (mut events, mut cues, mut jumped): (MessageReader<WindowEvent>, MessageReader<Cue>, MessageReader<Jumped>),
    (sitting, stage, question): (Option<Res<Sitting>>, Res<Stage>, Res<Question>),
    (screen, overlay, pads): (Res<State<Screen>>, Res<State<Overlay>>, Query<(), With<Gamepad>>),
    (real, clock, windows): (Res<Time<Real>>, Res<Time<Virtual>>, Query<&Window>),
    (mut winit, mut redraws): (ResMut<WinitSettings>, ResMut<Messages<RequestRedraw>>),
    (mut camera, mut pad_events): (Single<&mut Camera>, MessageReader<GamepadEvent>),
    (mut awake_until, mut drawn_at): (Local<f64>, Local<f64>),
) {
    let now = real.elapsed_secs_f64();
    let waits_for_human = match question.topic() {
        Topic::Nothing => false,
        // Its time stands still while the game has lost focus.
        Topic::Window(Length::Move(_) | Length::Ring(_)) => windows.iter().any(|window| !window.focused),
        _ => true,
    };
    let is_playing = sitting
        .is_some_and(|sitting| !clock.is_paused() && (!stage.is_idle() || (sitting.is_live() && !waits_for_human)));
    if is_playing
        || events.read().count() + pad_events.read().count() + jumped.read().count() > 0
        || screen.is_changed()
        || overlay.is_changed()
    {
        *awake_until = awake_until.max(now + SETTLING);
    }
    for cue in cues.read() {
        *awake_until = awake_until.max(now + f64::from(cue.seconds) + AFTER_A_CUE);
    }
    let mode = UpdateMode::reactive_low_power(if pads.is_empty() { RESTING_FRAME } else { RESTING_FRAME_WITH_PAD });
    if winit.focused_mode != mode {
        *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    }
    if now < *awake_until {
        redraws.write(RequestRedraw);
    }
    // A frame that only polls the pads is not drawn.
    camera.is_active = pads.is_empty() || !redraws.is_empty() || now > *drawn_at + RESTING_FRAME.as_secs_f64();
    if camera.is_active {
        *drawn_at = now;
    }
}
