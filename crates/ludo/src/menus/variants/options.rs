//! One row for each option, from the rules crate's table of them.

use bevy_egui::egui::{self, Ui};
use ludo_rules::{Board, Colour, Face, OptionKind, OptionValue, RuleOption, Rules, Square};

use super::step_lists;
use crate::{
    kit::gui::{Gui, Tone, Widgets},
    say,
};

pub fn show(gui: &Gui, ui: &mut Ui, options: &[RuleOption], rules: &mut Rules, base: &Rules) {
    if options.iter().any(|option| option.kind() == OptionKind::Squares) {
        ui.note(say!(gui.words, "editor-click-square"));
        super::squares::show(gui, &mut rules.options);
    }
    for &option in options {
        let board = rules.options.board;
        let pieces = rules.options.pieces;
        // A number of pieces counts as no more than there are, and is shown so.
        let in_force = |options| match option.get(options) {
            OptionValue::Number(count) if option.counts_pieces() => OptionValue::Number(count.min(pieces)),
            value => value,
        };
        let before = in_force(&rules.options);
        let usual = in_force(&base.options);
        let mut value = before.clone();
        ui.push_id(option.key(), |ui| {
            if marked(gui, ui, value != usual, |ui| row(gui, ui, option, board, &mut value)) {
                value = usual;
            }
        });
        if value != before {
            option.set(&mut rules.options, value);
        }
    }
}

/// Shows the options that a search has found. Those that have no effect under these rules are only named.
pub fn show_found(gui: &Gui, ui: &mut Ui, found: Vec<RuleOption>, rules: &mut Rules, base: &Rules) {
    let (offered, idle): (Vec<_>, Vec<_>) = found.iter().partition(|option| option.is_worth_offering(rules));
    show(gui, ui, &offered, rules, base);
    if !idle.is_empty() {
        let titles: Vec<_> = idle.iter().map(|&option| gui.words.option(option).0).collect();
        ui.note(say!(gui.words, "editor-idle", options = titles.join(" · ")));
    } else if offered.is_empty() {
        ui.note(say!(gui.words, "editor-nothing-found"));
    }
}

/// Shows `contents` in a frame. If `is_changed`, the frame is highlighted and has a reset button. Tells whether that
/// was pressed.
pub fn marked(gui: &Gui, ui: &mut Ui, is_changed: bool, contents: impl FnOnce(&mut Ui)) -> bool {
    let frame =
        egui::Frame::new().corner_radius(10).inner_margin(egui::Margin { left: 10, right: 10, top: 8, bottom: 4 });
    let shown = frame
        .fill(gui.print().sunken.gamma_multiply(0.5))
        .stroke((1.5, if is_changed { gui.print().accent } else { egui::Color32::TRANSPARENT }))
        .show(ui, |ui| {
            ui.set_width(ui.available_width());
            contents(ui);
            if !is_changed {
                return false;
            }
            let is_reset = ui.action(&say!(gui.words, "editor-reset"), Tone::Plain).clicked();
            ui.add_space(4.0);
            is_reset
        });
    shown.inner
}

fn row(gui: &Gui, ui: &mut Ui, option: RuleOption, board: Board, value: &mut OptionValue) {
    let words = &gui.words;
    let (title, about) = words.option(option);
    match (&option.kind(), value) {
        (_, OptionValue::Switch(is_on)) => _ = ui.switch_setting(&title, &about, is_on),
        (OptionKind::Number(range), OptionValue::Number(number)) => {
            let label = number.to_string();
            ui.setting(&title, &about, 140.0, |ui| ui.number(&title, number, range.clone(), 1, &label));
        }
        (OptionKind::Choice(choices), OptionValue::Choice(choice)) => {
            ui.choice_setting(
                &title,
                &about,
                choice,
                choices.iter().map(|&choice| (choice, words.option_choice(choice))),
            );
        }
        (_, OptionValue::Board(board)) => {
            ui.setting(&title, &about, 0.0, |_| ());
            super::boards::show(gui, ui, board);
        }
        (_, OptionValue::Steps(squares)) => {
            ui.setting(&title, &about, 0.0, |_| ());
            step_lists::show_squares(gui, ui, squares, board);
        }
        (_, OptionValue::Events(events)) => {
            ui.setting(&title, &about, 0.0, |_| ());
            step_lists::show_events(gui, ui, events, board);
        }
        (_, value) => {
            ui.setting(&title, &about, 0.0, |_| ());
            ui.horizontal_wrapped(|ui| match value {
                OptionValue::Faces(faces) => self::faces(ui, faces),
                OptionValue::Squares(squares) => {
                    list(gui, ui, squares, |square| square.to_string(), |ui| square_picker(ui, board, option.key(), 8))
                }
                OptionValue::Jumps(jumps) => {
                    list(
                        gui,
                        ui,
                        jumps,
                        |(from, to)| format!("{from} › {to}"),
                        |ui| (square_picker(ui, board, "from", 5), square_picker(ui, board, "to", 11)),
                    );
                }
                _ => {}
            });
            ui.add_space(4.0);
        }
    }
}

fn faces(ui: &mut Ui, faces: &mut Vec<Face>) {
    for face in Face::ALL {
        let index = faces.iter().position(|&other| other == face);
        if ui.action(&face.to_string(), if index.is_some() { Tone::Main } else { Tone::Plain }).clicked() {
            match index {
                Some(index) => _ = faces.remove(index),
                None => faces.push(face),
            }
        }
    }
}

/// A picker and a button that adds what it shows, then a button for each item that takes it out.
fn list<T: PartialEq>(
    gui: &Gui,
    ui: &mut Ui,
    items: &mut Vec<T>,
    label: impl Fn(&T) -> String,
    picker: impl FnOnce(&mut Ui) -> T,
) {
    let new = picker(ui);
    if ui.action(&say!(gui.words, "editor-add"), Tone::Plain).clicked() && !items.contains(&new) {
        items.push(new);
    }
    ui.end_row();
    items.retain(|item| !ui.action(&format!("{}  ×", label(item)), Tone::Main).clicked());
}

fn square_picker(ui: &mut Ui, board: Board, name: &str, first: u8) -> Square {
    let id = ui.id().with((name, board));
    let mut square = ui.data(|data| data.get_temp(id)).unwrap_or(board.ahead(board.start(Colour::Red), first));
    let width = ui.row_height() * 1.4;
    if let Some(way) = ui.stepper(name, &square.to_string(), width) {
        square = board.ahead(square, board.track_length().saturating_add_signed(way));
        ui.data_mut(|data| data.insert_temp(id, square));
    }
    square
}
