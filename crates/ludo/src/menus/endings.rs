//! Notices that a game has ended, or has nobody left to watch it for, and brings up the menu for that.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    kit::{
        gui::{Footer, Gui},
        schedule::{Frame, Overlay, Paint},
        settings::{Settings, Speed, SpeedOverride},
    },
    play::{launch::is_at_table, referee::Seen, stage::Jumped},
    say,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, watch.run_if(resource_exists::<Seen>).in_set(Frame::Show));
    app.add_systems(
        EguiPrimaryContextPass,
        offer_to_skip.run_if(in_state(Overlay::Skip).and_then(is_at_table)).in_set(Paint::Menus),
    );
}

pub fn has_human_racer(seen: &Seen) -> bool {
    seen.table.racers().iter().any(|colour| seen.is_human(colour))
}

#[derive(Default)]
struct Watch {
    has_shown_result: bool,
    may_offer_skip: bool,
}

fn watch(
    mut jumped: MessageReader<Jumped>,
    seen: Res<Seen>,
    (mut speed, settings): (ResMut<SpeedOverride>, Res<Settings>),
    (shown, mut overlay): (Res<State<Overlay>>, ResMut<NextState<Overlay>>),
    mut watch: Local<Watch>,
) {
    if jumped.read().count() > 0 {
        watch.has_shown_result = false;
        watch.may_offer_skip |= !seen.seats.humans().is_empty();
    }
    if speed.skipping && (has_human_racer(&seen) || (!seen.is_live && seen.showing.is_idle)) {
        speed.skipping = false;
    }
    // An undo may have come in the very frame that the game ended.
    if *shown.get() == Overlay::Result && seen.is_live {
        overlay.set(Overlay::None);
    }
    watch.may_offer_skip |= has_human_racer(&seen);
    if *shown.get() != Overlay::None || seen.is_replay() || !seen.showing.is_up_to_date {
        return;
    }
    if !seen.is_live {
        if seen.showing.is_idle && !std::mem::replace(&mut watch.has_shown_result, true) {
            overlay.set(Overlay::Result);
        }
    } else if !has_human_racer(&seen)
        && std::mem::take(&mut watch.may_offer_skip)
        && speed.or(&settings) != Speed::Instant
    {
        overlay.set(Overlay::Skip);
    }
}

fn offer_to_skip(gui: Gui, mut speed: ResMut<SpeedOverride>, mut overlay: ResMut<NextState<Overlay>>) {
    let words = &gui.words;
    let footer = Footer::new(false, say!(words, "skip-watch")).main(true, say!(words, "skip"), true);
    if let Some(skips) =
        gui.dialog(&say!(words, "skip-title"), 430.0, &footer, |ui| _ = ui.label(say!(words, "skip-about")))
    {
        speed.skipping = skips;
        overlay.set(Overlay::None);
    }
}
