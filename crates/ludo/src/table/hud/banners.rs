//! Words on the board itself: a caption in the corner of whoever something happened to, and the banner
//! that tells the others to look away.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Rect, Stroke, StrokeKind, text::LayoutJob, vec2};
use ludo_rules::Colour;

use crate::{
    kit::{
        gui::Gui,
        theme::{INK, PAPER, bold, text_on},
    },
    play::referee::Seen,
    say,
};

pub fn show(gui: Gui, seen: Res<Seen>) {
    if let Some(look) = seen.look {
        let text = say!(gui.words, "only-looks", name = gui.words.name(&seen.seats, look.seat()));
        banner(&gui, look.seat(), text, !matches!(look, ludo_table::Look::Warning(_)));
    }
}

fn centred(gui: &Gui, text: String, font: egui::FontId, colour: Color32, width: f32) -> std::sync::Arc<egui::Galley> {
    gui.painter().layout_job(LayoutJob { halign: egui::Align::Center, ..LayoutJob::simple(text, font, colour, width) })
}

fn banner(gui: &Gui, colour: Colour, text: String, is_showing: bool) {
    let (board, fill, painter) = (gui.layout.board, gui.palette.of(colour), gui.painter());
    let text = centred(gui, text, bold(if is_showing { 20.0 } else { 36.0 }), text_on(fill), board.width() - 80.0);
    let size = text.size() + if is_showing { vec2(36.0, 12.0) } else { vec2(64.0, 40.0) };
    // With the cards up, the board must be seen too.
    let rect =
        Rect::from_center_size(if is_showing { board.center_top() + vec2(0.0, 4.0) } else { board.center() }, size);
    if !is_showing {
        painter.rect_filled(board, gui.layout.cell * 0.52, Color32::from_black_alpha(170));
    }
    painter.rect(rect, 18, fill, Stroke::new(3.0, PAPER), StrokeKind::Inside);
    painter.galley(egui::pos2(rect.center().x, rect.center().y - text.size().y / 2.0), text, INK);
}
