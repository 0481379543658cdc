//! The ranking, and the game's story.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, RichText, Ui},
};
use ludo_rules::{Colour, Event, Face, PerColour, Place};

use crate::{
    art::Picture,
    coach::Reviewed,
    gui::{Footer, Gui, Widgets},
    launch::Launch,
    referee::{Request, Sitting},
    say,
    schedule::{Overlay, Paint, Screen},
    storage::NewerRules,
    theme::bold,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Tally>().add_systems(OnEnter(Overlay::Result), count.run_if(resource_exists::<Sitting>));
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(in_state(Overlay::Result).and_then(resource_exists::<Sitting>)).in_set(Paint::Menus),
    );
}

/// Each player's captures and sixes.
#[derive(Resource, Default)]
struct Tally {
    captures: PerColour<u32>,
    sixes: PerColour<u32>,
}

fn count(sitting: Res<Sitting>, mut tally: ResMut<Tally>) {
    *tally = Tally::default();
    for event in sitting.record().timeline().into_iter().flat_map(|step| step.events) {
        match event {
            Event::Hit { colour, by, count, .. } if by != colour => tally.captures[by] += u32::from(count),
            Event::Rolled { colour, face: Face::SIX, .. } => tally.sixes[colour] += 1,
            _ => {}
        }
    }
}

#[derive(Clone, Copy)]
enum Pressed {
    Open(Overlay),
    Leave,
    Replay,
    Rematch,
}

fn show(
    gui: Gui,
    (sitting, tally, reviewed, newer): (Res<Sitting>, Res<Tally>, Res<Reviewed>, Res<NewerRules>),
    (mut requests, mut launches): (MessageWriter<Request>, MessageWriter<Launch>),
    mut overlay: ResMut<NextState<Overlay>>,
) {
    let (words, record) = (&gui.words, sitting.record());
    let Some(result) = record.result().filter(|_| sitting.script_left().is_none()) else { return };
    let table = record.game().table();
    let footer = Footer::new(Pressed::Open(Overlay::None), say!(words, "result-board"))
        .with(Pressed::Leave, say!(words, "pause-leave"))
        .with(Pressed::Replay, say!(words, "replay"))
        .with(Pressed::Open(Overlay::Review), say!(words, "review"))
        .main(Pressed::Rematch, say!(words, "result-rematch"), true);
    let row = |ui: &mut Ui, place: usize, colour: Colour| {
        let (fill, size) = if place == 1 {
            (gui.palette.panel.lerp_to_gamma(gui.palette.of(colour), 0.3), 72.0)
        } else {
            (gui.palette.sunken, 40.0)
        };
        egui::Frame::new().fill(fill).corner_radius(14).inner_margin(egui::Margin::symmetric(14, 8)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal(|ui| {
                ui.picture(Picture::Piece(colour), egui::Vec2::splat(size));
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    let name = words.name(sitting.seats(), colour);
                    if place == 1 {
                        ui.label(RichText::new(say!(words, "result-wins", name = name)).font(bold(36.0)));
                    } else {
                        ui.bold(format!("{} · {name}", words.place(place)));
                    }
                    let goal = table.pieces(colour).count_at(Place::GOAL);
                    ui.note(say!(
                        words,
                        "result-figures",
                        goal = goal,
                        captures = tally.captures[colour],
                        sixes = tally.sixes[colour]
                    ));
                });
            });
        });
    };
    let pressed = gui.dialog(&say!(words, "title-over"), 600.0, &footer, |ui| {
        let ranking: ludo_rules::Ranking = result.iter().chain(table.standings().iter()).collect();
        ranking.iter().zip(1..).for_each(|(colour, place)| row(ui, place, colour));
        reviewed.show_story(&gui, ui, &sitting);
    });
    match pressed {
        Some(Pressed::Open(next)) => overlay.set(next),
        Some(Pressed::Leave) => _ = launches.write(Launch::Leave(Screen::Title)),
        Some(Pressed::Replay) => {
            requests.write(Request::Replay(Box::new(record.clone()), 0));
            overlay.set(Overlay::None);
        }
        Some(Pressed::Rematch) => {
            _ = launches.write(Launch::rematch(&sitting, newer.rules().unwrap_or(sitting.rules()).clone()))
        }
        None => {}
    }
}
