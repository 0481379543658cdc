//! The search for the game that "Continue" returns to.

use std::{
    sync::{Arc, OnceLock},
    thread,
};

use bevy::prelude::*;
use ludo_store::{Fault, SavedGame, Saves};

use crate::{
    kit::{schedule::AppState, wake::Waker},
    play::referee::StoredTables,
    system::{flags::HostFlags, notices::Notice, storage::GameFolder},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Unfinished>().add_systems(OnEnter(AppState::Title), search);
    app.add_systems(Update, tell_fault.run_if(in_state(AppState::Title)));
}

/// The latest search.
#[derive(Resource, Default)]
pub struct Unfinished {
    found: Arc<OnceLock<SearchResult>>,
    has_told_fault: bool,
}

struct SearchResult {
    game: Option<SavedGame>,
    /// Why the newest save does not open.
    fault: Option<Fault>,
}

impl Unfinished {
    /// `None` while the search goes on, and then its game, if there is one.
    pub fn outcome(&self) -> Option<Option<&SavedGame>> {
        self.found.get().map(|found| found.game.as_ref())
    }
}

fn search(
    home: Res<GameFolder>,
    waker: Res<Waker>,
    stored: StoredTables,
    flags: Res<HostFlags>,
    mut unfinished: ResMut<Unfinished>,
) {
    // A window that was killed while it hosted may have told its guests more than its save has.
    stored.save_all(flags.asked.as_ref());
    *unfinished = Unfinished::default();
    let saves = Saves::new(&home);
    let waker = waker.clone();
    let found = Arc::downgrade(&unfinished.found);
    // The first reading of a full folder is long, and would hold up whatever else a task pool has to do.
    thread::spawn(move || {
        let game = saves.newest_unfinished();
        let fault = saves.list().next().and_then(|newest| newest.game.err());
        if let Some(found) = found.upgrade() {
            found.get_or_init(|| SearchResult { game, fault });
            waker.wake();
        }
        // Index the other saves, until a newer search has replaced this one.
        saves.read_ahead(|| found.strong_count() > 0);
    });
}

fn tell_fault(mut unfinished: ResMut<Unfinished>, mut notices: MessageWriter<Notice>) {
    if !unfinished.has_told_fault
        && let Some(SearchResult { fault: Some(fault), .. }) = unfinished.found.get()
    {
        notices.write(Notice::Unreadable(fault.clone()));
        unfinished.has_told_fault = true;
    }
}
