//! What happened, newest first.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText};

use crate::{
    kit::{
        art::Picture,
        gui::{Gui, Widgets},
        layout::Column,
        theme::{PADDING, PANEL_RADIUS},
    },
    play::referee::Seen,
    say,
};

pub fn show(gui: Gui, seen: Res<Seen>, column: Res<Column>) {
    if column.height() < 5.0 * egui::TextStyle::Small.resolve(&gui.ctx.global_style()).size {
        return;
    }
    gui.painter().rect_filled(**column, PANEL_RADIUS, gui.palette.panel);
    let mut ui = gui.region("log", column.shrink2(egui::vec2(PADDING - 4.0, PADDING - 4.0)));
    ui.spacing_mut().item_spacing.y = 5.0;
    let height = ui.available_height();
    ui.scroll("log", height, |ui| {
        if ui.memory(|memory| memory.top_modal_layer().is_none()) {
            ui.scroll_by_keys();
        }
        ui.note(say!(gui.words, "log-title"));
        let size = ui.font(egui::TextStyle::Small).size + 0.5;
        for (index, line) in gui.words.log(&seen).map(|(_, line)| line).enumerate() {
            ui.horizontal_top(|ui| {
                if let Some(colour) = line.colour {
                    ui.picture(Picture::Piece(colour), egui::Vec2::splat((size * 1.35).round()));
                }
                let colour = if index < 4 { gui.palette.text } else { gui.palette.muted };
                ui.add(egui::Label::new(RichText::new(line.text).size(size).color(colour)).wrap());
            });
        }
    });
}
