//! The deck and the discard pile.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Pos2, Rect, Stroke, StrokeKind, vec2};

use super::{CARD, CardPose, flights::Flights, paint_card, spotlight::Spotlight};
use crate::{
    kit::{gui::Gui, layout::Layout},
    play::referee::Seen,
    say,
};

pub const PILE_SCALE: f32 = 0.75;

/// The middles of the deck and the discard pile.
pub fn places(layout: &Layout) -> [Pos2; 2] {
    [-1.0, 1.0].map(|side| layout.piles.center() + vec2(side * 58.0, -4.0))
}

pub fn show(gui: Gui, seen: Res<Seen>, flights: Res<Flights>, spotlight: Res<Spotlight>) {
    let (rules, table, painter) = (&seen.rules, &seen.table, gui.painter());
    let deck = seen.deck_size;
    let landed = table.discard().minus(&spotlight.cards()).minus(&flights.bound_for_discard());
    let top = flights.last_discarded().filter(|&card| landed.contains(card)).or(landed.kinds().next());
    let piles = [
        (deck, None, say!(gui.words, "pile-deck", count = deck)),
        (landed.len(), top, say!(gui.words, "pile-discard", count = landed.len())),
    ];
    for ((count, top, label), centre) in piles.into_iter().zip(places(&gui.layout)) {
        let outline = Rect::from_center_size(centre, CARD * PILE_SCALE);
        painter.rect_stroke(outline, 8, Stroke::new(1.5, gui.palette.raised), StrokeKind::Inside);
        for layer in 0..count.div_ceil(14).min(4) {
            let pose = CardPose::at(centre - egui::Vec2::splat(layer as f32 * 1.5), PILE_SCALE);
            paint_card(&gui, &painter, top.map(|card| rules.card(card)), pose);
        }
        painter.text(
            outline.center_bottom() + vec2(0.0, 6.0),
            Align2::CENTER_TOP,
            label,
            egui::FontId::proportional(13.5),
            gui.palette.muted,
        );
    }
}
