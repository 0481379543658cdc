//! The window, Bevy's own plugins, and what is said when there can be no window.

mod clock;
mod frame;
mod graphics;
mod icon;
mod placement;
mod rest;
mod stopwatch;
mod throttle;

use std::{
    panic,
    sync::atomic::{AtomicBool, Ordering},
};

use bevy::{
    diagnostic::FrameCount,
    ecs::schedule::SingleThreadedExecutor,
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
};

use crate::{
    kit::{settings::Settings, text::Words},
    say,
};

static HAS_DRAWN: AtomicBool = AtomicBool::new(false);

pub fn plugin(app: &mut App) {
    explain_failure_to_start(Words::for_settings(app.world().resource::<Settings>()));
    // The libraries' warnings about drivers and devices are nothing that a player can act on.
    let log = LogPlugin { level: Level::ERROR, filter: "ludo=warn,wgpu_hal=off".into(), ..default() };
    app.add_plugins((
        DefaultPlugins
            .set(WindowPlugin { primary_window: None, ..default() })
            .set(log)
            .disable::<RenderPlugin>()
            .add_before::<RenderPlugin>(graphics::plugin),
        clock::plugin,
        frame::plugin,
        icon::plugin,
        rest::plugin,
        stopwatch::plugin,
        throttle::plugin,
    ));
    app.add_systems(Startup, run_systems_in_turn).add_systems(Update, note_first_frames);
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
