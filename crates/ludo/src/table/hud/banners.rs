//! Words on the board itself: a caption in the corner of whoever something happened to, and the banner
//! that tells the others to look away.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Rect, Stroke, StrokeKind, TextStyle, text::LayoutJob, vec2};
use ludo_rules::Colour;

use super::log::Log;
use crate::{
    kit::{
        gui::Gui,
        theme::{INK, PAPER, bold, shadow, text_on},
    },
    play::{answers::Peek, input::Question, referee::Sitting},
    say,
};

/// Long enough to read, whatever the speed.
const CAPTION_SECONDS: f64 = 2.4;

pub fn show(
    gui: Gui,
    (log, peek, sitting): (Res<Log>, Res<Peek>, Res<Sitting>),
    question: Res<Question>,
    time: Res<Time<Virtual>>,
) {
    // A card from a hidden hand is a secret until it is played, since it can still be put back.
    let aiming = question.picked_card().and(question.topic().asked()).filter(|&colour| !sitting.shows_hand(colour));
    if let Some(colour) = peek.looker().or(aiming) {
        let text = say!(gui.words, "only-looks", name = gui.words.name(sitting.seats(), colour));
        banner(&gui, colour, text, peek.showing().or(aiming).is_some());
    } else if let Some((told, at)) = log.notable.filter(|_| !time.is_paused()) {
        let left = at + CAPTION_SECONDS - time.elapsed_secs_f64();
        if let Some(line) = super::log::line(&gui.words, &sitting, told).filter(|_| left > 0.0) {
            caption(&gui, line.colour.unwrap_or(Colour::Red), line.text, (left * 5.0).min(1.0) as f32);
            gui.ctx.request_repaint();
        }
    }
}

fn centred(gui: &Gui, text: String, font: egui::FontId, colour: Color32, width: f32) -> std::sync::Arc<egui::Galley> {
    gui.painter().layout_job(LayoutJob { halign: egui::Align::Center, ..LayoutJob::simple(text, font, colour, width) })
}

fn caption(gui: &Gui, colour: Colour, text: String, opacity: f32) {
    let layout = &gui.layout;
    let size = TextStyle::Small.resolve(&gui.ctx.global_style()).size.min(layout.cell * 0.55);
    let text = centred(gui, text, bold(size), INK, layout.cell * 5.8 - 20.0);
    // On the home's outer band, where no piece stands.
    let (home, side) = (layout.geometry().home(colour), layout.geometry().side());
    let (y, align) =
        if home.y < side / 2.0 { (0.0, egui::Align2::CENTER_TOP) } else { (side, egui::Align2::CENTER_BOTTOM) };
    let bubble = align.anchor_size(layout.on_screen(Vec2::new(home.x, y)), text.size() + vec2(22.0, 12.0));
    let mut painter = gui.painter();
    painter.set_opacity(opacity);
    painter.add(shadow(10).as_shape(bubble, 12));
    painter.rect(bubble, 12, PAPER, Stroke::new(1.5, INK), StrokeKind::Inside);
    painter.galley(bubble.center_top() + vec2(0.0, 6.0), text, INK);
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
