//! A driver that a task runs by the real clock, and that a window can reach between two of its steps.

use std::{
    ops::{Deref, DerefMut},
    sync::{Arc, Mutex, MutexGuard},
    time::Instant,
};

use ludo_party::Driver;
use tokio::sync::Notify;

use crate::door::lock;

/// A [`Driver`] for more than one thread.
#[derive(Clone)]
pub struct SharedDriver(Arc<SharedState>);

struct SharedState {
    clocked: Mutex<Clocked>,
    changed: Notify,
}

struct Clocked {
    driver: Driver,
    /// When time last passed, while it passes by the real clock.
    ticked: Option<Instant>,
}

/// The sole use of a driver. If that changes it, the task that runs it is told.
pub struct DriverGuard<'a> {
    clocked: MutexGuard<'a, Clocked>,
    revision: u64,
    changed: &'a Notify,
}

impl SharedDriver {
    /// Until it is opened to guests, time passes only by [`Driver::pass_time`].
    pub fn new(driver: Driver) -> Self {
        Self(Arc::new(SharedState { clocked: Mutex::new(Clocked { driver, ticked: None }), changed: Notify::new() }))
    }

    /// The driver as it stands at this very moment.
    pub fn lock(&self) -> DriverGuard<'_> {
        let mut clocked = lock(&self.0.clocked);
        let revision = clocked.driver.revision();
        if let Some(ticked) = clocked.ticked {
            let now = Instant::now();
            clocked.ticked = Some(now);
            clocked.driver.pass_time(now - ticked);
        }
        DriverGuard { clocked, revision, changed: &self.0.changed }
    }

    pub(crate) fn follow_real_clock(&self, follows: bool) {
        lock(&self.0.clocked).ticked = follows.then(Instant::now);
    }

    /// Waits until a guard has changed the driver.
    pub(crate) async fn changed(&self) {
        self.0.changed.notified().await;
    }
}

impl DriverGuard<'_> {
    /// Lets go of it, for the task that has itself seen to all changes.
    pub(crate) fn release_quietly(mut self) {
        self.revision = self.clocked.driver.revision();
    }
}

impl Deref for DriverGuard<'_> {
    type Target = Driver;

    fn deref(&self) -> &Driver {
        &self.clocked.driver
    }
}

impl DerefMut for DriverGuard<'_> {
    fn deref_mut(&mut self) -> &mut Driver {
        &mut self.clocked.driver
    }
}

impl Drop for DriverGuard<'_> {
    fn drop(&mut self) {
        if self.clocked.driver.revision() != self.revision {
            self.changed.notify_one();
        }
    }
}
