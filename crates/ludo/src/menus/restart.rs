//! Taking a notice's offer to begin again under rules whose file has changed.

use bevy::prelude::*;

use crate::{
    kit::schedule::FrameSet,
    play::{launch::Launch, referee::CurrentSeen},
    system::{notices::Restart, storage::NewerRules},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, restart.run_if(on_message::<Restart>).before(FrameSet::Gather));
}

fn restart(seen: If<Res<CurrentSeen>>, newer: Res<NewerRules>, mut launches: MessageWriter<Launch>) {
    if let Some(rules) = newer.rules() {
        launches.write(Launch::rematch(&seen, rules.clone()));
    }
}
