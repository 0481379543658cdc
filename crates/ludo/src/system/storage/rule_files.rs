//! The rule sets on offer, kept up to date with their folder.

use std::{sync::Arc, time::Duration};

use bevy::{prelude::*, time::common_conditions::on_real_timer};
use ludo_rules::RuleSet;
use ludo_store::RuleLibrary;

use super::{Home, Keeping};
use crate::{kit::schedule::Frame, play::referee::Sitting, system::notices::Notice};

pub fn plugin(app: &mut App) {
    let library = Library(RuleLibrary::read(app.world().resource::<Home>()));
    app.insert_resource(library).init_resource::<NewerRules>();
    let systems = (find_source, refresh.run_if(on_real_timer(Duration::from_millis(700))));
    app.add_systems(Update, systems.chain().in_set(Frame::Show));
}

#[derive(Resource, Deref, DerefMut)]
pub struct Library(RuleLibrary);

/// A running game keeps its rules, but its file may have changed since.
#[derive(Resource, Default)]
pub struct NewerRules {
    /// The id of the set that the game began with.
    source: Option<String>,
    rules: Option<Arc<RuleSet>>,
}

impl NewerRules {
    pub fn rules(&self) -> Option<&Arc<RuleSet>> {
        self.rules.as_ref()
    }
}

fn find_source(
    mut keeping: MessageReader<Keeping>,
    sitting: Option<Res<Sitting>>,
    library: Res<Library>,
    mut newer: ResMut<NewerRules>,
) {
    if keeping.read().count() > 0 {
        let is_source = |rules: &RuleSet| sitting.as_ref().is_some_and(|sitting| **sitting.rules() == *rules);
        let source = library.entries().iter().rev().find(|entry| entry.rules.as_ref().is_ok_and(is_source));
        *newer = NewerRules { source: source.map(|entry| entry.id.clone()), rules: None };
    }
}

fn refresh(
    mut library: ResMut<Library>,
    sitting: Option<Res<Sitting>>,
    mut newer: ResMut<NewerRules>,
    mut notices: MessageWriter<Notice>,
) {
    let source =
        |library: &RuleLibrary| newer.source.as_ref().and_then(|id| library.get(id)).map(|entry| entry.rules.clone());
    let before = source(&library);
    if !library.bypass_change_detection().refresh() {
        return;
    }
    library.set_changed();
    let (Some(after), Some(sitting)) = (source(&library).filter(|after| Some(after) != before.as_ref()), sitting)
    else {
        return;
    };
    newer.rules = after.clone().ok().filter(|rules| *rules != **sitting.rules()).map(Arc::new);
    notices.write(match after {
        Ok(_) if newer.rules.is_some() => Notice::RulesChanged,
        Ok(_) => Notice::RulesMended,
        Err(error) => Notice::RulesBroken(error),
    });
}
