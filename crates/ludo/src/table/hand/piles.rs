//! The deck and the discard pile.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Pos2, Rect, Sense, Stroke, StrokeKind, vec2};

use super::flights::Flights;
use crate::{
    kit::{gui::Gui, theme::bold},
    play::referee::CurrentSeen,
    say,
    table::{
        card::{CARD, CardPose, SMALL_SCALE, paint_card},
        middle::Middle,
        paint,
        prompt::Slip,
    },
};

const USUAL_SCALE: f32 = 0.72;
/// Where a note leaves less room than this, the piles are put away while it lies there.
const LEAST_SCALE: f32 = 0.25;

/// The middles of the deck and the discard pile, and the scale of their cards.
pub fn places(gui: &Gui, slip: &Slip) -> ([Pos2; 2], f32) {
    let usual = gui.layout.piles;
    let free = slip.0.filter(|slip| slip.intersects(usual)).map_or(usual.height(), |slip| slip.top() - usual.top());
    let height = gui.ctx.animate_value_with_time(egui::Id::new("piles"), free, gui.ctx.global_style().animation_time);
    let scale = ((height - 14.0) / CARD.y).clamp(0.0, USUAL_SCALE);
    // Between these two a card's name would be too small to read.
    let scale = if scale < 0.56 { scale.min(SMALL_SCALE) } else { scale };
    let middle = usual.center_top() + vec2(0.0, height / 2.0 - 5.0);
    ([-1.0, 1.0].map(|side| middle + vec2(side * 50.0, 0.0)), scale)
}

pub fn show(gui: Gui, seen: Res<CurrentSeen>, flights: Res<Flights>, middle: Res<Middle>, slip: Res<Slip>) {
    let ([deck, discard], scale) = places(&gui, &slip);
    if scale < LEAST_SCALE {
        return;
    }
    let ui = gui.region("piles", gui.layout.screen);
    let landed = seen.table.discard().minus(&middle.cards()).minus(&flights.bound_for_discard());
    let top = flights.last_discarded().filter(|&card| landed.contains(card)).or(landed.kinds().next());
    let piles = [
        (deck, seen.deck_size, None, say!(gui.words, "pile-deck", count = seen.deck_size)),
        (discard, landed.len(), top, say!(gui.words, "pile-discard", count = landed.len())),
    ];
    for (centre, count, top, name) in piles {
        let outline = Rect::from_center_size(centre, CARD * scale);
        ui.painter().rect_stroke(
            outline,
            8,
            Stroke::new(1.5, gui.palette.text.gamma_multiply(0.22)),
            StrokeKind::Inside,
        );
        // The deck is squared up, and the discards lie as they fell.
        let layers = if top.is_some() { count.min(3) } else { count.div_ceil(12).min(4) };
        for layer in 0..layers {
            let pose = match top {
                Some(_) => CardPose { angle: [0.07, -0.09, 0.02][layer], ..CardPose::at(centre, scale) },
                None => CardPose::at(centre - egui::Vec2::splat(layer as f32 * 1.6), scale),
            };
            paint_card(&gui, ui.painter(), top.map(|card| seen.rules.card(card)), CardPose { is_brief: true, ..pose });
        }
        if count > 0 {
            let size = (paint::text_size(&gui) * 0.85).min(outline.height() * 0.25).max(12.0).round();
            let badge = Rect::from_center_size(outline.center_bottom() - vec2(0.0, 2.0), vec2(2.3, 1.35) * size);
            paint::slab(ui.painter(), badge, 9, gui.palette.panel);
            ui.painter().text(badge.center(), Align2::CENTER_CENTER, count, bold(size), gui.palette.text);
        }
        ui.interact(outline, ui.id().with(top.is_some()).with(centre.x as i32), Sense::hover()).on_hover_text(name);
    }
}
