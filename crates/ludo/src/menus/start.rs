//! Beginning where the command line asks.

use std::sync::Arc;

use bevy::prelude::*;
use ludo_rules::RuleSet;

use super::{phones::GuestsWanted, variants::Chosen};
use crate::{
    kit::{
        schedule::Screen,
        settings::{Settings, SpeedOverride},
    },
    play::{
        launch::{Launch, NextSeed},
        referee::{self, Join, Seen},
        stage::stage_is_idle,
    },
    system::{flags::Start, storage::Extras},
};

impl Plugin for Start {
    fn build(&self, app: &mut App) {
        app.insert_resource(SpeedOverride { flag: self.speed, skipping: false }).insert_resource(NextSeed(self.seed));
        if let Some(rules) = &self.rules {
            app.insert_resource(Chosen::from_file(rules.clone(), app.world().resource::<Settings>()));
        }
        app.insert_resource(self.porch.clone()).insert_resource(Extras(self.extras.clone()));
        let start = self.clone();
        app.add_systems(Startup, move |world: &mut World| start.begin(world));
        if self.quit_when_over {
            app.add_systems(Last, quit_when_over.run_if(stage_is_idle));
        }
    }
}

impl Start {
    fn begin(&self, world: &mut World) -> Result {
        let asks_for_nothing = self.table.is_none() && self.document.is_none() && self.rules.is_none();
        if let Some(link) = &self.join {
            world.write_message(Join(link.clone()));
            return Ok(());
        } else if (self.host || asks_for_nothing) && world.run_system_cached(referee::resume)? {
            return Ok(());
        }
        world.insert_resource(GuestsWanted(self.host));
        match (self.table.clone(), self.document.clone()) {
            (Some((seats, start)), _) => {
                let rules = self.rules.clone().unwrap_or_else(|| Arc::new(RuleSet::classic()));
                world.write_message(Launch::New { rules, seats, start: start.map(Box::new) });
            }
            (None, Some(document)) => _ = world.write_message(document),
            (None, None) if self.host => world.resource_mut::<NextState<Screen>>().set(Screen::Setup),
            (None, None) => {}
        }
        Ok(())
    }
}

fn quit_when_over(seen: Res<Seen>, mut exit: MessageWriter<AppExit>, mut has_told: Local<bool>) {
    if let Some(ranking) = seen.result.filter(|_| !std::mem::replace(&mut *has_told, true)) {
        // Whoever closed the pipe does not want the line.
        let _ = std::io::Write::write_all(&mut std::io::stdout(), format!("over: {ranking}\n").as_bytes());
        exit.write(AppExit::Success);
    }
}
