//! Choosing a rule set, and making one's own.

mod boards;
mod deck;
mod drafts;
mod editing;
mod editor;
mod finder;
mod lab;
mod list;
mod options;
mod packs;
mod squares;
mod tabs;
mod training;
mod workshop;

use std::sync::Arc;

use bevy::prelude::*;
pub use editor::EditHouseRules;
use ludo_rules::{ColourSet, Game, RuleSet};
pub use packs::Offered;
pub use workshop::Workbench;

use crate::{
    kit::{
        schedule::{AppState, FrameSet},
        settings::Settings,
    },
    play::stage::Scene,
    system::storage::Library,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Chosen>().add_plugins((
        list::plugin,
        editing::plugin,
        editor::plugin,
        finder::plugin,
        lab::plugin,
        packs::plugin,
        training::plugin,
        workshop::plugin,
    ));
    let shows_choice =
        in_state(AppState::Setup).or_else(in_state(AppState::Variants)).or_else(in_state(AppState::Ladder));
    app.add_systems(Update, (follow_library, preview.run_if(shows_choice)).chain().in_set(FrameSet::Ask));
}

/// The rule set for the next game.
#[derive(Resource, PartialEq)]
pub struct Chosen {
    rules: Arc<RuleSet>,
    /// The rules come from `--rules` or an opened file, and hold until another set than this one is chosen.
    overrides: Option<String>,
}

impl Default for Chosen {
    fn default() -> Self {
        Self { rules: Arc::new(RuleSet::classic()), overrides: None }
    }
}

impl Chosen {
    pub fn from_file(rules: Arc<RuleSet>, settings: &Settings) -> Self {
        Self { rules, overrides: Some(settings.rules.clone()) }
    }

    /// Chooses the library's set with this id, and remembers that.
    pub fn pick(&mut self, id: String, settings: &mut Settings) {
        settings.rules = id;
        self.overrides = None;
    }

    pub fn rules(&self) -> &Arc<RuleSet> {
        &self.rules
    }
}

/// While the chosen file is broken or gone, the last good rules stay.
fn follow_library(library: Res<Library>, settings: Res<Settings>, mut chosen: ResMut<Chosen>) {
    let has_changed = library.is_changed() || settings.is_changed() || chosen.is_changed();
    if has_changed
        && chosen.overrides.as_ref() != Some(&settings.rules)
        && let Some(Ok(rules)) = library.get(&settings.rules).map(|entry| &entry.rules)
    {
        chosen.set_if_neq(Chosen { rules: Arc::new(rules.clone()), overrides: None });
    }
}

/// The board as a game of `rules` would begin.
fn opening_scene(rules: &Arc<RuleSet>, seats: ColourSet) -> Option<Scene> {
    let seats = if seats.len() < rules.fewest_players() { ColourSet::ALL } else { seats };
    Some(Scene { rules: rules.clone(), table: *Game::new(rules, seats).ok()?.table() })
}

fn preview(
    chosen: Res<Chosen>,
    settings: Res<Settings>,
    screen: Res<State<AppState>>,
    mut scenes: MessageWriter<Scene>,
) {
    if chosen.is_changed() || settings.is_changed() || screen.is_changed() {
        scenes.write_batch(opening_scene(&chosen.rules, settings.seats.colours()));
    }
}
