//! The panel with the die: whose decision it is, and what they can do.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Layout, Rect, RichText, Sense, Shape, Stroke, TextStyle, Ui, UiBuilder, vec2};
use ludo_table::Topic;

use super::prompt::Prompt;
use crate::{
    kit::{
        gui::{Gui, Tone, Widgets},
        layout::Column,
        theme::{BUTTON_RADIUS, GAP, PADDING, PANEL_RADIUS},
    },
    play::{
        input::{Button, Question, Spot},
        referee::{AnswerClock, Seen},
    },
    table::coach::Hint,
    table::pointer::Spots,
};

pub fn show(
    mut spots: ResMut<Spots>,
    gui: Gui,
    seen: Res<Seen>,
    question: Res<Question>,
    clock: Res<AnswerClock>,
    hint: Res<Hint>,
    mut column: ResMut<Column>,
) {
    let (whole, tray) = (gui.layout.right, gui.layout.tray);
    let prompt = Prompt { words: &gui.words, seen: &seen, question: &question };
    let turn = seen.showing.turn;
    let painter = gui.painter();
    let background = [(); 4].map(|()| painter.add(Shape::Noop));
    let mut ui = gui.region("turn", whole.shrink2(vec2(PADDING, 8.0)));

    heading(&mut ui, tray, &gui.words.title(&seen), &gui.words.throw_notes(&seen));

    let top = ui.cursor().top();
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.label(prompt.sentence());
    let outcome = prompt.outcome();
    if !outcome.is_empty() {
        ui.warning(outcome);
    }
    if let Some(advice) = hint.advice(&gui.words, &seen) {
        ui.label(RichText::new(advice).color(gui.palette.accent));
    }
    // Room for a usual question is always kept, so that the panels below lie still.
    let lines = if seen.rules.has_cards() { 3.0 } else { 2.0 };
    let text_height = ui.text_style_height(&TextStyle::Body) * lines + 10.0;
    ui.add_space((top + text_height - ui.cursor().top()).max(6.0));
    ui.spacing_mut().item_spacing.y = 8.0;
    if !seen.is_replay() {
        buttons(&mut spots, &gui, &mut ui, &prompt, &hint);
    }

    let panel = whole.with_max_y(ui.cursor().top() + PADDING - 8.0);
    // The die is a Bevy entity, under all that egui paints, so the panel is painted around its tray.
    let around = [
        panel.with_max_y(tray.top()),
        panel.with_min_y(tray.bottom()),
        panel.with_max_x(tray.left()),
        panel.with_min_x(tray.right()),
    ];
    for (shape, clip) in background.into_iter().zip(around) {
        painter.with_clip_rect(clip).set(shape, Shape::rect_filled(panel, PANEL_RADIUS, gui.palette.panel));
    }
    if question.offers(Spot::Button(Button::Roll)) {
        spots.offer(&gui, Spot::Button(Button::Roll), tray);
    }
    let share = clock.map(ludo_table::Countdown::share_left);
    let angle = |step: u8| TAU * share.unwrap_or(1.0) * f32::from(step) / 64.0 - FRAC_PI_2;
    let ring = (0..=64).map(|step| tray.center() + egui::Vec2::angled(angle(step)) * (tray.width() / 2.0 - 2.0));
    if share.is_some() {
        painter.line(ring.collect(), Stroke::new(4.0, gui.palette.accent));
    }
    painter.rect_stroke(panel, PANEL_RADIUS, Stroke::new(2.0, gui.palette.of(turn)), egui::StrokeKind::Inside);
    **column = whole.with_min_y(panel.bottom() + GAP - 4.0);
}

/// The title stands beside the die, as large as fits.
fn heading(ui: &mut Ui, tray: Rect, title: &str, subtitle: &str) {
    let room = Rect::from_min_max(tray.right_top() + vec2(6.0, 0.0), egui::pos2(ui.max_rect().right(), tray.bottom()));
    let palette = ui.palette();
    let mut font = ui.font(TextStyle::Heading);
    let longest = title
        .split_whitespace()
        .map(|word| ui.painter().layout_no_wrap(word.into(), font.clone(), palette.text).size().x);
    font.size = (font.size * (room.width() / longest.fold(1.0, f32::max)).clamp(0.6, 1.0)).floor();
    let title = ui.painter().layout(title.into(), font, palette.text, room.width());
    let note_height = if subtitle.is_empty() { 0.0 } else { ui.text_style_height(&TextStyle::Small) };
    let top = (room.center().y - (title.size().y + note_height) / 2.0).max(room.top());
    ui.scope_builder(UiBuilder::new().max_rect(room.with_min_y(top)).layout(Layout::top_down(Align::Min)), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.label(title);
        if !subtitle.is_empty() {
            ui.label(RichText::new(subtitle).small().color(palette.warning));
        }
        ui.expand_to_include_y(tray.bottom() - 6.0);
    });
}

fn buttons(spots: &mut Spots, gui: &Gui, ui: &mut Ui, prompt: &Prompt, hint: &Hint) {
    let Prompt { question, seen, .. } = prompt;
    let buttons = question
        .choices()
        .iter()
        .filter_map(|choice| if let Spot::Button(button) = choice.spot { Some(button) } else { None });
    let buttons: Vec<_> = buttons.collect();
    let owner = question.topic().asked().unwrap_or(seen.table.turn());
    let per_row = if matches!(question.topic(), Topic::RealDie(_)) { 6 } else { 2 };
    let mut rows = buttons.chunks(per_row);
    for _ in 0..rows.len().max(if seen.rules.has_cards() { 2 } else { 1 }) {
        let size = vec2(ui.available_width(), ui.row_height());
        let (line, _) = ui.allocate_exact_size(size, Sense::hover());
        let row = rows.next().unwrap_or_default();
        let width = (line.width() + 8.0) / row.len() as f32;
        for (nth, &button) in row.iter().enumerate() {
            let spot = Spot::Button(button);
            let rect = Rect::from_min_size(line.min + vec2(width * nth as f32, 0.0), vec2(width - 8.0, line.height()));
            let is_main = button == buttons[0] && !matches!(button, Button::Cancel | Button::Face(_));
            let tone = if is_main { Tone::Coloured(gui.palette.of(owner)) } else { Tone::Plain };
            let is_pointed = spots.offer(gui, spot, rect);
            ui.paint_button(rect, &prompt.label(button), tone, is_pointed);
            if question.has_focus(spot) {
                ui.paint_focus(rect, BUTTON_RADIUS);
            }
            hint.paint_pin(ui, spot, rect);
        }
    }
}
