//! The window, Bevy's own plugins, and what is said when there can be no window.

mod icon;
mod rest;
mod stopwatch;

use std::{
    panic,
    sync::atomic::{AtomicBool, Ordering},
};

use bevy::{
    diagnostic::FrameCount,
    ecs::schedule::SingleThreadedExecutor,
    log::{Level, LogPlugin},
    prelude::*,
    window::{MonitorSelection, PrimaryWindow, WindowMode, WindowResizeConstraints},
};

use crate::{
    kit::{
        layout::{SMALLEST_WINDOW, USUAL_WINDOW},
        settings::Settings,
        text::Words,
    },
    say,
};

static HAS_DRAWN: AtomicBool = AtomicBool::new(false);

pub fn plugin(app: &mut App) {
    explain_failure_to_start(Words::for_settings(app.world().resource::<Settings>()));
    let window = Window {
        title: "Ludo".into(),
        name: Some("ludo".into()),
        resolution: USUAL_WINDOW.as_uvec2().into(),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST_WINDOW.x,
            min_height: SMALLEST_WINDOW.y,
            ..default()
        },
        ..default()
    };
    // The libraries' warnings about drivers and devices are nothing that a player can act on.
    let log = LogPlugin { level: Level::ERROR, filter: "ludo=warn,wgpu_hal=off".into(), ..default() };
    app.add_plugins((
        DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }).set(log),
        icon::plugin,
        rest::plugin,
        stopwatch::plugin,
    ));
    app.add_systems(Startup, run_systems_in_turn).add_systems(Update, (note_first_frames, follow_settings));
}

/// Says what is wrong, and exits with `code`.
pub fn fail(message: &str, code: i32) -> ! {
    eprintln!("{}", message.trim_end());
    // A released game has no console on Windows.
    if cfg!(all(windows, not(debug_assertions))) {
        rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title("Ludo").set_description(message).show();
    }
    std::process::exit(code)
}

/// Bevy panics when it finds no display or no graphics, and offers no way to ask first.
fn explain_failure_to_start(words: Words) {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let cause = info.payload_as_str().unwrap_or_default();
        let is_ours = info.location().is_some_and(|location| location.file().starts_with("crates"));
        if HAS_DRAWN.load(Ordering::Relaxed) || is_ours {
            usual(info);
        } else if cause.contains("event loop") {
            fail(&say!(words, "start-no-display"), 1);
        } else if cause.contains("Unable to find a GPU") {
            fail(&say!(words, "start-no-graphics"), 1);
        } else {
            fail(&say!(words, "start-failed", cause = cause.lines().next().unwrap_or_default()), 1);
        }
    }));
}

/// Our systems are so small that handing them to other threads takes longer than running them.
fn run_systems_in_turn(mut schedules: ResMut<Schedules>) {
    for (_, schedule) in schedules.iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

fn note_first_frames(frames: Res<FrameCount>) {
    if frames.0 == 3 {
        HAS_DRAWN.store(true, Ordering::Relaxed);
    }
}

fn follow_settings(
    mut settings: ResMut<Settings>,
    keys: Res<ButtonInput<KeyCode>>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    if keys.just_pressed(KeyCode::F11) {
        settings.full_screen = !settings.full_screen;
    }
    let mode = if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if settings.is_changed() && window.mode != mode {
        window.mode = mode;
    }
}
