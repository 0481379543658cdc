//! One sentence says whose decision it is and what they can do, with the buttons for it.

mod hold_up;
mod notes;
mod replay;
mod tips;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Rect, vec2},
};
use ludo_scene::{button_label, outcome_text};
use ludo_table::{Activity, Seen, Topic};

use self::hold_up::{HoldUp, HoldUps};
pub use self::notes::Slip;
use super::{
    coach::Advice,
    paint::{self, Paragraph, Prose},
    pointer::Spots,
    scene::CurrentScene,
};
use crate::{
    kit::{
        gui::{Gui, Tone, Widgets},
        schedule::Paint,
        theme::{BAD, BUTTON_RADIUS, INK, PANEL_RADIUS, bold, text_on},
    },
    play::{
        input::{Button, Selection, Spot},
        launch::is_at_table,
        referee::CurrentSeen,
    },
};

const PADDING: f32 = 10.0;
const GAP: f32 = 6.0;
/// The widest that it gets, in a tall window, in sizes of its text.
const WIDEST: f32 = 34.0;

pub fn plugin(app: &mut App) {
    app.add_plugins((notes::plugin, replay::plugin, tips::plugin));
    let is_played =
        |seen: Option<Res<CurrentSeen>>| seen.is_some_and(|seen| !matches!(seen.activity, Activity::Replay { .. }));
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_at_table.and_then(is_played)).in_set(Paint::Panels));
}

/// Paints a panel whose head bears the title, around `height` of contents. Tells their room.
fn panel(gui: &Gui, seen: &Seen, height: f32) -> Rect {
    let room = room(gui);
    let size = paint::text_size(gui);
    let in_turn = if seen.is_opening() { None } else { Some(seen.showing.turn) };
    let owner = seen.question.topic.asked().or(seen.answerer()).or(in_turn);
    let fill = owner.map_or(gui.palette.accent, |owner| gui.palette.of(owner));
    let whole = room.with_max_y(room.top() + head_height(gui) + height + 2.0 * PADDING);
    // Its top lies still whatever is asked, so that the eye and the mouse know where to go.
    let usual = head_height(gui) + size * 5.0 + 2.0 * row_height(gui) + 30.0;
    let whole =
        whole.translate(vec2(0.0, ((room.height() - usual) / 2.0).min(room.bottom() - whole.bottom()).max(0.0)));
    let head = whole.with_max_y(whole.top() + head_height(gui));
    let painter = gui.painter();
    paint::slab(&painter, whole, PANEL_RADIUS, gui.palette.panel);
    painter.rect_filled(head, egui::CornerRadius { nw: PANEL_RADIUS, ne: PANEL_RADIUS, sw: 0, se: 0 }, fill);
    let title =
        paint::fitted(gui, &gui.words.title(seen), bold(size * 1.3), text_on(fill), head.size() - vec2(16.0, 2.0));
    painter.galley(head.center() - vec2(0.0, title.size().y / 2.0), title, INK);
    whole.with_min_y(head.bottom()).shrink(PADDING)
}

fn room(gui: &Gui) -> Rect {
    let room = gui.layout.prompt.shrink2(vec2(0.0, 3.0));
    Rect::from_center_size(room.center(), room.size().min(vec2(paint::text_size(gui) * WIDEST, f32::INFINITY)))
}

fn head_height(gui: &Gui) -> f32 {
    (paint::text_size(gui) * 1.55 + 14.0).min(room(gui).height() * 0.17).max(32.0)
}

fn row_height(gui: &Gui) -> f32 {
    (paint::text_size(gui) * 1.35 + 20.0).min(room(gui).height() * 0.15).max(34.0)
}

/// What can be done, after what is pending, unless the board or the ask itself tells of that.
fn sentence(seen: &Seen, scene: &CurrentScene) -> String {
    let ask = &scene.captions.ask;
    match &scene.captions.pending {
        Some(pending) if scene.caption_room().is_none() && seen.question.topic != Topic::Nothing => {
            format!("{pending} {ask}")
        }
        _ => ask.clone(),
    }
}

/// One row of buttons, as wide as the panel.
struct ButtonRow(Rect);

impl ButtonRow {
    /// The `nth` of `count` buttons.
    fn place(&self, nth: usize, count: usize) -> Rect {
        let step = (self.0.width() + GAP) / count as f32;
        Rect::from_min_size(self.0.min + vec2(step * nth as f32, 0.0), vec2(step - GAP, self.0.height()))
    }
}

