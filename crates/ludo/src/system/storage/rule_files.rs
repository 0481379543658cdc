//! The rule sets on offer, kept up to date with their folder.

use std::{path::PathBuf, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*, window::WindowFocused};
use ludo_rules::RuleSet;
use ludo_store::RuleLibrary;

use super::{GameFolder, SaveRequest, watch::FolderWatch};
use crate::{
    kit::{schedule::FrameSet, settings::Settings, wake::Waker},
    system::notices::Notice,
};

pub fn plugin(app: &mut App) {
    let library = Library(RuleLibrary::read(app.world().resource::<GameFolder>()));
    let extras = CurrentExtras(ludo_store::Extras::new(app.world().resource::<GameFolder>(), None));
    app.insert_resource(library).insert_resource(extras).init_resource::<NewerRules>().add_message::<FolderChanged>();
    app.init_resource::<DraftFolder>().add_systems(Startup, watch);
    app.add_systems(Update, (find_source, refresh.run_if(is_due)).chain().in_set(FrameSet::Show));
}

#[derive(Resource, Deref, DerefMut)]
pub struct Library(RuleLibrary);

/// Where pictures and themes are looked for.
#[derive(Resource, Deref)]
pub struct CurrentExtras(pub ludo_store::Extras);

/// The rules that were last edited, and the folder that they will be saved in. No file has them yet.
#[derive(Resource, Default)]
pub struct DraftFolder(pub Option<(Arc<RuleSet>, PathBuf)>);

/// Finds the folders that hold the pictures of a rule set.
#[derive(SystemParam)]
pub struct ExtrasFinder<'w> {
    home: Res<'w, GameFolder>,
    extras: Res<'w, CurrentExtras>,
    library: Res<'w, Library>,
    settings: Res<'w, Settings>,
    draft: Res<'w, DraftFolder>,
}

impl ExtrasFinder<'_> {
    /// Whether the same rules might now get another answer.
    pub fn is_changed(&self) -> bool {
        self.extras.is_changed() || self.library.is_changed() || self.settings.is_changed()
    }

    pub fn find(&self, rules: &Arc<RuleSet>) -> ludo_store::Extras {
        match &self.draft.0 {
            Some((edited, folder)) if Arc::ptr_eq(edited, rules) => {
                ludo_store::Extras::new(&self.home, None).preferring(folder)
            }
            _ => {
                // Of two mods that differ only in their pictures, the chosen one is meant.
                let chosen = self.library.get(&self.settings.rules).filter(|entry| entry.is_source_of(rules));
                let folder = chosen.map_or(self.library.path(), |entry| self.library.folder_of(&entry.id));
                self.extras.preferring(folder).for_rules(rules.rules())
            }
        }
    }
}

/// The rules folder may have changed, so its pictures and themes should be read again.
#[derive(Message)]
pub struct FolderChanged;

/// A running game keeps its rules, but its file may have changed since.
#[derive(Resource, Default)]
pub struct NewerRules {
    /// The rules that the game began with.
    running: Option<Arc<RuleSet>>,
    /// The id of their set.
    source: Option<String>,
    /// The pieces that the set-up has cut that set down to, if it has.
    most_pieces: Option<u8>,
    rules: Option<Arc<RuleSet>>,
}

impl NewerRules {
    pub fn rules(&self) -> Option<&Arc<RuleSet>> {
        self.rules.as_ref()
    }
}

fn watch(library: Res<Library>, waker: Res<Waker>, mut commands: Commands) {
    match FolderWatch::new(library.path(), waker.clone()) {
        Ok(watch) => commands.insert_resource(watch),
        Err(error) => warn!("{} cannot be watched: {error}", library.path().display()),
    }
}

/// Whether the folder should be read again. The watcher misses changes on network drives and in linked files, so it is
/// also read when the window gets the focus back.
fn is_due(watch: Option<Res<FolderWatch>>, mut focus: MessageReader<WindowFocused>) -> bool {
    let has_returned = focus.read().last().is_some_and(|focus| focus.focused);
    watch.is_some_and(|watch| watch.take_news()) || has_returned
}

fn find_source(
    mut save_requests: MessageReader<SaveRequest>,
    library: Res<Library>,
    mut newer: ResMut<NewerRules>,
    mut notices: MessageWriter<Notice>,
) {
    for request in save_requests.read() {
        match request {
            SaveRequest::Progress(game) if newer.running.is_none() => {
                let running = game.0.rules().clone();
                let source = library.entries().iter().rev().find(|entry| entry.is_source_of(&running));
                let has_fewer = |original: &RuleSet| original.options().pieces > running.options().pieces;
                let is_shortened = source.is_some_and(|entry| entry.rules.as_ref().is_ok_and(has_fewer));
                let most_pieces = is_shortened.then_some(running.options().pieces);
                *newer = NewerRules {
                    source: source.map(|entry| entry.id.clone()),
                    running: Some(running),
                    most_pieces,
                    rules: None,
                };
            }
            SaveRequest::Progress(_) => {}
            SaveRequest::NewFile | SaveRequest::Resumed(_) | SaveRequest::Nothing => {
                if std::mem::take(&mut *newer).source.is_some() {
                    notices.write(Notice::RulesMended);
                }
            }
        }
    }
}

fn refresh(
    mut library: ResMut<Library>,
    mut newer: ResMut<NewerRules>,
    mut notices: MessageWriter<Notice>,
    mut changes: MessageWriter<FolderChanged>,
) {
    changes.write(FolderChanged);
    let source =
        |library: &RuleLibrary| newer.source.as_ref().and_then(|id| library.get(id)).map(|entry| entry.rules.clone());
    let before = source(&library);
    if !library.bypass_change_detection().refresh() {
        return;
    }
    library.set_changed();
    debug!("the rule files have changed");
    let Some(after) = source(&library).filter(|after| Some(after) != before.as_ref()) else {
        return;
    };
    let shortened = after.as_ref().ok().map(|rules| rules.with_at_most(newer.most_pieces.unwrap_or(u8::MAX)));
    let is_running = |rules: &RuleSet| {
        let is_same = |running: &RuleSet| rules.for_seats(running.board().colours()).as_ref() == Ok(running);
        newer.running.as_deref().is_some_and(is_same)
    };
    newer.rules = shortened.filter(|rules| !is_running(rules)).map(Arc::new);
    notices.write(match after {
        Ok(_) if newer.rules.is_some() => Notice::RulesChanged,
        Ok(_) => Notice::RulesMended,
        Err(error) => Notice::RulesBroken(error),
    });
}
