//! Saving in the background.

use std::{
    fmt,
    path::PathBuf,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use ludo_table::Record;

use super::{SavedGame, Saves, slot::SaveSlot};
use crate::Fault;

/// The time between two writes. It bounds both what a crash can cost and how hard the disk works.
const WRITE_INTERVAL: Duration = Duration::from_millis(100);
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

/// Keeps one game's file up to date from a thread of its own. Dropping it writes what is left.
#[derive(Debug)]
pub struct Autosaver {
    shared: Arc<SaverState>,
    stop: Sender<()>,
    thread: Option<JoinHandle<()>>,
    has_warned: bool,
}

#[derive(Debug)]
struct SaverState {
    /// Held while writing.
    slot: Mutex<SaveSlot>,
    /// Never held while writing, so the game does not wait for the disk.
    pending: Mutex<PendingWrite>,
}

#[derive(Debug, Default)]
struct PendingWrite {
    unsaved: Option<Record>,
    failure: Option<Fault>,
    alert: Option<Alert>,
}

struct Alert(Box<dyn FnOnce() + Send>);

impl fmt::Debug for Alert {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Alert")
    }
}

impl Autosaver {
    /// For a game that has no file yet. It gets one at the first [`Autosaver::save`].
    pub fn new(saves: &Saves) -> Self {
        Self::start(SaveSlot::fresh(saves))
    }

    /// For going on with `saved`. It keeps its file if that is in `saves` and has no fault.
    pub fn resume(saves: &Saves, saved: &SavedGame) -> Self {
        Self::start(SaveSlot::resume(saves, saved))
    }

    /// Hands over the game's newest state, and returns at once.
    pub fn save(&self, record: &Record) {
        lock(&self.shared.pending).unsaved = Some(record.clone());
    }

    /// Writes the newest state now, and tells where it is.
    pub fn flush(&self) -> Result<PathBuf, Fault> {
        self.shared.write()
    }

    /// Why saving has failed, the first time that this is asked after a failure. Saving is tried again all the same.
    pub fn take_failure(&mut self) -> Option<Fault> {
        let failure = lock(&self.shared.pending).failure.take()?;
        if self.has_warned {
            return None;
        }
        self.has_warned = true;
        Some(failure)
    }

    /// Has `alert` called at the next failure, on the thread that writes, for a caller who does not keep asking.
    pub fn on_failure(&self, alert: impl FnOnce() + Send + 'static) {
        lock(&self.shared.pending).alert = Some(Alert(Box::new(alert)));
    }

    fn start(slot: SaveSlot) -> Self {
        let shared = Arc::new(SaverState { slot: Mutex::new(slot), pending: Mutex::default() });
        let (stop, stopped) = mpsc::channel();
        let writer = Arc::clone(&shared);
        let thread = thread::spawn(move || {
            let mut interval = WRITE_INTERVAL;
            while stopped.recv_timeout(interval) == Err(RecvTimeoutError::Timeout) {
                interval = if writer.write().is_ok() { WRITE_INTERVAL } else { RETRY_INTERVAL };
            }
        });
        Self { shared, stop, thread: Some(thread), has_warned: false }
    }
}

impl Drop for Autosaver {
    fn drop(&mut self) {
        // Nobody is left to hear of a failure. A caller who wants to, flushes first.
        let _ = self.stop.send(());
        let _ = self.thread.take().map(JoinHandle::join);
        let _ = self.flush();
    }
}

impl SaverState {
    fn write(&self) -> Result<PathBuf, Fault> {
        let mut slot = lock(&self.slot);
        let unsaved = lock(&self.pending).unsaved.take();
        if let Some(record) = unsaved
            && let Err(fault) = slot.write(&record)
        {
            let mut pending = lock(&self.pending);
            pending.unsaved.get_or_insert(record);
            pending.failure = Some(fault.clone());
            let alert = pending.alert.take();
            drop((pending, slot));
            if let Some(Alert(alert)) = alert {
                alert();
            }
            return Err(fault);
        }
        Ok(slot.path().to_owned())
    }
}

/// A panic elsewhere is no reason to stop saving.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
