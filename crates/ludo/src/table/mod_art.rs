//! Keeps the pictures and the theme in step with the rules on the table, and with their files.

use std::{cell::RefCell, sync::Arc};

use bevy::prelude::*;
use ludo_ai::Creature;
use ludo_look::mod_art::{self, ArtFiles};
use ludo_rules::{RuleError, RuleSet};
use ludo_store::Extras;

use crate::{
    kit::{
        schedule::{AppState, FrameSet},
        settings::Settings,
        theme::{CurrentModArt, RivalsBoard},
        wake::Awake,
    },
    play::{referee::Visit, stage::NewBoard},
    system::{
        notices::Notice,
        storage::{ExtrasFinder, FolderChanged},
    },
};

pub fn plugin(app: &mut App) {
    // A pack that is on show wears its own.
    let is_ours = not(in_state(AppState::Pack)).and_then(not(resource_exists::<Visit>));
    let systems = (note_art_files, load.run_if(is_ours), borrow.run_if(resource_exists::<Visit>));
    app.init_resource::<ArtCache>().add_systems(Update, systems.chain().in_set(FrameSet::Show));
    app.add_systems(OnExit(AppState::Pack), |mut art_cache: ResMut<ArtCache>| art_cache.loaded = None);
}

#[derive(Resource, Default)]
struct ArtCache {
    /// The rules on the table.
    rules: Option<Arc<RuleSet>>,
    /// What they and the settings ask for, and where that is looked for.
    wanted: Option<(ArtFiles, Extras)>,
    /// What the art was last read for.
    loaded: Option<(ArtFiles, Extras)>,
    /// Whose board was laid under it.
    rival: Option<Creature>,
    /// What each file held then. Drawing them takes far longer than reading them.
    files: Vec<(String, Result<Vec<u8>, RuleError>)>,
    /// Each is told once.
    faults: Vec<RuleError>,
}

fn note_art_files(
    mut new_boards: MessageReader<NewBoard>,
    mut changes: MessageReader<FolderChanged>,
    finder: ExtrasFinder,
    settings: Res<Settings>,
    mut art_cache: ResMut<ArtCache>,
) {
    let has_new_rules = new_boards.read().last().is_some_and(|scene| {
        let old = art_cache.rules.replace(scene.rules.clone());
        old.is_none_or(|old| !Arc::ptr_eq(&old, &scene.rules))
    });
    let has_folder_changed = changes.read().count() > 0;
    if has_new_rules || has_folder_changed || finder.is_changed() {
        let rules = art_cache.rules.get_or_insert_with(|| Arc::new(RuleSet::classic()));
        let mut art_files = ArtFiles::of(rules.rules());
        let mut extras = finder.find(rules);
        if let (None, Some(own)) = (&art_files.theme, &settings.own_theme) {
            art_files.theme = Some(own.clone());
            extras = extras.with_mod_of(own);
        }
        art_cache.wanted = Some((art_files, extras));
    }
    if let (true, Some((_, extras))) = (has_folder_changed, &art_cache.loaded)
        && art_cache.files.iter().any(|(name, old)| extras.read(name) != *old)
    {
        art_cache.loaded = None;
    }
}

fn load(
    rivals_board: Res<RivalsBoard>,
    mut art_cache: ResMut<ArtCache>,
    mut current_art: ResMut<CurrentModArt>,
    mut notices: MessageWriter<Notice>,
    mut awake: ResMut<Awake>,
) {
    let has_mods_theme = art_cache.rules.as_ref().is_some_and(|rules| rules.rules().theme.is_some());
    let rival = if has_mods_theme { None } else { rivals_board.0 };
    if art_cache.loaded == art_cache.wanted && art_cache.rival == rival {
        return;
    }
    let Some((art_files, extras)) = art_cache.wanted.clone() else { return };
    let files = RefCell::new(Vec::new());
    let read = |name: &str| {
        let bytes = extras.read(name);
        files.borrow_mut().push((name.to_owned(), bytes.clone()));
        bytes
    };
    let (mod_art, faults) = mod_art::ModArt::load(&art_files, &read);
    if let Some(fault) = faults.iter().find(|fault| !art_cache.faults.contains(fault)) {
        notices.write(Notice::StandIn(fault.clone()));
    }
    art_cache.files = files.into_inner();
    art_cache.faults = faults;
    art_cache.rival = rival;
    let mod_art = if let Some(rival) = rival { mod_art.at_table_of(rival) } else { mod_art };
    art_cache.loaded = Some((art_files, extras));
    if current_art.set_if_neq(CurrentModArt(mod_art)) {
        awake.keep_for(0.2);
    }
}

/// A guest sees the host's mod, and installs nothing.
fn borrow(visit: Res<Visit>, mut art_cache: ResMut<ArtCache>, mut current_art: ResMut<CurrentModArt>) {
    art_cache.loaded = None;
    if current_art.0 != *visit.mod_art {
        current_art.0 = mod_art::ModArt::clone(&visit.mod_art);
    }
}
