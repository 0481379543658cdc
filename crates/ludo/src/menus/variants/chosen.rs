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

    /// The rules with no more pieces than `settings` ask for, on a board that has grown for their seats if it can.
    pub fn as_set_up(&self, settings: &Settings) -> Arc<RuleSet> {
        let rules = self.rules.with_at_most(settings.pieces);
        Arc::new(rules.for_seats(settings.seats.colours()).unwrap_or(rules))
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

/// The board as a game of `rules` would begin. If `seats` cannot play them, every seat is taken.
pub fn opening_board(rules: &Arc<RuleSet>, seats: ColourSet) -> Option<NewBoard> {
    let rules = rules.clone().shared_for_seats(seats).unwrap_or_else(|_| rules.clone());
    let game = Game::new(&rules, seats).or_else(|_| Game::new(&rules, rules.board().colours())).ok()?;
    Some(NewBoard { rules, table: *game.table() })
}

fn preview(
    chosen: Res<Chosen>,
    settings: Res<Settings>,
    screen: Res<State<AppState>>,
    mut new_boards: MessageWriter<NewBoard>,
) {
    if chosen.is_changed() || settings.is_changed() || screen.is_changed() {
        new_boards.write_batch(opening_board(&chosen.as_set_up(&settings), settings.seats.colours()));
    }
}
