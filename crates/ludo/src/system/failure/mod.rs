//! When the game cannot go on, the player is told why in a sentence, and the log gets the details.

pub mod dialog;
mod log;
#[cfg(test)]
mod tests;

use std::{
    backtrace::Backtrace,
    panic,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use bevy::{
    diagnostic::FrameCount,
    prelude::*,
    render::{
        error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
        renderer::RenderAdapterInfo,
    },
};
pub use log::log_plugin;
use ludo_look::Words;

use self::log::LogFile;
use super::storage::GameFolder;
use crate::{
    kit::{settings::Settings, text::CurrentWords},
    say,
};

/// Added before Bevy's own plugins, which are the first that can fail.
pub fn plugin(app: &mut App) {
    let log = LogFile::begin(app.world().resource::<GameFolder>());
    let reporter =
        Reporter::new(CurrentWords::for_settings(app.world().resource::<Settings>()), log.clone(), dialog::complain);
    report_panics(reporter.clone());
    app.insert_resource(log).insert_resource(reporter).insert_resource(RenderErrorHandler(quit_without_graphics));
    app.add_systems(Startup, note_graphics).add_systems(Last, note_first_frames);
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Failure {
    NoDisplay,
    NoGraphics,
    /// The window does not open for another cause, in a library's words.
    NoWindow(String),
    GraphicsLost,
    Bug,
}

impl Failure {
    /// With no display or no graphics, Bevy's plugins can only panic.
    fn of_panic_at_start(cause: &str, is_ours: bool) -> Self {
        if cause.contains("event loop") {
            Self::NoDisplay
        } else if cause.contains("Unable to find a GPU") {
            Self::NoGraphics
        } else if is_ours {
            Self::Bug
        } else {
            Self::NoWindow(cause.lines().next().unwrap_or_default().into())
        }
    }

    fn in_words(&self, words: &Words) -> String {
        match self {
            Self::NoDisplay => say!(words, "start-no-display"),
            Self::NoGraphics => say!(words, "start-no-graphics"),
            Self::NoWindow(cause) => say!(words, "start-failed", cause = cause.clone()),
            Self::GraphicsLost => say!(words, "failure-graphics-lost"),
            Self::Bug => say!(words, "failure-bug"),
        }
    }
}

/// Shared with the panic hook, which runs on any thread and cannot reach the world.
#[derive(Resource, Clone)]
struct Reporter {
    words: Arc<CurrentWords>,
    log: LogFile,
    tell: Arc<dyn Fn(&str) + Send + Sync>,
    has_drawn: Arc<AtomicBool>,
    has_told: Arc<AtomicBool>,
}

impl Reporter {
    fn new(words: CurrentWords, log: LogFile, tell: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self { words: Arc::new(words), log, tell: Arc::new(tell), has_drawn: default(), has_told: default() }
    }

    /// One failure brings others after it, so only the first is told.
    fn report(&self, failure: &Failure, details: &str) {
        let is_logged = self.log.note(&format!("{failure:?}: {details}")).is_ok();
        if !self.has_told.swap(true, Ordering::Relaxed) {
            let path = self.log.path().display().to_string();
            let more = if is_logged { say!(self.words, "failure-log", path = path) } else { summary(details) };
            (self.tell)(&format!("{}\n\n{more}", failure.in_words(&self.words)));
        }
    }
}

/// As much of a failure's details as a dialog has room for.
fn summary(details: &str) -> String {
    details.lines().take(2).collect::<Vec<_>>().join("\n")
}

fn report_panics(reporter: Reporter) {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let details = format!("{panic}\n{}", Backtrace::force_capture());
        let is_ours = panic.location().is_some_and(|location| location.file().starts_with("crates"));
        let failure = if reporter.has_drawn.load(Ordering::Relaxed) {
            Failure::Bug
        } else {
            Failure::of_panic_at_start(panic.payload_as_str().unwrap_or_default(), is_ours)
        };
        reporter.report(&failure, &details);
        if failure != Failure::Bug {
            std::process::exit(1);
        }
        // A bug unwinds as usual, so that the autosave writes what is left.
        usual(panic);
    }));
}

/// Drawing on after an error could make the window flash.
fn quit_without_graphics(error: &RenderError, world: &mut World, _render_world: &mut World) -> RenderErrorPolicy {
    world.resource::<Reporter>().report(&Failure::GraphicsLost, &format!("{:?} {}", error.ty, error.description));
    world.write_message(AppExit::error());
    // A resting game would not see that it is to exit.
    world.write_message(bevy::window::RequestRedraw);
    RenderErrorPolicy::StopRendering
}

fn note_graphics(log: Res<LogFile>, adapter: Res<RenderAdapterInfo>) {
    let name = &adapter.name;
    let backend = adapter.backend;
    let driver = &adapter.driver;
    let version = &adapter.driver_info;
    let _ = log.note(&format!("Graphics: {name} through {backend:?}, with the driver {driver} {version}"));
}

fn note_first_frames(frames: Res<FrameCount>, reporter: Res<Reporter>) {
    reporter.has_drawn.store(frames.0 >= 3, Ordering::Relaxed);
}
