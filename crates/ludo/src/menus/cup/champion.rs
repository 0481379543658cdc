//! The latest cup's champion, who stands on the title screen.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Color32, Rect, TextStyle, Vec2, vec2},
};
use ludo_look::art::{Mood, Picture};
use ludo_store::Champion;
use ludo_table::Seats;

use crate::{
    kit::{
        gui::{Gui, Props, Surface, Widgets, material, probe},
        schedule::{AppState, Paint},
    },
    say,
    system::storage::{CurrentStatistics, People},
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(AppState::Title)).in_set(Paint::Panels));
}

/// A card in the window's upper right corner, where it lies on the board's rim at most.
fn show(gui: Gui, statistics: Res<CurrentStatistics>, people: Res<People>) {
    let Some(&Champion { colour, ref seat }) = statistics.champion() else { return };
    let mut seats = Seats::default();
    seats.0[colour] = Some(seat.clone());
    let seats = people.equipped(seats);
    let mut ui = gui.region("champion", gui.layout.screen);
    let ink = Surface::Card.palette(**gui.palette);
    let size = vec2(250.0, 54.0) * ui.text_factor().sqrt();
    let side = Vec2::splat(size.y * 1.35);
    let card = Align2::RIGHT_TOP.align_size_within_rect(size, gui.layout.screen.shrink2(vec2(side.x / 2.0, 14.0)));
    ui.painter().add(material::card(ui.ctx(), card, ink.panel, 5.0));
    let portrait = Picture::Portrait(people.face(&seats, colour), Some(colour), Mood::Happy);
    ui.paint_picture(portrait, Rect::from_center_size(card.left_center(), side));
    ui.paint_turned(
        Picture::File("menus/cup"),
        Rect::from_center_size(card.right_center() - vec2(8.0, 0.0), side),
        0.12,
        Color32::WHITE,
    );
    let (upper, lower) = card.shrink2(vec2(side.x / 2.0 + 2.0, 4.0)).split_top_bottom_at_fraction(0.4);
    let name = gui.words.name(&seats, colour);
    ui.paint_fitted(&say!(gui.words, "cup-champion"), TextStyle::Small, ink.muted, upper);
    ui.paint_fitted(&name, TextStyle::Heading, ink.text, lower);
    probe::note(ui.ctx(), card, || format!("champion {name}"));
}
