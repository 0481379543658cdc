//! Keeps the pictures and the theme in step with the rules on the table, and with their files.

use std::{cell::RefCell, sync::Arc};

use bevy::prelude::*;
use ludo_look::outfit::{self, Wishes};
use ludo_rules::{RuleError, RuleSet};
use ludo_store::Extras;

use crate::{
    kit::{
        schedule::{Frame, Screen},
        settings::Settings,
        theme::Outfit,
        wake::Awake,
    },
    play::{referee::Visit, stage::Scene},
    system::{
        notices::Notice,
        storage::{ExtrasFinder, FolderChanged},
    },
};

pub fn plugin(app: &mut App) {
    // A pack that is on show wears its own.
    let is_ours = not(in_state(Screen::Pack)).and_then(not(resource_exists::<Visit>));
    let systems = (note_wishes, load.run_if(is_ours), borrow.run_if(resource_exists::<Visit>));
    app.init_resource::<Wardrobe>().add_systems(Update, systems.chain().in_set(Frame::Show));
    app.add_systems(OnExit(Screen::Pack), |mut wardrobe: ResMut<Wardrobe>| wardrobe.loaded = None);
}

#[derive(Resource, Default)]
struct Wardrobe {
    /// The rules on the table.
    rules: Option<Arc<RuleSet>>,
    /// What they and the settings ask for, and where that is looked for.
    wanted: Option<(Wishes, Extras)>,
    /// What the outfit was last read for.
    loaded: Option<(Wishes, Extras)>,
    /// What each file held then. Drawing them takes far longer than reading them.
    files: Vec<(String, Result<Vec<u8>, RuleError>)>,
    /// Each is told once.
    faults: Vec<RuleError>,
}

fn note_wishes(
    mut scenes: MessageReader<Scene>,
    mut changes: MessageReader<FolderChanged>,
    finder: ExtrasFinder,
    settings: Res<Settings>,
    mut wardrobe: ResMut<Wardrobe>,
) {
    let has_new_rules = scenes.read().last().is_some_and(|scene| {
        let old = wardrobe.rules.replace(scene.rules.clone());
        old.is_none_or(|old| !Arc::ptr_eq(&old, &scene.rules))
    });
    let has_folder_changed = changes.read().count() > 0;
    if has_new_rules || has_folder_changed || finder.is_changed() {
        let rules = wardrobe.rules.get_or_insert_with(|| Arc::new(RuleSet::classic()));
        let mut wishes = Wishes::of(rules.rules());
        let mut extras = finder.find(rules);
        if let (None, Some(own)) = (&wishes.theme, &settings.own_theme) {
            wishes.theme = Some(own.clone());
            extras = extras.with_mod_of(own);
        }
        wardrobe.wanted = Some((wishes, extras));
    }
    if let (true, Some((_, extras))) = (has_folder_changed, &wardrobe.loaded)
        && wardrobe.files.iter().any(|(name, old)| extras.read(name) != *old)
    {
        wardrobe.loaded = None;
    }
}

fn load(
    mut wardrobe: ResMut<Wardrobe>,
    mut worn: ResMut<Outfit>,
    mut notices: MessageWriter<Notice>,
    mut awake: ResMut<Awake>,
) {
    if wardrobe.loaded == wardrobe.wanted {
        return;
    }
    let Some((wishes, extras)) = wardrobe.wanted.clone() else { return };
    let files = RefCell::new(Vec::new());
    let read = |name: &str| {
        let bytes = extras.read(name);
        files.borrow_mut().push((name.to_owned(), bytes.clone()));
        bytes
    };
    let (outfit, faults) = outfit::Outfit::load(&wishes, &read);
    if let Some(fault) = faults.iter().find(|fault| !wardrobe.faults.contains(fault)) {
        notices.write(Notice::StandIn(fault.clone()));
    }
    wardrobe.files = files.into_inner();
    wardrobe.faults = faults;
    wardrobe.loaded = Some((wishes, extras));
    if worn.set_if_neq(Outfit(outfit)) {
        awake.keep_for(0.2);
    }
}

/// A guest sees the host's mod, and installs nothing.
fn borrow(visit: Res<Visit>, mut wardrobe: ResMut<Wardrobe>, mut worn: ResMut<Outfit>) {
    wardrobe.loaded = None;
    if worn.0 != *visit.outfit {
        worn.0 = outfit::Outfit::clone(&visit.outfit);
    }
}
