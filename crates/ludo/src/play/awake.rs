//! Keeps the window from resting while the game moves by itself.

use bevy::prelude::*;

use super::{
    answers::Length,
    input::{Question, Topic},
    referee::{Jumped, Sitting},
    stage::{Cue, Stage},
};
use crate::kit::wake::{Awake, SETTLING};

/// How long after its cue an event's sparks and cards may still fly.
const AFTER_A_CUE: f32 = 1.6;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, keep_awake);
}

fn keep_awake(
    mut cues: MessageReader<Cue>,
    mut jumped: MessageReader<Jumped>,
    sitting: Option<Res<Sitting>>,
    stage: Res<Stage>,
    question: Res<Question>,
    clock: Res<Time<Virtual>>,
    windows: Query<&Window>,
    mut awake: ResMut<Awake>,
) {
    let waits_for_human = match question.topic() {
        Topic::Nothing => false,
        // Its time stands still while the game has lost focus.
        Topic::Window(Length::Move(_) | Length::Ring(_)) => windows.iter().any(|window| !window.focused),
        _ => true,
    };
    let is_playing = sitting
        .is_some_and(|sitting| !clock.is_paused() && (!stage.is_idle() || (sitting.is_live() && !waits_for_human)));
    if jumped.read().count() > 0 || is_playing {
        awake.keep_for(SETTLING);
    }
    for cue in cues.read() {
        awake.keep_for(cue.seconds + AFTER_A_CUE);
    }
}
