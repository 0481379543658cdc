//! When a game has ended, plays its best moment again, and then brings up the result.

use bevy::prelude::*;
use ludo_table::{Activity, Order, Screen, Speed};

use crate::{
    kit::{
        schedule::{FrameSet, Overlay},
        settings::{Settings, SpeedOverride},
    },
    play::{
        referee::{CurrentBriefing, CurrentSeen, RefereeRequest},
        stage::Jumped,
    },
    table::coach::Reviewed,
};

pub fn plugin(app: &mut App) {
    let systems = (stop_skipping, follow_game, bring_up_result).chain();
    app.init_resource::<Ending>()
        .add_systems(Update, systems.run_if(resource_exists::<CurrentSeen>).in_set(FrameSet::Show));
}

/// What is to come once the game has ended.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
enum Ending {
    BestMoment,
    #[default]
    Result,
    Nothing,
}

/// "Skip to the result" holds for computers alone, and for one game.
fn stop_skipping(seen: Res<CurrentSeen>, mut speed: ResMut<SpeedOverride>) {
    let is_over = !seen.is_live && seen.showing.is_idle;
    if speed.skipping && (is_over || seen.has_human_player()) {
        speed.skipping = false;
    }
}

/// Only those who see a game played to its end, and are in no hurry, get its best moment.
fn follow_game(
    mut jumped: MessageReader<Jumped>,
    seen: Res<CurrentSeen>,
    settings: Res<Settings>,
    speed: Res<SpeedOverride>,
    mut ending: ResMut<Ending>,
    mut was_live: Local<bool>,
) {
    let has_just_ended = std::mem::replace(&mut *was_live, seen.is_live) && seen.result.is_some();
    let is_own_game = seen.screen == Screen::Table && seen.activity == Activity::Play;
    if jumped.read().count() > 0 {
        *ending = Ending::Result;
    } else if has_just_ended && is_own_game && speed.or(&settings) != Speed::Instant {
        *ending = Ending::BestMoment;
    }
}

fn bring_up_result(
    seen: Res<CurrentSeen>,
    briefing: Option<Res<CurrentBriefing>>,
    reviewed: Res<Reviewed>,
    shown: Res<State<Overlay>>,
    mut ending: ResMut<Ending>,
    mut overlay: ResMut<NextState<Overlay>>,
    mut requests: MessageWriter<RefereeRequest>,
) {
    let has_ended = !seen.is_live && !seen.is_replay() && seen.showing.is_idle;
    match (shown.get(), *ending) {
        // An undo may have come in the very frame that the game ended, or the host of this table has gone on.
        (Overlay::Result | Overlay::Ceremony, _) if seen.is_live || seen.is_replay() => overlay.set(Overlay::None),
        // It is ordered while the last move is still being shown, so that no phone has the result before it.
        (_, Ending::BestMoment) if briefing.is_some_and(|game| reviewed.knows(&game)) => {
            let moment = reviewed.best_moment();
            // The table's jump back from the moment asks for the result.
            *ending = if moment.is_some() { Ending::Nothing } else { Ending::Result };
            requests.write_batch(moment.map(|actions| RefereeRequest::Order(Order::ShowMoment(actions))));
        }
        (Overlay::None, Ending::Result) if has_ended => {
            *ending = Ending::Nothing;
            overlay.set(Overlay::Result);
        }
        _ => {}
    }
}
