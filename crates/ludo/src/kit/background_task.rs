//! Work that is done on another thread, and wakes the resting game when its result is in.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::tasks::IoTaskPool;

use super::wake::Waker;

/// A result that is on its way.
pub struct BackgroundTask<T>(Arc<Mutex<Option<T>>>);

impl<T: Send + 'static> BackgroundTask<T> {
    pub fn start(waker: &Waker, work: impl Future<Output = T> + Send + 'static) -> Self {
        let task = Self(Arc::default());
        let slot = Self(task.0.clone());
        let waker = waker.clone();
        IoTaskPool::get().spawn(async move { slot.deliver(work.await, &waker) }).detach();
        task
    }

    /// For work that takes minutes, and would hold up the pool.
    pub fn on_own_thread(waker: &Waker, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let task = Self(Arc::default());
        let waker = waker.clone();
        let slot = Self(task.0.clone());
        std::thread::spawn(move || slot.deliver(work(), &waker));
        task
    }

    fn deliver(&self, result: T, waker: &Waker) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
        waker.wake();
    }

    /// The result, once, when it is in.
    pub fn take(&self) -> Option<T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    /// The result of `task` once it is in. `task` is then set to `None`.
    pub fn finish(task: &mut Option<Self>) -> Option<T> {
        let result = task.as_ref()?.take()?;
        *task = None;
        Some(result)
    }
}
