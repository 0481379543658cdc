//! The rules that are being edited. From their first change they are a draft, until they are saved or thrown away.

use std::{path::PathBuf, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiPrimaryContextPass;
use ludo_rules::{ColourSet, Options, Problems, RuleSet, Rules};
use ludo_store::{Draft, LibraryError, RuleEntry};

use super::{
    chosen::{Chosen, opening_board},
    lab,
    lab::Measurement,
};
use crate::{
    kit::{
        schedule::{AppState, Paint},
        settings::Settings,
        text::CurrentWords,
    },
    play::stage::NewBoard,
    say,
    system::storage::{CurrentDrafts, DraftFolder, Library},
};

/// The base that a draft is saved on, if the set that it began as is gone or broken.
const FALLBACK_BASE: &str = "classic";

pub fn plugin(app: &mut App) {
    app.init_resource::<Editing>().init_resource::<Measurement>();
    app.add_systems(Update, lab::run_trials.run_if(is_editing));
    app.add_systems(EguiPrimaryContextPass, check.run_if(is_editing).before(Paint::Panels));
    app.add_systems(EguiPrimaryContextPass, store_draft.run_if(is_editing).in_set(Paint::Finish));
}

#[derive(Resource, Default)]
pub struct Editing {
    draft: Draft,
    /// The rules before any change. While the draft equals them, it is not stored.
    unchanged: Rules,
    /// The base set. The editor marks whatever differs from it.
    pub base: Rules,
    /// Where its pictures are.
    pub folder: PathBuf,
    /// It was a draft already when it was opened.
    pub is_resumed: bool,
    /// Where leaving the editor leads.
    pub way_back: AppState,
    /// None until the latest change has been checked.
    pub checked: Option<Result<Arc<RuleSet>, Problems>>,
}

impl Editing {
    pub fn rules(&self) -> &Rules {
        &self.draft.rules
    }

    pub fn change(&mut self, rules: Rules) {
        if rules != self.draft.rules {
            self.draft.rules = rules;
            self.checked = None;
        }
    }

    /// Whether the rules are fit to play, and have a name.
    pub fn can_be_saved(&self) -> bool {
        matches!(self.checked, Some(Ok(_))) && !self.draft.rules.name.trim().is_empty()
    }

    /// Whether there is anything to keep.
    pub fn is_draft(&self) -> bool {
        self.draft.rules != self.unchanged
    }

    /// Saves the rules as a file, which ends the draft, and chooses them for the next game. Tells their id.
    pub fn save_and_choose(
        &mut self,
        library: &mut Library,
        chosen: &mut Chosen,
        settings: &mut Settings,
    ) -> Result<String, LibraryError> {
        library.refresh();
        let source = source_of(&self.draft, library).id.clone();
        let id = library.save(&source, &self.draft.rules)?;
        self.unchanged = self.draft.rules.clone();
        chosen.pick(id.clone(), settings);
        // Or the set-up's own number would overrule the one that has just been chosen.
        if self.draft.rules.options.pieces != self.base.options.pieces {
            settings.pieces = Settings::default().pieces;
        }
        Ok(id)
    }

    pub fn throw_away(&mut self) {
        self.change(self.unchanged.clone());
    }
}

fn source_of<'a>(draft: &Draft, library: &'a Library) -> &'a RuleEntry {
    let sound = library.get(&draft.source).filter(|entry| entry.rules.is_ok());
    sound.or_else(|| library.get(FALLBACK_BASE)).expect("no file can take its name")
}

/// The ways into the editor. None of them loses a draft.
#[derive(SystemParam)]
pub struct EditOpener<'w> {
    editing: ResMut<'w, Editing>,
    pub drafts: ResMut<'w, CurrentDrafts>,
    words: Res<'w, CurrentWords>,
}

impl EditOpener<'_> {
    /// Goes on with the latest draft of `entry`, or else begins with its rules.
    pub fn open(&mut self, entry: &RuleEntry, library: &Library, way_back: AppState) {
        let latest = self.drafts.iter().find(|draft| draft.source == entry.id).cloned();
        let draft = latest.unwrap_or_else(|| Draft::new(&entry.id, self.first_rules(entry)));
        self.resume(draft, library, way_back);
    }

    /// Begins with `entry` under other `options`, beside any other draft of it.
    pub fn open_with(&mut self, entry: &RuleEntry, options: Options, library: &Library, way_back: AppState) {
        let mut rules = self.first_rules(entry);
        rules.options = options;
        let twin = self.drafts.iter().find(|draft| draft.source == entry.id && draft.rules == rules).cloned();
        self.resume(twin.unwrap_or_else(|| Draft::new(&entry.id, rules)), library, way_back);
    }

    pub fn resume(&mut self, draft: Draft, library: &Library, way_back: AppState) {
        let source = source_of(&draft, library);
        let base = library.base_for_editing(&source.id).unwrap_or(source);
        *self.editing = Editing {
            unchanged: self.first_rules(source),
            base: rules_of(base),
            folder: library.folder_of(&source.id).into(),
            is_resumed: self.drafts.get(draft.id).is_some(),
            way_back,
            checked: None,
            draft,
        };
    }

    /// What an edit of `entry` begins as. Only the menu's own files are saved under their old name.
    fn first_rules(&self, entry: &RuleEntry) -> Rules {
        let mut rules = rules_of(entry);
        if !entry.is_menu_file {
            rules.name = say!(self.words, "editor-new-name", name = self.words.rules_name(&entry.name));
            rules.about.clear();
            rules.author.clear();
            rules.mod_version.clear();
        }
        rules
    }
}

fn rules_of(entry: &RuleEntry) -> Rules {
    entry.rules.as_ref().map(|set| set.rules().clone()).unwrap_or_default()
}

fn is_editing(screen: Res<State<AppState>>) -> bool {
    matches!(screen.get(), AppState::Editor | AppState::Workshop)
}

fn check(
    mut editing: ResMut<Editing>,
    mut measurement: ResMut<Measurement>,
    mut folder: ResMut<DraftFolder>,
    settings: Res<Settings>,
    mut new_boards: MessageWriter<NewBoard>,
) {
    if editing.checked.is_some() {
        return;
    }
    let checked = RuleSet::new(editing.rules().clone()).map(Arc::new);
    if let Ok(rules) = &checked {
        folder.0 = Some((rules.clone(), editing.folder.clone()));
    }
    // The board and the figures are for as large a table as has been set up.
    let arms = ColourSet::first(settings.seats.colours().arms_needed().into());
    let grown =
        checked.as_ref().ok().map(|rules| rules.clone().shared_for_seats(arms).unwrap_or_else(|_| rules.clone()));
    new_boards.write_batch(grown.as_ref().and_then(|rules| opening_board(rules, ColourSet::default())));
    measurement.measure(grown.as_deref());
    editing.checked = Some(checked);
}

fn store_draft(editing: Res<Editing>, mut drafts: ResMut<CurrentDrafts>) {
    let kept = drafts.get(editing.draft.id);
    if editing.is_draft() && kept != Some(&editing.draft) {
        drafts.put(editing.draft.clone());
    } else if !editing.is_draft() && kept.is_some() {
        drafts.remove(editing.draft.id);
    }
}
