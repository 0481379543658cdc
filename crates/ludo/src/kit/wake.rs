//! A window in which nothing moves runs no frames at all. So whatever waits, for a time or for another thread, says so
//! here.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use winit::event_loop::EventLoopProxy;

/// How long after the last stir things may still be easing into place.
pub const SETTLING: f32 = 0.7;

pub fn plugin(app: &mut App) {
    app.init_resource::<Waker>().init_resource::<Awake>();
}

/// Any thread can stir the window with a clone of this, as a key does. With no window it does nothing.
#[derive(Resource, Clone)]
pub struct Waker {
    proxy: Option<EventLoopProxy<WinitUserEvent>>,
    has_called: Arc<AtomicBool>,
}

impl Waker {
    /// Runs frames for a moment, in which systems can find the news and show it.
    pub fn wake(&self) {
        self.has_called.store(true, Ordering::Release);
        if let Some(proxy) = &self.proxy {
            // It fails only when the window has closed.
            _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    }

    /// Whether anybody has called since this was last asked.
    pub fn take_call(&self) -> bool {
        self.has_called.swap(false, Ordering::Acquire)
    }
}

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Self {
        let proxy = world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
        Self { proxy, has_called: default() }
    }
}

/// The frames that this frame's systems ask for.
#[derive(Resource, Default)]
pub struct Awake {
    run: Option<Duration>,
    alarm: Option<Duration>,
}

impl Awake {
    /// Runs frames for at least so long. The game's clock stands still in a rest, so waiting by it takes this.
    pub fn keep_for(&mut self, seconds: f32) {
        self.run = self.run.max(Some(duration(seconds)));
    }

    /// Runs a frame after so long by the real clock, if none comes sooner. Ask in every frame for as long as you wait.
    pub fn wake_in(&mut self, seconds: f32) {
        self.alarm = Some(self.alarm.unwrap_or(Duration::MAX).min(duration(seconds)));
    }

    /// For how long frames have been asked since the last call.
    pub fn take_run(&mut self) -> Option<Duration> {
        self.run.take()
    }

    /// The shortest wait that has been asked since the last call.
    pub fn take_alarm(&mut self) -> Option<Duration> {
        self.alarm.take()
    }
}

/// A time that has passed already is no time.
fn duration(seconds: f32) -> Duration {
    Duration::try_from_secs_f32(seconds).unwrap_or_default()
}
