//! In teams, a tag under each name tells who its partner is, and turns gold once its player rolls for them.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Color32, Rect, Stroke, StrokeKind, Vec2, vec2},
};
use ludo_look::art::Mood;
use ludo_rules::Colour;
use ludo_table::Seen;

use super::Portraits;
use crate::{
    kit::{
        gui::Gui,
        schedule::Paint,
        theme::{GOLD, INK, PAPER, bold, text_on},
    },
    play::{launch::is_at_table, referee::CurrentSeen},
    say,
    table::paint,
};

pub fn plugin(app: &mut App) {
    let over_bubbles = show.after(super::bubbles::show).run_if(is_at_table);
    app.add_systems(EguiPrimaryContextPass, over_bubbles.in_set(Paint::Middle));
}

fn show(gui: Gui, seen: Res<CurrentSeen>, portraits: Portraits) {
    seen.table.seats().iter().for_each(|colour| paint_tag(&gui, &seen, &portraits, colour));
}

/// Hangs `colour`'s tag from the lower edge of its plate.
fn paint_tag(gui: &Gui, seen: &Seen, portraits: &Portraits, colour: Colour) {
    let Some(partner) = seen.table.partner(colour) else { return };
    let plate = super::plate_of(gui, colour);
    let name = gui.words.name(&seen.seats, partner);
    let (text, fill) = match seen.rolls_for(colour) {
        Some(_) => (say!(gui.words, "rolls-for", name = name), GOLD),
        None => (say!(gui.words, "partner-of", name = name), gui.palette.of(partner)),
    };
    let size = (paint::text_size(gui) * 0.78).clamp(13.0, 18.0).round();
    let height = size + 7.0;
    let face = size + 14.0;
    let room = vec2(plate.right() - gui.layout.corners[colour].portrait.right() - face + 4.0, height);
    let text = paint::fitted(gui, &text, bold(size), text_on(fill), room);
    let corner = plate.right_bottom() + vec2(-4.0, -4.0);
    let tag = Align2::RIGHT_TOP.anchor_size(corner, vec2(text.size().x + face / 2.0 + 13.0, height));
    let painter = gui.painter();
    painter.rect(tag, height / 2.0, fill, Stroke::new(1.5, PAPER), StrokeKind::Outside);
    painter.galley(tag.right_center() - vec2(9.0, 0.0) - text.size() / 2.0, text, INK);
    let portrait = Rect::from_center_size(tag.left_center(), Vec2::splat(face));
    paint::picture(gui, &painter, portraits.of(partner, Mood::Calm), portrait, Color32::WHITE);
}
