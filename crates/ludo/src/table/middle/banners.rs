//! What the whole room must notice: try your buzzers, look away, and look again.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Color32, Rect, Stroke, StrokeKind, vec2},
};
use ludo_look::art::Mood;
use ludo_rules::{Colour, ColourSet};
use ludo_table::{Activity, Look, Topic};

use crate::{
    kit::{
        art::Picture,
        gui::Gui,
        schedule::Paint,
        settings::Settings,
        theme::{GOLD, GOOD, INK, PAPER, bold, text_on},
    },
    play::{launch::is_at_table, referee::CurrentSeen},
    say,
    table::{paint, seats::Portraits},
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_at_table).in_set(Paint::Notes));
}

fn show(gui: Gui, seen: Res<CurrentSeen>, portraits: Portraits, settings: Res<Settings>) {
    let words = &gui.words;
    let best_moment = (seen.activity == Activity::BestMoment).then_some(GOLD);
    if let Some(paint) = seen.look.map(|look| gui.palette.of(look.seat())).or(best_moment) {
        // A frame round the window can be seen from the corner of an eye, and covers nothing.
        let frame = Stroke::new(7.0, paint);
        gui.painter().rect_stroke(gui.layout.screen, 0, frame, StrokeKind::Inside);
    }
    match (seen.look, seen.question.topic) {
        (Some(Look::Warning(seat)), _) => {
            let title = say!(words, "only-looks", name = words.name(&seen.seats, seat));
            let row = board(&gui, gui.palette.of(seat), &title, &say!(words, "ask-look-away"));
            paint_row(&gui, row, seen.own().without(seat), |colour| portraits.of(colour, Mood::Sleeping));
        }
        (_, Topic::EverybodyLook) => {
            let row = board(&gui, GOLD, &say!(words, "title-everybody-look"), &say!(words, "ask-everybody-look"));
            paint_row(&gui, row, seen.own(), |colour| portraits.of(colour, Mood::Panic));
        }
        (_, Topic::RollCall(waiting)) => {
            let row = board(&gui, PAPER, &say!(words, "title-roll-call"), &say!(words, "roll-call-how"));
            let mood = |colour| if waiting.contains(colour) { Mood::Calm } else { Mood::Happy };
            for (colour, rect) in paint_row(&gui, row, seen.own(), |colour| portraits.of(colour, mood(colour))) {
                let (fill, label) = match waiting.contains(colour) {
                    true => (gui.palette.of(colour), settings.buzzers[colour].label.as_str()),
                    false => (GOOD, "✔"),
                };
                let radius = rect.width() * 0.27;
                paint::button(
                    &gui,
                    &gui.painter(),
                    rect.center_bottom(),
                    radius,
                    fill,
                    label,
                    !waiting.contains(colour),
                );
            }
        }
        _ => {}
    }
}

/// A sign over the board. Tells the row under its words, which is for faces.
fn board(gui: &Gui, fill: Color32, title: &str, about: &str) -> Rect {
    let board = gui.layout.board;
    let size = paint::text_size(gui);
    let ink = text_on(fill);
    let width = (size * 30.0).min(board.width() - 40.0);
    let face = (board.width() * 0.125).round();
    let title = paint::fitted(gui, title, bold(paint::headline_size(gui, 2.5)), ink, vec2(width, board.height() * 0.3));
    let about = paint::fitted(gui, about, bold(paint::headline_size(gui, 1.2)), ink, vec2(width, board.height() * 0.3));
    let words = title.size().y + about.size().y + 4.0;
    let sign = Rect::from_center_size(gui.layout.origin, vec2(width + 40.0, words + face * 1.3 + 44.0));
    let painter = gui.painter();
    paint::slab(&painter, sign, 24, fill);
    painter.rect_stroke(sign.shrink(7.0), 18, Stroke::new(2.0, ink.gamma_multiply(0.5)), StrokeKind::Inside);
    let top = sign.center_top() + vec2(0.0, 20.0);
    painter.galley(top + vec2(0.0, title.size().y + 4.0), about, INK);
    painter.galley(top, title, INK);
    sign.with_min_y(top.y + words + 12.0).with_max_y(top.y + words + 12.0 + face)
}

/// Paints a face for each of `seats` along `row`, and tells where.
fn paint_row(gui: &Gui, row: Rect, seats: ColourSet, face: impl Fn(Colour) -> Picture) -> Vec<(Colour, Rect)> {
    let place = |(nth, colour): (usize, Colour)| {
        let from_middle = nth as f32 - (seats.len() - 1) as f32 / 2.0;
        let centre = row.center() + vec2(from_middle * row.height() * 1.3, 0.0);
        let rect = Rect::from_center_size(centre, egui::Vec2::splat(row.height()));
        paint::picture(gui, &gui.painter(), face(colour), rect, Color32::WHITE);
        (colour, rect)
    };
    seats.iter().enumerate().map(place).collect()
}
