//! When nothing moves, no frames run until something happens. The rest of the game asks for frames through `kit::wake`.

use std::{
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use bevy::{
    input::gamepad::GamepadEvent,
    prelude::*,
    render::{Render, RenderApp, RenderSystems, render_resource::PipelineCache},
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

use crate::kit::{
    schedule::{AppState, Overlay},
    wake::{Awake, SETTLING, Waker},
};

/// A slow frame counts as no more than this, since what settles needs frames as well as time.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

pub fn plugin(app: &mut App) {
    let waker = Waker::from_world(app.world_mut());
    let mode = UpdateMode::reactive_low_power(Duration::MAX);
    app.insert_resource(WinitSettings { focused_mode: mode, unfocused_mode: mode });
    app.insert_resource(Alarm::new(waker.clone())).insert_resource(waker.clone()).init_resource::<Idleness>();
    app.add_systems(Last, (wake_on_input, rest_or_run).chain());
    let before_egui = drop_repeated_modifiers.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass);
    app.add_systems(PreUpdate, before_egui);
    app.sub_app_mut(RenderApp)
        .insert_resource(waker.clone())
        .add_systems(Render, wait_for_shaders.in_set(RenderSystems::Cleanup));
    thread::spawn(move || wake_for_gamepads(&waker));
}

#[derive(Resource, Default)]
pub struct Idleness {
    /// Whether the last frame asked for no other.
    pub is_resting: bool,
    awake_for: Duration,
}

/// Wakes the window after the wait that it was last sent.
#[derive(Resource)]
struct Alarm(Sender<Duration>);

impl Alarm {
    fn new(waker: Waker) -> Self {
        let (sender, waits) = mpsc::channel();
        thread::spawn(move || {
            let mut wait = Duration::MAX;
            loop {
                wait = match waits.recv_timeout(wait) {
                    Ok(next) => next,
                    Err(RecvTimeoutError::Timeout) => {
                        waker.wake();
                        Duration::MAX
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                };
            }
        });
        Self(sender)
    }
}

/// A gamepad does not wake the window, and Bevy reads gamepads only during a frame. So this thread listens too, and
/// wakes the window at any gamepad event.
fn wake_for_gamepads(waker: &Waker) {
    let Ok(mut pads) = gilrs::GilrsBuilder::new().with_force_feedback(false).build() else { return };
    loop {
        if pads.next_event_blocking(None).is_some() {
            waker.wake();
        }
    }
}

/// A sprite whose shader is still compiling is left out of the frame, so keep drawing until all shaders are ready.
fn wait_for_shaders(pipelines: Res<PipelineCache>, waker: Res<Waker>) {
    if pipelines.waiting_pipelines().next().is_some() {
        waker.wake();
    }
}

/// bevy_egui reports the modifier keys in every frame, and egui asks for another frame after any event.
fn drop_repeated_modifiers(mut input: Single<&mut EguiInput>, mut known: Local<egui::Modifiers>) {
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(modifiers) => std::mem::replace(&mut *known, modifiers) != modifiers,
        _ => true,
    });
}

fn wake_on_input(
    mut events: MessageReader<WindowEvent>,
    mut pad_events: MessageReader<GamepadEvent>,
    screen: Res<State<AppState>>,
    overlay: Res<State<Overlay>>,
    waker: Res<Waker>,
    mut awake: ResMut<Awake>,
) {
    let has_input = events.read().count() + pad_events.read().count() > 0;
    if waker.take_woken() || has_input || screen.is_changed() || overlay.is_changed() {
        awake.keep_for(SETTLING);
    }
}

fn rest_or_run(
    mut awake: ResMut<Awake>,
    mut rest: ResMut<Idleness>,
    alarm: Res<Alarm>,
    time: Res<Time<Real>>,
    mut redraws: ResMut<Messages<RequestRedraw>>,
) {
    let asked = awake.take_run();
    rest.awake_for = rest.awake_for.saturating_sub(time.delta().min(LONGEST_FRAME)).max(asked.unwrap_or_default());
    if asked.is_some() || !rest.awake_for.is_zero() {
        redraws.write(RequestRedraw);
    }
    let wait = awake.take_alarm();
    let is_resting = redraws.is_empty();
    if is_resting {
        _ = alarm.0.send(wait.unwrap_or(Duration::MAX));
    }
    if std::mem::replace(&mut rest.is_resting, is_resting) != is_resting {
        debug!("resting: {is_resting}");
    }
}
