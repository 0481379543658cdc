//! The ranking, and the game's story.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, RichText, Ui, vec2},
};
use ludo_rules::{Colour, Place, Tally};

use crate::{
    kit::{
        art::Picture,
        gui::{Footer, Gui, Widgets},
        schedule::{Overlay, Paint, Screen},
        settings::Settings,
        theme::{PANEL_RADIUS, bold},
    },
    play::{
        launch::Launch,
        referee::{Request, Seen},
    },
    say,
    system::storage::NewerRules,
    table::coach::Reviewed,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Figures>().add_systems(OnEnter(Overlay::Result), count.run_if(resource_exists::<Seen>));
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(in_state(Overlay::Result).and_then(resource_exists::<Seen>)).in_set(Paint::Menus),
    );
}

/// Each player's captures and sixes.
#[derive(Resource, Default)]
struct Figures {
    tally: Tally,
    /// When the result came up, by the real clock.
    counted_at: f64,
}

fn count(seen: Res<Seen>, time: Res<Time<Real>>, mut figures: ResMut<Figures>) {
    *figures = Figures { tally: seen.tally, counted_at: time.elapsed_secs_f64() };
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
    (seen, figures, reviewed, newer): (Res<Seen>, Res<Figures>, Res<Reviewed>, Res<NewerRules>),
    (mut requests, mut launches): (MessageWriter<Request>, MessageWriter<Launch>),
    mut overlay: ResMut<NextState<Overlay>>,
    (settings, time): (Res<Settings>, Res<Time<Real>>),
) {
    let words = &gui.words;
    if seen.result.is_none() || seen.is_lesson() {
        return;
    }
    let ranking = seen.table.standings();
    let footer = Footer::new(Pressed::Open(Overlay::None), say!(words, "result-board"))
        .with(Pressed::Leave, say!(words, "pause-leave"))
        .with(Pressed::Replay, say!(words, "replay"))
        .with(Pressed::Open(Overlay::Review), say!(words, "review"))
        .main(Pressed::Rematch, say!(words, "result-rematch"), true);
    let pressed = gui.dialog(&say!(words, "title-over"), 600.0, &footer, |ui| {
        ranking.iter().zip(1..).for_each(|(colour, place)| row(&gui, ui, &seen, &figures.tally, place, colour));
        reviewed.show_story(&gui, ui, &seen);
    });
    if let Some(winner) = ranking.winner().filter(|_| !settings.reduced_motion) {
        super::confetti::paint(&gui, winner, (time.elapsed_secs_f64() - figures.counted_at) as f32);
    }
    match pressed {
        Some(Pressed::Open(next)) => overlay.set(next),
        Some(Pressed::Leave) => _ = launches.write(Launch::Leave(Screen::Title)),
        Some(Pressed::Replay) => {
            requests.write(Request::Order(ludo_table::Order::Replay(0)));
            overlay.set(Overlay::None);
        }
        Some(Pressed::Rematch) => {
            _ = launches.write(Launch::rematch(&seen, newer.rules().unwrap_or(&seen.rules).clone()))
        }
        None => {}
    }
}

fn row(gui: &Gui, ui: &mut Ui, seen: &Seen, tally: &Tally, place: usize, colour: Colour) {
    let (words, palette, has_won) = (&gui.words, &gui.palette, place == 1);
    let name = words.name(&seen.seats, colour);
    let goal = seen.table.pieces(colour).count_at(Place::GOAL);
    let (captures, sixes) = (tally[colour].captures(), tally[colour].sixes());
    let fill = if has_won { palette.panel.lerp_to_gamma(palette.of(colour), 0.3) } else { palette.sunken };
    let frame = egui::Frame::new().fill(fill).corner_radius(PANEL_RADIUS).inner_margin(egui::Margin::symmetric(14, 8));
    frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal(|ui| {
            badge(gui, ui, place, colour);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                if has_won {
                    ui.add_space(14.0);
                    ui.label(RichText::new(say!(words, "result-wins", name = name)).font(bold(36.0)));
                } else {
                    ui.bold(name);
                }
                let figures = say!(words, "result-figures", goal = goal, captures = captures, sixes = sixes);
                ui.label(RichText::new(figures).small().color(if has_won { palette.text } else { palette.muted }));
            });
        });
    });
}

/// The winner's piece with a crown, or another's with its place.
fn badge(gui: &Gui, ui: &mut Ui, place: usize, colour: Colour) {
    let (height, side) = if place == 1 { (100.0, 76.0) } else { (40.0, 40.0) };
    let (rect, _) = ui.allocate_exact_size(vec2(76.0, height), egui::Sense::hover());
    ui.paint_picture(Picture::Piece(colour), Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(side, side), rect));
    if place == 1 {
        let crown = Align2::CENTER_TOP.align_size_within_rect(vec2(44.0, 44.0), rect);
        ui.paint_picture(Picture::File("effects/crown"), crown);
    } else {
        let place = gui.words.place(place);
        let font = ui.fitting_font(&place, egui::TextStyle::Button, 32.0);
        ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, place, font, gui.palette.muted);
    }
}
