//! The deck and the discard pile.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Pos2, Rect, Sense, Stroke, StrokeKind, vec2};

use super::flights::Flights;
use crate::{
    kit::{gui::Gui, layout::Layout, theme::bold},
    play::referee::Seen,
    say,
    table::{
        card::{CARD, CardPose, paint_card},
        middle::Middle,
        paint,
    },
};

pub const PILE_SCALE: f32 = 0.72;

/// The middles of the deck and the discard pile.
pub fn places(layout: &Layout) -> [Pos2; 2] {
    [-1.0, 1.0].map(|side| layout.piles.center() + vec2(side * 50.0, 0.0))
}

pub fn show(gui: Gui, seen: Res<Seen>, flights: Res<Flights>, middle: Res<Middle>) {
    let ui = gui.region("piles", gui.layout.screen);
    let landed = seen.table.discard().minus(&middle.cards()).minus(&flights.bound_for_discard());
    let top = flights.last_discarded().filter(|&card| landed.contains(card)).or(landed.kinds().next());
    let [deck, discard] = places(&gui.layout);
    let piles = [
        (deck, seen.deck_size, None, say!(gui.words, "pile-deck", count = seen.deck_size)),
        (discard, landed.len(), top, say!(gui.words, "pile-discard", count = landed.len())),
    ];
    for (centre, count, top, name) in piles {
        let outline = Rect::from_center_size(centre, CARD * PILE_SCALE);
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
                Some(_) => CardPose { angle: [0.07, -0.09, 0.02][layer], ..CardPose::at(centre, PILE_SCALE) },
                None => CardPose::at(centre - egui::Vec2::splat(layer as f32 * 1.6), PILE_SCALE),
            };
            paint_card(&gui, ui.painter(), top.map(|card| seen.rules.card(card)), CardPose { is_brief: true, ..pose });
        }
        if count > 0 {
            let size = paint::text_size(&gui) * 0.85;
            let badge = Rect::from_center_size(outline.center_bottom() + vec2(0.0, 3.0), vec2(2.3, 1.35) * size);
            paint::slab(ui.painter(), badge, 9, gui.palette.panel);
            ui.painter().text(badge.center(), Align2::CENTER_CENTER, count, bold(size), gui.palette.text);
        }
        ui.interact(outline, ui.id().with(top.is_some()).with(centre.x as i32), Sense::hover()).on_hover_text(name);
    }
}
