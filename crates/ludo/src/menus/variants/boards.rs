//! Choosing a board: a shipped one by its picture, or one of one's own measures.

use bevy_egui::egui::{Ui, vec2};
use ludo_rules::{Board, Measures};

use crate::{
    kit::gui::{Gui, Props, Tile, Widgets},
    menus::pictures,
    say,
};

pub fn show(gui: &Gui, ui: &mut Ui, board: &mut Board) {
    let words = &gui.words;
    let id = ui.id().with("measures");
    ui.grid(Board::SHIPPED.len(), 100.0, |ui, index, width| {
        let shipped = Board::SHIPPED[index].1;
        let title = words.board(shipped);
        let picture = pictures::bare_board(shipped);
        let size = vec2(width, 72.0 + ui.tile_text_height(false));
        if ui.tile(&Tile { is_chosen: shipped == *board, ..Tile::new(&title, &picture) }, size).clicked() {
            *board = shipped;
        }
    });
    let is_own = Board::SHIPPED.iter().all(|(_, shipped)| shipped != board);
    let mut is_open = ui.data(|data| data.get_temp(id)).unwrap_or(is_own);
    if ui.switch_setting(&say!(words, "board-measures"), "", &mut is_open) {
        ui.data_mut(|data| data.insert_temp(id, is_open));
    }
    if is_open {
        *board = nearest(measures(gui, ui, board.measures()));
    }
}

fn measures(gui: &Gui, ui: &mut Ui, mut measures: Measures) -> Measures {
    let words = &gui.words;
    let starts = 1..=measures.arm;
    let numbers = [
        (say!(words, "board-arm"), &mut measures.arm, Measures::ARM_LENGTHS),
        (say!(words, "board-start"), &mut measures.start, starts),
    ];
    for (title, number, range) in numbers {
        let label = number.to_string();
        ui.setting(&title, "", 140.0, |ui| ui.number(&title, number, range, 1, &label));
    }
    ui.switch_setting(&say!(words, "board-corners"), "", &mut measures.corners);
    ui.switch_setting(&say!(words, "board-goal"), &say!(words, "board-goal-about"), &mut measures.goal);
    measures
}

/// The board with these measures. Its start stays on its arm, and a lane that has to hold the pieces grows until it does.
fn nearest(mut measures: Measures) -> Board {
    measures.start = measures.start.min(measures.arm);
    let longer = (measures.arm..=*Measures::ARM_LENGTHS.end()).find_map(|arm| {
        measures.arm = arm;
        Board::new(measures).ok()
    });
    longer.unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn measures_that_make_no_board_give_the_nearest() {
        let mut measures = Board::GERMAN.measures();
        assert_eq!(nearest(measures), Board::GERMAN);
        measures.corners = false;
        measures.start = 5;
        let Measures { arm, start, corners, goal, .. } = nearest(measures).measures();
        assert_eq!((arm, start, corners, goal), (5, 4, false, false));
    }
}
