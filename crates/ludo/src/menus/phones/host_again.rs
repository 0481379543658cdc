//! Going on with a game that was left with guests at its table. Nothing listens for them until the player says so.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use ludo_store::SavedGame;

use crate::{
    kit::{
        gui::{Footer, Gui, Widgets},
        schedule::{FrameSet, Overlay, Paint},
    },
    play::{launch::Launch, referee::StoredTables},
    say,
};

pub fn plugin(app: &mut App) {
    app.add_message::<Continue>().add_systems(Update, go_on.run_if(on_message::<Continue>).before(FrameSet::Gather));
    let is_open = in_state(Overlay::HostAgain).and_then(resource_exists::<Undecided>);
    app.add_systems(EguiPrimaryContextPass, ask.run_if(is_open).in_set(Paint::Menus));
}

/// A player has chosen this game in a menu.
#[derive(Message)]
pub struct Continue(pub Box<SavedGame>);

#[derive(Resource)]
struct Undecided(Box<SavedGame>);

#[derive(Clone, Copy)]
enum HostAgainButton {
    Cancel,
    OneScreen,
    Host,
}

fn go_on(
    mut chosen: ResMut<Messages<Continue>>,
    stored: StoredTables,
    mut launches: MessageWriter<Launch>,
    mut overlay: ResMut<NextState<Overlay>>,
    mut commands: Commands,
) {
    let Some(Continue(saved)) = chosen.drain().last() else { return };
    if saved.record.goes_on()
        && let Some(latest) = stored.catch_up(&saved)
    {
        commands.insert_resource(Undecided(Box::new(latest)));
        overlay.set(Overlay::HostAgain);
    } else {
        launches.write(Launch::Open(saved));
    }
}

fn ask(gui: Gui, game: Res<Undecided>, mut launches: MessageWriter<Launch>, mut overlay: ResMut<NextState<Overlay>>) {
    let words = &gui.words;
    let footer = Footer::new(HostAgainButton::Cancel, say!(words, "cancel"))
        .with(HostAgainButton::OneScreen, say!(words, "phones-one-screen"))
        .main(HostAgainButton::Host, say!(words, "phones-host-again"), true);
    let answer = gui.dialog(&say!(words, "phones-title"), 600.0, &footer, |ui| {
        ui.label(say!(words, "phones-host-again-about"));
        ui.note(say!(words, "phones-host-again-note"));
        if !game.0.record.notes().former_humans.is_empty() {
            ui.note(say!(words, "phones-one-screen-note"));
        }
    });
    match answer {
        Some(HostAgainButton::Cancel) => overlay.set(Overlay::None),
        Some(HostAgainButton::OneScreen) => _ = launches.write(Launch::Open(game.0.clone())),
        Some(HostAgainButton::Host) => _ = launches.write(Launch::HostAgain(game.0.clone())),
        None => {}
    }
}
