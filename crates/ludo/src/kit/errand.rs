//! Work that is done on another thread, and wakes the resting game when its result is in.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::tasks::IoTaskPool;

use super::wake::Waker;

/// A result that is on its way.
pub struct Errand<T>(Arc<Mutex<Option<T>>>);

impl<T: Send + 'static> Errand<T> {
    pub fn start(waker: &Waker, work: impl Future<Output = T> + Send + 'static) -> Self {
        let errand = Self(Arc::default());
        let (slot, waker) = (errand.0.clone(), waker.clone());
        let deliver = async move {
            let result = work.await;
            *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
            waker.wake();
        };
        IoTaskPool::get().spawn(deliver).detach();
        errand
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
