//! A rival in a list.

use bevy_egui::egui::{Align2, Rect, Response, Sense, StrokeKind, TextStyle, Ui, Vec2, vec2};
use ludo_ai::Creature;
use ludo_look::art::{Avatar, Mood, Picture};

use crate::kit::{
    gui::{Gui, Props, Widgets},
    theme::{GOLD, PANEL_RADIUS},
};

/// Its portrait, its name with a star for each rung of the ladder, and a line `about` it. A width is left `free` at
/// the right.
pub fn rival_row(gui: &Gui, ui: &mut Ui, rival: Creature, about: &str, is_chosen: bool, free: f32) -> Response {
    let ink = ui.palette();
    let height = 16.0 + 38.0 * ui.text_factor();
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    let fill = if response.hovered() { ink.raised } else { ink.sunken };
    ui.painter().rect(rect, PANEL_RADIUS, fill, (3.0, if is_chosen { GOLD } else { fill }), StrokeKind::Inside);

    let portrait = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(50.0), rect.shrink2(vec2(6.0, 0.0)));
    let mood = if is_chosen || response.hovered() { Mood::Happy } else { Mood::Calm };
    ui.paint_picture(Picture::Portrait(Avatar::of(rival), None, mood), portrait);

    let text = rect.shrink(6.0).with_min_x(portrait.right() + 10.0).with_max_x(rect.right() - free - 10.0);
    let (upper, lower) = text.split_top_bottom_at_fraction(0.54);
    let bold = ui.font(TextStyle::Button);
    let small = ui.fitting_font(about, TextStyle::Small, lower.width());
    let name = ui.painter().text(upper.left_center(), Align2::LEFT_CENTER, gui.words.creature(rival), bold, ink.text);
    ui.painter().text(lower.left_center(), Align2::LEFT_CENTER, about, small, ink.muted);
    for nth in 0..Creature::ALL.iter().filter(|&&other| other <= rival).count() {
        let star = Rect::from_center_size(name.right_center() + vec2(15.0 * (nth + 1) as f32, 0.0), Vec2::splat(15.0));
        ui.paint_picture(Picture::File("menus/star"), star);
    }
    ui.control(rect, response, &format!("rival {}", rival.name()), PANEL_RADIUS)
}
