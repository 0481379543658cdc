//! The log and the chart wait in a drawer.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, RichText, TextStyle, vec2},
};
use ludo_table::{Harm, Seen};

use crate::{
    kit::{
        art::Picture,
        gui::{Gui, Tone, Widgets},
        schedule::{Overlay, Paint},
        theme::{PANEL_RADIUS, bold},
    },
    play::{launch::is_at_table, referee::CurrentSeen},
    say,
    table::{coach::Chances, paint},
};

/// How many lines it has.
const LINES: usize = 60;

pub fn plugin(app: &mut App) {
    let is_in_reach = is_at_table.and_then(in_state(Overlay::None));
    app.init_resource::<Drawer>().add_systems(EguiPrimaryContextPass, show.run_if(is_in_reach).in_set(Paint::Notes));
}

#[derive(Resource, Default)]
pub struct Drawer {
    pub is_open: bool,
}

fn show(gui: Gui, seen: Res<CurrentSeen>, chances: Res<Chances>, mut drawer: ResMut<Drawer>) {
    let id = egui::Id::new("drawer");
    let room = gui.layout.left;
    let out = gui.ctx.animate_bool(id, drawer.is_open);
    if out == 0.0 {
        return;
    }
    let rect = room.translate(vec2((out - 1.0) * (room.right() + 20.0), 0.0));
    egui::Area::new(id).fixed_pos(rect.min).constrain(false).show(&gui.ctx, |ui| {
        ui.set_min_size(rect.size());
        paint::slab(ui.painter(), rect, PANEL_RADIUS, gui.palette.panel);
        let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(rect.shrink(10.0)));
        ui.horizontal(|ui| {
            let side = ui.row_height() * 0.8;
            drawer.is_open &= !ui.button_sized("×", Tone::Plain, egui::Vec2::splat(side)).clicked();
            ui.one_line(&say!(gui.words, "log-title"), TextStyle::Button, gui.palette.text);
        });
        chances.show_chart(&gui, &mut ui, &seen, rect.height() * 0.26);
        let height = ui.available_height();
        ui.scroll("log", height, |ui| log(&gui, ui, &seen));
    });
}

/// Newest first. Harm to a human stands out.
fn log(gui: &Gui, ui: &mut egui::Ui, seen: &Seen) {
    ui.scroll_by_keys();
    ui.spacing_mut().item_spacing.y = 5.0;
    let size = ui.font(TextStyle::Small).size + 0.5;
    for (told, line) in gui.words.log(seen).take(LINES) {
        ui.horizontal_top(|ui| {
            if let Some(colour) = line.colour {
                ui.picture(Picture::Piece(colour), egui::Vec2::splat((size * 1.35).round()));
            }
            let text = match told.event().and_then(Harm::victim_of).filter(|&victim| seen.is_human(victim)) {
                Some(_) => RichText::new(line.text).font(bold(size)).color(gui.palette.warning),
                None => RichText::new(line.text).size(size),
            };
            ui.add(egui::Label::new(text).wrap());
        });
    }
}