/// Paints the panel with `paragraphs`, and tells where its `rows` of buttons go. It keeps room for the `longest` that
/// pointing at a button can make of them.
fn panel_with_text(
    gui: &Gui,
    seen: &Seen,
    paragraphs: &[Paragraph],
    longest: &[Paragraph],
    rows: usize,
) -> Vec<ButtonRow> {
    let row_step = row_height(gui) + GAP;
    let rows_height = rows as f32 * row_step;
    let text_room = inner_size(gui) - vec2(0.0, rows_height);
    let text = Prose::set(gui, paragraphs, text_room);
    // Room for a usual sentence is always kept, so that the buttons lie still.
    let usual = (paint::text_size(gui) * 4.4).min(text_room.y);
    let needed = text.size().y + 4.0;
    let text_height = needed.max(usual).max(Prose::set(gui, longest, text_room).size().y + 4.0);
    let inner = panel(gui, seen, text_height + rows_height - GAP);
    text.paint(gui, inner.center_top() + vec2(0.0, (text_height - needed) / 2.0 - 3.0));
    let first = Rect::from_min_size(inner.min + vec2(0.0, text_height), vec2(inner.width(), row_height(gui)));
    (0..rows).map(|row| ButtonRow(first.translate(vec2(0.0, row_step * row as f32)))).collect()
}

fn inner_size(gui: &Gui) -> egui::Vec2 {
    room(gui).size() - vec2(0.0, head_height(gui)) - egui::Vec2::splat(2.0 * PADDING)
}

fn show(
    gui: Gui,
    seen: Res<CurrentSeen>,
    selection: Res<Selection>,
    advice: Res<Advice>,
    scene: Res<CurrentScene>,
    mut hold_ups: HoldUps,
    mut spots: ResMut<Spots>,
) {
    // This screen's own decision comes first.
    match hold_ups.first(&gui.words, &seen).filter(|hold_up| hold_up.is_urgent || selection.choices().is_empty()) {
        Some(hold_up) => show_hold_up(&gui, &seen, hold_up, &mut hold_ups),
        None => show_question(&gui, &seen, &selection, &advice, &scene, &mut spots),
    }
}

fn show_hold_up(gui: &Gui, seen: &Seen, HoldUp { cause, remedies, .. }: HoldUp, hold_ups: &mut HoldUps) {
    let paragraphs = [Paragraph::Plain(cause, gui.palette.text)];
    let rows = panel_with_text(gui, seen, &paragraphs, &paragraphs, remedies.len());
    let mut ui = gui.region("prompt", gui.layout.screen);
    for (ButtonRow(rect), (remedy, label)) in rows.into_iter().zip(remedies) {
        // It takes no focus, or a Space that was meant for the die would press it.
        let response = ui.interact(rect, ui.id().with(&label), egui::Sense::CLICK);
        ui.paint_button(rect, &label, remedy.tone(), response.hovered());
        if ui.control(rect, response, &label, BUTTON_RADIUS).clicked() {
            hold_ups.apply(remedy);
        }
    }
}

fn show_question(
    gui: &Gui,
    seen: &Seen,
    selection: &Selection,
    advice: &Advice,
    scene: &CurrentScene,
    spots: &mut Spots,
) {
    let button = |spot| if let Spot::Button(button) = spot { Some(button) } else { None };
    let buttons: Vec<_> = selection.choices().iter().filter_map(|choice| button(choice.spot)).collect();
    let in_narrow_row = if matches!(selection.topic(), Topic::RealDie(_)) { 3 } else { 2 };
    let lines = buttons.chunks(if inner_size(gui).x > 440.0 { 2 * in_narrow_row } else { in_narrow_row });

    let palette = &gui.palette;
    let with_outcome = |outcome| {
        [
            Paragraph::Heading(gui.words.throw_notes(seen), palette.accent),
            Paragraph::Plain(sentence(seen, scene), palette.text),
            Paragraph::Plain(outcome, palette.warning),
        ]
    };
    let of_buttons = selection.choices().iter().filter(|choice| button(choice.spot).is_some());
    let longest = of_buttons.map(|choice| outcome_text(seen, &gui.words, choice)).max_by_key(String::len);
    let paragraphs = with_outcome(scene.captions.outcome.clone());
    let rows = panel_with_text(gui, seen, &paragraphs, &with_outcome(longest.unwrap_or_default()), lines.len());

    let mut ui = gui.region("prompt", gui.layout.screen);
    let owner = palette.of(selection.topic().asked().unwrap_or(seen.showing.turn));
    for (row, line) in rows.iter().zip(lines) {
        for (nth, &button) in line.iter().enumerate() {
            let rect = row.place(nth, line.len());
            let spot = Spot::Button(button);
            let tone = match button {
                Button::Say(_) => Tone::Coloured(BAD),
                Button::Cancel | Button::Face(_) | Button::NeverMind => Tone::Plain,
                _ if button == buttons[0] && !seen.is_opening() => Tone::Coloured(owner),
                _ => Tone::Plain,
            };
            let is_pointed = spots.offer(gui, spot, rect);
            ui.paint_button(rect, &button_label(seen, &gui.words, selection, button), tone, is_pointed);
            if selection.has_focus(spot) {
                ui.paint_focus(rect, BUTTON_RADIUS);
            }
            advice.paint_pin(&mut ui, spot, rect);
        }
    }
}
