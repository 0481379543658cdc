//! Keeps the pictures and the theme in step with the rules on the table, and with their files.

use std::cell::RefCell;

use bevy::prelude::*;
use ludo_look::outfit::{self, Wishes};
use ludo_rules::RuleError;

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
        storage::{Extras, FolderChanged},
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
    /// What the rules on the table ask for.
    wishes: Wishes,
    /// What the outfit was last read for.
    loaded: Option<Wishes>,
    /// What each file held then. Drawing them takes far longer than reading them.
    files: Vec<(String, Result<Vec<u8>, RuleError>)>,
    /// Each is told once.
    faults: Vec<RuleError>,
}

fn note_wishes(
    mut scenes: MessageReader<Scene>,
    mut changes: MessageReader<FolderChanged>,
    extras: Res<Extras>,
    mut wardrobe: ResMut<Wardrobe>,
) {
    if let Some(scene) = scenes.read().last() {
        wardrobe.wishes = Wishes::of(scene.rules.rules());
    }
    if changes.read().count() > 0 && wardrobe.files.iter().any(|(name, old)| extras.read(name) != *old) {
        wardrobe.loaded = None;
    }
}

fn load(
    mut wardrobe: ResMut<Wardrobe>,
    extras: Res<Extras>,
    settings: Res<Settings>,
    mut worn: ResMut<Outfit>,
    mut notices: MessageWriter<Notice>,
    mut awake: ResMut<Awake>,
) {
    let mut wishes = wardrobe.wishes.clone();
    wishes.theme = wishes.theme.or_else(|| settings.own_theme.clone());
    if wardrobe.loaded.as_ref() == Some(&wishes) && !extras.is_changed() {
        return;
    }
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
    (wardrobe.loaded, wardrobe.files, wardrobe.faults) = (Some(wishes), files.into_inner(), faults);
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
