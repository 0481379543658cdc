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

/// For how many seconds after the last input or wake-up things may still be easing into place.
pub const SETTLING: f32 = 0.7;

pub fn plugin(app: &mut App) {
    app.init_resource::<Waker>().init_resource::<Awake>();
}

/// Any thread can wake the window with a clone of this, as a key press does. With no window it does nothing.
#[derive(Resource, Clone)]
pub struct Waker {
    proxy: Option<EventLoopProxy<WinitUserEvent>>,
    was_woken: Arc<AtomicBool>,
}

impl Waker {
    /// Runs frames for a moment, in which systems can find the news and show it.
    pub fn wake(&self) {
        self.was_woken.store(true, Ordering::Release);
        if let Some(proxy) = &self.proxy {
            // It fails only when the window has closed.
            _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    }

    /// Whether [`Waker::wake`] has been called since this was last asked.
    pub fn take_woken(&self) -> bool {
        self.was_woken.swap(false, Ordering::Acquire)
    }
}

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Self {
        let proxy = world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
        Self { proxy, was_woken: default() }
    }
}

/// The frames that this frame's systems ask for.
#[derive(Resource, Default)]
pub struct Awake {
    run: Option<Duration>,
    alarm: Option<Duration>,
}

impl Awake {
    /// Runs frames for at least so long. The game's clock stands still while the window rests, so whoever waits by that
    /// clock must call this.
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

/// Negative seconds count as zero.
fn duration(seconds: f32) -> Duration {
    Duration::try_from_secs_f32(seconds).unwrap_or_default()
}
