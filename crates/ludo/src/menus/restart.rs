//! Taking a notice's offer to begin again under rules whose file has changed.

use bevy::prelude::*;

use crate::{
    kit::schedule::Frame,
    play::{launch::Launch, referee::Seen},
    system::{notices::Restart, storage::NewerRules},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, restart.run_if(on_message::<Restart>).before(Frame::Gather));
}

fn restart(seen: If<Res<Seen>>, newer: Res<NewerRules>, mut launches: MessageWriter<Launch>) {
    if let Some(rules) = newer.rules() {
        launches.write(Launch::rematch(&seen, rules.clone()));
    }
}
