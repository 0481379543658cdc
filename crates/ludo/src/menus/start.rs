//! Beginning where the command line asks.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use ludo_rules::RuleSet;
use ludo_store::SavedGame;

use super::{phones::GuestsWanted, variants::Chosen, welcome};
use crate::{
    kit::{
        schedule::AppState,
        settings::{Settings, SpeedOverride},
    },
    play::{
        launch::{Launch, NextSeed},
        referee::{CurrentSeen, Join, StoredTables},
        stage::stage_is_idle,
    },
    system::{
        document::Document,
        flags::{HostFlags, Start},
        storage::CurrentExtras,
    },
};

/// `--host` begins a new game if the last was left longer ago. Its save is still there.
const HOSTED_AGAIN_WITHIN: Duration = Duration::from_hours(12);

impl Plugin for Start {
    fn build(&self, app: &mut App) {
        app.insert_resource(SpeedOverride { flag: self.speed, skipping: false }).insert_resource(NextSeed(self.seed));
        if let Some(rules) = &self.rules {
            app.insert_resource(Chosen::from_file(rules.clone(), app.world().resource::<Settings>()));
        }
        app.insert_resource(self.host_flags.clone()).insert_resource(CurrentExtras(self.extras.clone()));
        let start = self.clone();
        app.add_systems(Startup, move |world: &mut World| start.begin(world));
        if self.quit_when_over {
            app.add_systems(Last, quit_when_over.run_if(stage_is_idle));
        }
    }
}

impl Start {
    fn begin(&self, world: &mut World) -> Result {
        // A window that was killed while it hosted may have told its guests more than its save has.
        let save_all = |stored: StoredTables, flags: Res<HostFlags>| stored.save_all(flags.asked.as_ref());
        let mut left = world.run_system_cached(save_all)?;
        if let Some(link) = &self.join {
            world.write_message(Join(link.clone()));
            return Ok(());
        }
        let mut document = self.document.clone();
        let hosted_again = if let Some(Document::Game(opened)) = &mut document {
            let catch_up = |In(saved): In<SavedGame>, stored: StoredTables| stored.catch_up(&saved);
            let latest = world.run_system_cached_with(catch_up, SavedGame::clone(opened))?;
            // The file may just have been brought up to date, also to the end of its game.
            if let Some(saved) = latest.clone().or_else(|| SavedGame::open(opened.path()).ok()) {
                **opened = saved;
            }
            latest
        } else {
            let wanted = self.host_flags.asked.as_ref();
            let asks_for_any = self.table.is_none() && document.is_none();
            left.retain(|(asked, saved)| {
                (asks_for_any || (wanted.is_some() && asked.as_ref() == wanted)) && age(saved) < HOSTED_AGAIN_WITHIN
            });
            left.into_iter().map(|(_, saved)| saved).min_by_key(age)
        };
        if let (Some(saved), true) = (hosted_again, self.host) {
            world.write_message(Launch::HostAgain(Box::new(saved)));
            return Ok(());
        }
        world.insert_resource(GuestsWanted(self.host));
        match (self.table.clone(), document) {
            (Some((seats, start)), _) => {
                let rules = self.rules.clone().unwrap_or_else(|| Arc::new(RuleSet::classic()));
                world.write_message(Launch::New { rules, seats, start: start.map(Box::new) });
            }
            (None, Some(document)) => _ = world.write_message(document),
            (None, None) if self.host => world.resource_mut::<NextState<AppState>>().set(AppState::Setup),
            (None, None) => world.run_system_cached(welcome::offer)?,
        }
        Ok(())
    }
}

/// How long ago `saved` was last written.
fn age(saved: &SavedGame) -> Duration {
    let modified = saved.path().metadata().and_then(|file| file.modified());
    modified.ok().and_then(|time| time.elapsed().ok()).unwrap_or_default()
}

fn quit_when_over(seen: Res<CurrentSeen>, mut exit: MessageWriter<AppExit>, mut has_told: Local<bool>) {
    if let (Some(ranking), false) = (seen.result, *has_told) {
        *has_told = true;
        // Whoever closed the pipe does not want the line.
        let _ = std::io::Write::write_all(&mut std::io::stdout(), format!("over: {ranking}\n").as_bytes());
        exit.write(AppExit::Success);
    }
}
