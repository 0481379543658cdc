//! The way out for sound. The default device is open only while there is something to hear, and a thread of its
//! own waits for it, since opening one can take longer than a frame.

mod device;
mod line;

use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use rodio::{Source, buffer::SamplesBuffer};

use self::{device::DefaultDevice, line::SoundLine};

pub fn plugin(app: &mut App) {
    let (sender, tones) = mpsc::channel();
    thread::spawn(move || serve(SoundLine::new(DefaultDevice), &tones));
    app.insert_resource(Speaker(sender));
}

/// Sounds on whatever device is the system's default just then. With none it is silent.
#[derive(Resource)]
pub struct Speaker(Sender<Playback>);

/// A sound, and how it is to be played.
#[derive(Clone)]
pub struct Playback {
    pub samples: SamplesBuffer,
    /// 1 is as it was made. A higher sound is shorter too.
    pub pitch: f32,
    pub volume: f32,
}

impl Speaker {
    pub fn play(&self, tone: Playback) {
        // It fails only if the thread has panicked, which has been told.
        let _ = self.0.send(tone);
    }
}

impl Playback {
    fn length(&self) -> Duration {
        self.samples.total_duration().unwrap_or_default().div_f32(self.pitch)
    }
}

/// Runs until the [`Speaker`] is dropped, and sleeps for good while the line is closed.
fn serve(mut line: SoundLine<impl line::SoundDevice>, tones: &Receiver<Playback>) {
    loop {
        let next = match line.closes_at() {
            Some(then) => tones.recv_timeout(then.saturating_duration_since(Instant::now())),
            None => tones.recv().map_err(RecvTimeoutError::from),
        };
        match next {
            Ok(tone) => line.play(tone, Instant::now()),
            Err(RecvTimeoutError::Timeout) => line.close(),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
