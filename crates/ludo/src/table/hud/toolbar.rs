//! The row of buttons at the foot of the right-hand column, and their keys.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Sense, vec2};
use ludo_table::Order;

use crate::{
    kit::{
        gui::{Gui, Tone, Widgets},
        keys::Shortcut,
        layout::Column,
        schedule::Overlay,
        theme::GAP,
    },
    play::referee::{Request, Seen},
    say,
    table::coach::{Hint, HintWanted},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Hint,
    Undo,
    Review,
    Rules,
    Menu,
}

pub fn show(
    gui: Gui,
    seen: Res<Seen>,
    hint: Res<Hint>,
    overlay: Res<State<Overlay>>,
    mut column: ResMut<Column>,
    (mut requests, mut hints): (MessageWriter<Request>, MessageWriter<HintWanted>),
    mut next: ResMut<NextState<Overlay>>,
    mut shortcuts: MessageReader<Shortcut>,
) {
    let pressed: Vec<_> = shortcuts.read().copied().collect();
    let words = &gui.words;
    let no_hint = (!hint.is_available()).then(|| say!(words, "hint-unavailable"));
    let tools = [
        (Tool::Hint, say!(words, "tool-hint"), Some(Shortcut::Hint), no_hint),
        (Tool::Undo, say!(words, "tool-undo"), Some(Shortcut::Undo), seen.no_undo.map(|why| words.no_undo(why))),
        (Tool::Review, say!(words, "review"), Some(Shortcut::Undo), None),
        (Tool::Rules, say!(words, "tool-rules"), Some(Shortcut::Rules), None),
        (Tool::Menu, say!(words, "tool-menu"), None, None),
    ];
    let left_out = if seen.is_replay() { Tool::Undo } else { Tool::Review };
    let tools: Vec<_> = tools.into_iter().filter(|tool| tool.0 != left_out).collect();
    let mut ui = gui.region("tools", gui.layout.right);
    let row = column.with_min_y(column.bottom() - ui.row_height().min(48.0));
    column.max.y = row.top() - GAP + 4.0;
    let width = (row.width() + 6.0) / tools.len() as f32;
    for (nth, (tool, label, key, obstacle)) in tools.iter().enumerate() {
        let rect = Rect::from_min_size(row.min + vec2(width * nth as f32, 0.0), vec2(width - 6.0, row.height()));
        let response = ui.interact(rect, ui.id().with(nth), Sense::CLICK);
        ui.set_opacity(if obstacle.is_some() { 0.25 } else { 1.0 });
        ui.paint_button(rect, label, Tone::Plain, response.hovered());
        let tip = obstacle
            .clone()
            .unwrap_or_else(|| say!(words, "tool-key", key = key.and_then(Shortcut::key_name).unwrap_or("Esc")));
        let response = ui.control(rect, response, label, 0).on_hover_text(tip);
        let is_pressed =
            (response.clicked() && !response.double_clicked()) || key.is_some_and(|key| pressed.contains(&key));
        match tool {
            _ if !is_pressed || obstacle.is_some() || *overlay.get() != Overlay::None => {}
            Tool::Hint => _ = hints.write(HintWanted),
            Tool::Undo => _ = requests.write(Request::Order(Order::Undo)),
            Tool::Review => next.set(Overlay::Review),
            Tool::Rules => next.set(Overlay::Rules),
            Tool::Menu => next.set(Overlay::Pause),
        }
    }
}
