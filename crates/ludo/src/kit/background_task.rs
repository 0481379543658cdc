//! Work that is done on another thread, and wakes the resting game when its result is in.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::tasks::IoTaskPool;

use super::wake::Waker;

/// A result that is on its way.
pub struct BackgroundTask<T>(Arc<Mutex<Option<T>>>);

impl<T: Send + 'static> BackgroundTask<T> {
    pub fn start(waker: &Waker, work: impl Future<Output = T> + Send + 'static) -> Self {
        let errand = Self(Arc::default());
        let slot = Self(errand.0.clone());
        let waker = waker.clone();
        IoTaskPool::get().spawn(async move { slot.deliver(work.await, &waker) }).detach();
        errand
    }

    /// For work that takes minutes, and would hold up the pool.
    pub fn on_own_thread(waker: &Waker, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let errand = Self(Arc::default());
        let waker = waker.clone();
        let slot = Self(errand.0.clone());
        std::thread::spawn(move || slot.deliver(work(), &waker));
        errand
    }

    fn deliver(&self, result: T, waker: &Waker) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
        waker.wake();
    }

    /// The result, once, when it is in.
    pub fn take(&self) -> Option<T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    /// The result of `errand` once it is in, which ends the errand.
    pub fn finish(errand: &mut Option<Self>) -> Option<T> {
        let result = errand.as_ref()?.take()?;
        *errand = None;
        Some(result)
    }
}
