//! At a table with guests, a tag over each name says how that seat stands.

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, pos2, vec2};
use ludo_rules::Colour;
use ludo_table::{Countdown, SeatState};

use crate::{
    kit::{
        gui::Gui,
        theme::{BAD, GOLD, INK, PAPER, bold, darker, text_on},
    },
    say,
    table::paint,
};

/// Sets `colour`'s tag on the upper edge of its `plate`. While its turn `timer` runs, the tag tells of that.
pub fn paint_tag(gui: &Gui, colour: Colour, state: SeatState, timer: Option<Countdown>, plate: Rect) {
    let words = &gui.words;
    let (text, fill) = match (timer, state) {
        (Some(timer), _) => (say!(words, "seat-timer", seconds = timer.left.as_secs_f32().ceil() as u32), GOLD),
        (None, SeatState::Away | SeatState::Free) => (words.seat_state(state), darker(BAD, 0.15)),
        (None, SeatState::StandIn) => (words.seat_state(state), GOLD),
        (None, SeatState::Here | SeatState::Computer) => (words.seat_state(state), gui.palette.sunken),
    };
    let size = (paint::text_size(gui) * 0.7).clamp(12.0, 17.0).round();
    let height = size + 5.0;
    let left = gui.layout.corners[colour].portrait.right();
    let text = paint::fitted(gui, &text, bold(size), text_on(fill), vec2(plate.right() - left - 14.0, height));
    let corner = pos2(left, (plate.top() + 4.0).max(gui.layout.screen.top() + height + 2.0));
    let tag = Align2::LEFT_BOTTOM.anchor_size(corner, vec2(text.size().x + 14.0, height));
    let painter = gui.painter();
    painter.rect(tag, height / 2.0, fill, Stroke::new(1.0, PAPER), StrokeKind::Outside);
    painter.galley(tag.center() - vec2(0.0, text.size().y / 2.0), text, INK);
}
