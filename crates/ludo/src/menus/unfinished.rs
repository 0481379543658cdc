//! The search for the game that "Continue" returns to, and the offer of a cup or a challenge that is under way.

use std::{
    sync::{Arc, OnceLock},
    thread,
};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use ludo_look::Words;
use ludo_store::{Fault, OccasionKind, SavedGame, Saves};

use super::phones::Continue;
use crate::{
    kit::{
        gui::{Footer, Gui},
        schedule::{AppState, Paint},
        wake::Waker,
    },
    say,
    system::{notices::Notice, storage::GameFolder},
};

pub fn plugin(app: &mut App) {
    let is_at_occasion = || in_state(AppState::Cup).or_else(in_state(AppState::Campaign));
    // Not `OnEnter`, which at first comes before `Startup` has brought the saves of hosted games up to date.
    let systems = (search.run_if(state_changed::<AppState>), tell_fault.run_if(in_state(AppState::Title))).chain();
    app.init_resource::<Unfinished>()
        .add_systems(Update, systems.run_if(in_state(AppState::Title).or_else(is_at_occasion())));
    app.add_systems(EguiPrimaryContextPass, offer.run_if(is_at_occasion()).in_set(Paint::Menus));
}

/// The latest search.
#[derive(Resource, Default)]
pub struct Unfinished {
    found: Arc<OnceLock<SearchResult>>,
    has_told_fault: bool,
}

struct SearchResult {
    game: Option<SavedGame>,
    /// Why the newest save does not open. Only the title tells of that.
    fault: Option<Fault>,
}

impl Unfinished {
    /// `None` while the search goes on, and then its game, if there is one.
    pub fn outcome(&self) -> Option<Option<&SavedGame>> {
        self.found.get().map(|found| found.game.as_ref())
    }
}

/// What `game` is and who plays it, on one line.
pub fn describe(words: &Words, game: &SavedGame) -> String {
    let record = &game.record;
    let names: Vec<_> = record.seats().colours().iter().map(|colour| words.name(record.seats(), colour)).collect();
    format!("{} · {}", words.game_title(record.occasion(), record.rules()), names.join(", "))
}

fn search(home: Res<GameFolder>, screen: Res<State<AppState>>, waker: Res<Waker>, mut unfinished: ResMut<Unfinished>) {
    *unfinished = Unfinished::default();
    let saves = Saves::new(&home);
    let screen = *screen.get();
    let waker = waker.clone();
    let found = Arc::downgrade(&unfinished.found);
    // The first reading of a full folder is long, and would hold up whatever else a task pool has to do.
    thread::spawn(move || {
        let (game, fault) = match screen {
            AppState::Cup => (saves.under_way(OccasionKind::Cup), None),
            AppState::Campaign => (saves.under_way(OccasionKind::Rival), None),
            _ => (saves.newest_unfinished(), saves.list().next().and_then(|newest| newest.game.err())),
        };
        if let Some(found) = found.upgrade() {
            found.get_or_init(|| SearchResult { game, fault });
            waker.wake();
        }
        // Index the other saves, until a newer search has replaced this one.
        saves.read_ahead(|| found.strong_count() > 0);
    });
}

fn offer(gui: Gui, mut unfinished: ResMut<Unfinished>, mut continues: MessageWriter<Continue>) {
    let Some(game) = unfinished.outcome().flatten() else { return };
    let words = &gui.words;
    let footer = Footer::new(false, say!(words, "under-way-not-now")).main(true, say!(words, "menu-continue"), true);
    let answer = gui.dialog(&say!(words, "under-way-title"), 480.0, &footer, |ui| _ = ui.label(describe(words, game)));
    match answer {
        Some(true) => _ = continues.write(Continue(Box::new(game.clone()))),
        Some(false) => *unfinished = Unfinished::default(),
        None => {}
    }
}

fn tell_fault(mut unfinished: ResMut<Unfinished>, mut notices: MessageWriter<Notice>) {
    if !unfinished.has_told_fault
        && let Some(SearchResult { fault: Some(fault), .. }) = unfinished.found.get()
    {
        notices.write(Notice::Unreadable(fault.clone()));
        unfinished.has_told_fault = true;
    }
}
