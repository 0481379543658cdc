//! Brings up the result when a game has ended, and hurries there once every human has finished.

use bevy::prelude::*;

use crate::{
    kit::{
        schedule::{FrameSet, Overlay},
        settings::SpeedOverride,
    },
    play::{referee::CurrentSeen, stage::Jumped},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (hurry, bring_up_result).run_if(resource_exists::<CurrentSeen>).in_set(FrameSet::Show));
}

/// Skips to the result once every human has finished. A game of computers alone is not skipped, since it was set up to
/// be watched.
fn hurry(seen: Res<CurrentSeen>, mut speed: ResMut<SpeedOverride>) {
    let is_over = !seen.is_live && seen.showing.is_idle;
    let has_human_finished = seen.showing.is_up_to_date && !seen.seats.humans().is_empty() && seen.is_live;
    let skips = !is_over && !seen.has_human_player() && (speed.skipping || has_human_finished);
    if speed.skipping != skips {
        speed.skipping = skips;
    }
}

fn bring_up_result(
    mut jumped: MessageReader<Jumped>,
    seen: Res<CurrentSeen>,
    shown: Res<State<Overlay>>,
    mut overlay: ResMut<NextState<Overlay>>,
    mut has_shown: Local<bool>,
) {
    if jumped.read().count() > 0 {
        *has_shown = false;
    }
    let has_ended = !seen.is_live && !seen.is_replay() && seen.showing.is_idle;
    match shown.get() {
        // An undo may have come in the very frame that the game ended.
        Overlay::Result if seen.is_live => overlay.set(Overlay::None),
        Overlay::None if has_ended && !*has_shown => {
            *has_shown = true;
            overlay.set(Overlay::Result);
        }
        _ => {}
    }
}
