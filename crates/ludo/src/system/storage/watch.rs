//! Hears from the system when something in the folder of rule files changes.

use std::{
    fs,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
    time::Duration,
};

use bevy::prelude::*;
use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

use crate::kit::wake::Waker;

/// An editor may empty a file before it fills it, so a change is news only when nothing has followed it for so long.
const QUIET: Duration = Duration::from_millis(80);

#[derive(Resource)]
pub struct FolderWatch {
    has_news: Arc<AtomicBool>,
    _watcher: RecommendedWatcher,
}

impl FolderWatch {
    /// Watches `folder` from the one above it, since it may come and go itself.
    pub fn new(folder: &Path, waker: Waker) -> notify::Result<Self> {
        let (above, name) = folder.parent().zip(folder.file_name()).ok_or_else(notify::Error::path_not_found)?;
        fs::create_dir_all(above)?;
        let above = above.canonicalize()?;
        let folder = above.join(name);
        let has_news = Arc::new(AtomicBool::new(false));
        let news = Arc::clone(&has_news);
        let (sender, changes) = mpsc::channel();
        thread::spawn(move || {
            while changes.recv().is_ok() {
                while changes.recv_timeout(QUIET).is_ok() {}
                news.store(true, Ordering::Release);
                waker.wake();
            }
        });
        let hear = move |event: notify::Result<Event>| {
            let is_news =
                |event: Event| event.need_rescan() || event.paths.iter().any(|path| path.starts_with(&folder));
            if event.is_ok_and(is_news) {
                _ = sender.send(());
            }
        };
        // Reading a file is no news.
        let mut watcher = RecommendedWatcher::new(hear, Config::default().with_event_kinds(EventKindMask::CORE))?;
        watcher.watch(&above, RecursiveMode::Recursive)?;
        Ok(Self { has_news, _watcher: watcher })
    }

    /// Whether anything has changed since this was last asked.
    pub fn take_news(&self) -> bool {
        self.has_news.swap(false, Ordering::Acquire)
    }
}
