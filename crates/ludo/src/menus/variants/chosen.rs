//! The rule set that is chosen for the next game, and its board beside the menus.

use std::sync::Arc;

use bevy::prelude::*;
use ludo_rules::{ColourSet, Game, RuleSet};

use crate::{
    kit::{
        schedule::{AppState, FrameSet},
        settings::Settings,
    },
    play::stage::NewBoard,
    system::storage::Library,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Chosen>();
    let shows_choice = in_state(AppState::Setup).or_else(in_state(AppState::Variants));
    app.add_systems(Update, (follow_library, preview.run_if(shows_choice)).chain().in_set(FrameSet::Ask));
}

/// The rule set for the next game.
#[derive(Resource, PartialEq)]
pub struct Chosen {
    rules: Arc<RuleSet>,
    /// Set if the rules come from `--rules` or an opened file: the id that the settings held then. These rules stay
    /// chosen until the settings hold another id.
    overridden_id: Option<String>,
}

impl Default for Chosen {
    fn default() -> Self {
        Self { rules: Arc::new(RuleSet::classic()), overridden_id: None }
    }
}

impl Chosen {
    pub fn from_file(rules: Arc<RuleSet>, settings: &Settings) -> Self {
        Self { rules, overridden_id: Some(settings.rules.clone()) }
    }

    /// Chooses the library's set with this id, and remembers that.
    pub fn pick(&mut self, id: String, settings: &mut Settings) {
        settings.rules = id;
        self.overridden_id = None;
    }

    /// Whether the rules come from `--rules` or an opened file, and not from the library.
    pub fn is_from_file(&self) -> bool {
        self.overridden_id.is_some()
    }

    pub fn rules(&self) -> &Arc<RuleSet> {
        &self.rules
    }
}

/// While the chosen file is broken or gone, the last good rules stay.
fn follow_library(library: Res<Library>, settings: Res<Settings>, mut chosen: ResMut<Chosen>) {
    let has_changed = library.is_changed() || settings.is_changed() || chosen.is_changed();
    if has_changed
        && chosen.overridden_id.as_ref() != Some(&settings.rules)
        && let Some(Ok(rules)) = library.get(&settings.rules).map(|entry| &entry.rules)
    {
        chosen.set_if_neq(Chosen { rules: Arc::new(rules.clone()), overridden_id: None });
    }
}

/// The board as a game of `rules` would begin.
pub fn opening_board(rules: &Arc<RuleSet>, seats: ColourSet) -> Option<NewBoard> {
    let seats = if seats.len() < rules.fewest_players() { ColourSet::ALL } else { seats };
    Some(NewBoard { rules: rules.clone(), table: *Game::new(rules, seats).ok()?.table() })
}

fn preview(
    chosen: Res<Chosen>,
    settings: Res<Settings>,
    screen: Res<State<AppState>>,
    mut new_boards: MessageWriter<NewBoard>,
) {
    if chosen.is_changed() || settings.is_changed() || screen.is_changed() {
        new_boards.write_batch(opening_board(&chosen.rules, settings.seats.colours()));
    }
}
