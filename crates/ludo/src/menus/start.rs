//! Beginning where the command line asks.

use std::sync::Arc;

use bevy::prelude::*;
use ludo_rules::RuleSet;

use super::variants::Chosen;
use crate::{
    kit::settings::{Settings, SpeedOverride},
    play::{
        launch::{Launch, NextSeed},
        referee::Seen,
        stage::stage_is_idle,
    },
    system::flags::Start,
};

impl Plugin for Start {
    fn build(&self, app: &mut App) {
        app.insert_resource(SpeedOverride { flag: self.speed, skipping: false }).insert_resource(NextSeed(self.seed));
        if let Some(rules) = &self.rules {
            app.insert_resource(Chosen::from_file(rules.clone(), app.world().resource::<Settings>()));
        }
        let rules = self.rules.clone().unwrap_or_else(|| Arc::new(RuleSet::classic()));
        let (table, document) = (self.table.clone(), self.document.clone());
        app.add_systems(Startup, move |mut commands: Commands| match (table.clone(), document.clone()) {
            (Some((seats, start)), _) => {
                commands.write_message(Launch::New { rules: rules.clone(), seats, start: start.map(Box::new) });
            }
            (None, Some(document)) => _ = commands.write_message(document),
            (None, None) => {}
        });
        if self.quit_when_over {
            app.add_systems(Last, quit_when_over.run_if(stage_is_idle));
        }
    }
}

fn quit_when_over(seen: Res<Seen>, mut exit: MessageWriter<AppExit>, mut has_told: Local<bool>) {
    if let Some(ranking) = seen.result.filter(|_| !std::mem::replace(&mut *has_told, true)) {
        // Whoever closed the pipe does not want the line.
        let _ = std::io::Write::write_all(&mut std::io::stdout(), format!("over: {ranking}\n").as_bytes());
        exit.write(AppExit::Success);
    }
}
