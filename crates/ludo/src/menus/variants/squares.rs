//! The board in the editor, where each square bears its name and can be clicked.

use bevy_egui::egui::{self, Rect, Sense, vec2};
use ludo_rules::{Options, Square};

use crate::kit::{
    gui::{Gui, Widgets},
    theme::{INK, PAPER, bold},
};

pub fn show(gui: &Gui, options: &mut Options) {
    let mut ui = gui.region("squares", gui.layout.board);
    let cell = gui.layout.cell;
    for square in gui.layout.geometry().squares() {
        let name = square.to_string();
        let at = gui.layout.on_screen(gui.layout.geometry().square(square));
        let text = ui.painter().layout_no_wrap(name.clone(), bold((cell * 0.3).round()), INK);
        let label = Rect::from_center_size(at + vec2(0.0, cell * 0.27), text.size());
        ui.painter().rect_filled(label.expand2(vec2(2.0, -1.0)), 4, PAPER);
        ui.painter().galley(label.min, text, INK);
        // Squares take clicks but no focus. Keyboard users change the same options in the menu's lists.
        let rect = Rect::from_center_size(at, egui::Vec2::splat(cell));
        let response = ui.interact(rect, ui.id().with(square), Sense::CLICK);
        if ui.control(rect, response, &name, 0).clicked() {
            cycle(square, options);
        }
    }
}

/// A plain square becomes safe, a safe one a globe, and a globe plain.
fn cycle(square: Square, options: &mut Options) {
    let take = |squares: &mut Vec<Square>| squares.extract_if(.., |other| *other == square).count() > 0;
    match (take(&mut options.safe_squares), take(&mut options.globes)) {
        (true, _) => options.globes.push(square),
        (_, true) => {}
        _ => options.safe_squares.push(square),
    }
}
