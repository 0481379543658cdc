//! The stage behind the result: a velvet curtain, a floor and a string of flags.

use bevy_egui::egui::{self, Color32, LayerId, Mesh, Order, Rect, lerp, pos2, vec2};
use ludo_look::art::Picture;

use crate::kit::{
    gui::{Gui, Props, hex},
    theme::darker,
};

/// The width of a fold.
const FOLD: f32 = 70.0;
const STRIPS_TO_A_FOLD: f32 = 7.0;
const FLAGS: egui::Vec2 = vec2(300.0, 70.0);

/// Covers the table, under any dialog. The floor begins at the height `floor`.
pub fn paint(gui: &Gui, floor: f32) {
    let screen = gui.layout.screen;
    let id = egui::Id::new("curtain");
    let builder = egui::UiBuilder::new().layer_id(LayerId::new(Order::Middle, id)).max_rect(screen);
    let mut ui = egui::Ui::new(gui.ctx.clone(), id, builder);
    let velvet = gui.palette.ribbon;
    let aside = |x: f32| ((x - screen.center().x) / screen.width() * 2.0).abs().powf(1.5);
    let folds = |x: f32| {
        let turn = x / FOLD * std::f32::consts::TAU;
        (turn + (turn * 0.37).sin() * 1.3).sin() * 0.09
    };
    ui.painter().add(shaded(screen.with_max_y(floor), |x, down| {
        darker(velvet, (lerp(0.72..=0.42, down) + aside(x) * 0.3 + folds(x)).min(1.0))
    }));
    ui.painter()
        .add(shaded(screen.with_min_y(floor), |x, down| darker(hex(0x7a4a26), lerp(0.3..=0.7, down) + aside(x) * 0.3)));
    let hem = Rect::from_x_y_ranges(screen.x_range(), floor..=floor + 16.0);
    ui.painter().add(shaded(hem, |_, down| Color32::from_black_alpha((150.0 * (1.0 - down)) as u8)));
    let strings = (screen.width() / FLAGS.x / 2.0).ceil() as i16;
    for nth in -strings..strings {
        let rect = Rect::from_min_size(screen.center_top() + vec2(f32::from(nth) * FLAGS.x, -8.0), FLAGS);
        ui.paint_turned(Picture::File("menus/bunting"), rect, 0.0, Color32::from_gray(215));
    }
}

/// `rect` in upright strips. `colour` is asked for an x, at the top (0) and at the bottom (1).
fn shaded(rect: Rect, colour: impl Fn(f32, f32) -> Color32) -> Mesh {
    let mut mesh = Mesh::default();
    let strips = (rect.width() / FOLD * STRIPS_TO_A_FOLD).ceil() as u32;
    for nth in 0..=strips {
        let x = lerp(rect.x_range(), nth as f32 / strips as f32);
        mesh.colored_vertex(pos2(x, rect.top()), colour(x, 0.0));
        mesh.colored_vertex(pos2(x, rect.bottom()), colour(x, 1.0));
    }
    (0..strips * 2).for_each(|first| mesh.add_triangle(first, first + 1, first + 2));
    mesh
}
