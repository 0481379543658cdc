//! The first player or team to finish is crowned that moment, also when the others play on for their places.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, LayerId, Order, Rect, vec2},
};
use ludo_rules::{Colour, Event};

use super::{confetti, podium::paint_crowned};
use crate::{
    kit::{
        gui::{Gui, material},
        schedule::{AppState, FrameSet, Overlay, Paint},
        settings::Settings,
        theme::bold,
    },
    play::{referee::CurrentSeen, stage::Cue},
    system::storage::People,
};

const SECONDS: f32 = 3.0;
const FADE_SECONDS: f32 = 0.25;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, notice.run_if(resource_exists::<CurrentSeen>).in_set(FrameSet::Show));
    app.add_systems(OnExit(Overlay::None), end).add_systems(OnExit(AppState::Table), end);
    let is_due = resource_exists::<Crowning>.and_then(resource_exists::<CurrentSeen>);
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_due).in_set(Paint::Menus));
}

#[derive(Resource)]
struct Crowning {
    winner: Colour,
    /// By the real clock.
    began_at: f64,
}

fn notice(mut cues: MessageReader<Cue>, seen: Res<CurrentSeen>, time: Res<Time<Real>>, mut commands: Commands) {
    if seen.is_replay() || seen.is_lesson() {
        commands.remove_resource::<Crowning>();
        cues.clear();
        return;
    }
    for cue in cues.read() {
        let winner = match cue.event {
            Event::Finished { colour, place: 1 } if !seen.table.has_teams() => Some(colour),
            Event::GameOver { ranking } if seen.table.has_teams() => ranking.winner(),
            _ => None,
        };
        if let Some(winner) = winner {
            commands.insert_resource(Crowning { winner, began_at: time.elapsed_secs_f64() });
        }
    }
}

fn end(mut commands: Commands) {
    commands.remove_resource::<Crowning>();
}

/// It takes no clicks or keys, so nobody who plays on is held up.
fn show(
    gui: Gui,
    crowning: Res<Crowning>,
    seen: Res<CurrentSeen>,
    people: Res<People>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let winner = crowning.winner;
    let seconds = (time.elapsed_secs_f64() - crowning.began_at) as f32;
    // With no human left to play, it stays until the result takes over.
    let left = if seen.has_human_player() { SECONDS - seconds } else { SECONDS };
    if left < 0.0 {
        return commands.remove_resource::<Crowning>();
    }
    let id = egui::Id::new("crowning");
    let builder = egui::UiBuilder::new().layer_id(LayerId::new(Order::Middle, id)).max_rect(gui.layout.screen);
    let mut ui = egui::Ui::new(gui.ctx.clone(), id, builder);
    let presence = if settings.reduced_motion { 1.0 } else { (seconds.min(left) / FADE_SECONDS).min(1.0) };
    ui.set_opacity(presence);
    let board = gui.layout.board;
    let winners = seen.table.side(winner);
    ui.painter().rect_filled(gui.layout.screen, 0, egui::Color32::from_black_alpha(170));
    let middle = board.center() - vec2(0.0, 30.0 + 60.0 * (1.0 - presence));
    for (nth, colour) in winners.iter().enumerate() {
        let aside = vec2(230.0 * (nth as f32 - (winners.len() - 1) as f32 / 2.0), 0.0);
        let portrait = Rect::from_center_size(middle + aside, vec2(210.0, 210.0));
        paint_crowned(&mut ui, people.face(&seen.seats, colour), colour, portrait);
    }
    let ribbon = Rect::from_center_size(board.center() + vec2(0.0, 124.0), vec2(board.width(), 84.0));
    material::ribbon(ui.painter(), ribbon, &gui.words.victory(&seen.seats, winners), bold(40.0), material::BRIGHT_GOLD);
    if !settings.reduced_motion {
        confetti::paint(&gui, winner, seconds);
    }
    gui.ctx.request_repaint();
}
