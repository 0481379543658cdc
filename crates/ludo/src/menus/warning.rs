//! The warning before secret cards are shown. The host raises it, and shows nothing until it is agreed to.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use ludo_table::{Exposure, Order};

use crate::{
    kit::{
        gui::{Footer, Gui},
        schedule::{FrameSet, Overlay, Paint},
        settings::Settings,
    },
    play::referee::{CurrentSeen, RefereeRequest},
    say,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<CameFrom>()
        .add_systems(Update, raise.run_if(resource_exists::<CurrentSeen>).in_set(FrameSet::Show));
    let is_open = in_state(Overlay::Warning).and_then(resource_exists::<CurrentSeen>);
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_open).in_set(Paint::Menus));
}

/// The menu that the warning has come up over.
#[derive(Resource, Default)]
struct CameFrom(Overlay);

/// Opens the warning, but not over the pause menu or the settings, since the choice that caused it may yet be changed
/// back there.
fn raise(
    seen: Res<CurrentSeen>,
    shown: Res<State<Overlay>>,
    mut next: ResMut<NextState<Overlay>>,
    mut from: ResMut<CameFrom>,
) {
    if seen.warning.is_some() && matches!(shown.get(), Overlay::None | Overlay::Result | Overlay::Review) {
        from.0 = *shown.get();
        next.set(Overlay::Warning);
    }
}

fn show(
    gui: Gui,
    seen: Res<CurrentSeen>,
    from: Res<CameFrom>,
    mut settings: ResMut<Settings>,
    mut requests: MessageWriter<RefereeRequest>,
    mut overlay: ResMut<NextState<Overlay>>,
) {
    let words = &gui.words;
    let warning = match seen.warning {
        Some(Exposure::Hand(seat)) => say!(words, "warning-hand", name = words.name(&seen.seats, seat)),
        Some(Exposure::OpenHands) => say!(words, "warning-open-hands"),
        Some(Exposure::Past) => say!(words, "warning-past"),
        None => return overlay.set(Overlay::None),
    };
    let footer = Footer::new(false, say!(words, "warning-keep")).with(true, say!(words, "warning-show"));
    let Some(agrees) = gui.dialog(&say!(words, "warning-title"), 480.0, &footer, |ui| _ = ui.label(&warning)) else {
        return;
    };
    if !agrees && seen.warning == Some(Exposure::OpenHands) {
        settings.open_hands = false;
    }
    requests.write(RefereeRequest::Order(if agrees { Order::Agree } else { Order::Decline }));
    overlay.set(match from.0 {
        Overlay::Review if !agrees && seen.is_replay() => Overlay::None,
        Overlay::Review if !agrees => Overlay::Result,
        from => from,
    });
}
