//! Plays sounds. The default device is open only while there is something to hear. It is opened on a thread of its own,
//! since that can take longer than a frame.

mod device;
mod output;

use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use rodio::{Source, buffer::SamplesBuffer};

use self::{device::DefaultDevice, output::SoundOutput};

pub fn plugin(app: &mut App) {
    let (sender, sounds) = mpsc::channel();
    thread::spawn(move || serve(SoundOutput::new(DefaultDevice), &sounds));
    app.insert_resource(Speaker(sender));
}

/// Sounds on whatever device is the system's default just then. With none it is silent.
#[derive(Resource)]
pub struct Speaker(Sender<SoundRequest>);

/// A sound, and how it is to be played.
#[derive(Clone)]
pub struct SoundRequest {
    pub samples: SamplesBuffer,
    /// The speed of playing, where 1 leaves the sound unchanged. A higher sound is also shorter.
    pub pitch: f32,
    pub volume: f32,
}

impl Speaker {
    pub fn play(&self, sound: SoundRequest) {
        // It fails only if the thread has panicked, which has been told.
        let _ = self.0.send(sound);
    }
}

impl SoundRequest {
    fn length(&self) -> Duration {
        self.samples.total_duration().unwrap_or_default().div_f32(self.pitch)
    }
}

/// Runs until the [`Speaker`] is dropped. While the device is closed, it sleeps until the next sound.
fn serve(mut output: SoundOutput<impl output::SoundDevice>, sounds: &Receiver<SoundRequest>) {
    loop {
        let next = match output.closes_at() {
            Some(then) => sounds.recv_timeout(then.saturating_duration_since(Instant::now())),
            None => sounds.recv().map_err(RecvTimeoutError::from),
        };
        match next {
            Ok(sound) => output.play(sound, Instant::now()),
            Err(RecvTimeoutError::Timeout) => output.close(),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
