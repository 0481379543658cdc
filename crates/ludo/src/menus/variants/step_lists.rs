//! The events of a rule set, and its squares that do things. One at a time is open, in the editor for steps.

use bevy_egui::egui::{Ui, UiBuilder};
use ludo_rules::{Board, Choose, Colour, EventRule, Known, Square, Step, Trigger};

use super::steps::{self, Scope};
use crate::{
    kit::gui::{Gui, Props, Tone, Widgets},
    say,
};

/// Where the first square with steps is offered, after red's start.
const FIRST_SQUARE: u8 = 6;

pub fn show_events(gui: &Gui, ui: &mut Ui, events: &mut Vec<EventRule>, board: Board) {
    let words = &gui.words;
    let mut new = None;
    let edit = |ui: &mut Ui, event: &mut EventRule| {
        edit_trigger_number(gui, ui, &mut event.trigger);
        let colours = board.colours().iter().map(|colour| (Some(colour), words.colour(colour)));
        ui.choice(&mut event.colour, [(None, say!(words, "editor-for-all"))].into_iter().chain(colours));
        steps::show(gui, ui, &mut event.steps, Scope::Event(event.trigger.known()));
    };
    let mut open = show_list(gui, ui, events, |event| words.event_rule_for_whom(event), edit);
    if events.len() < EventRule::MOST && open.is_none() {
        ui.heading_rule(&say!(words, "editor-add-event"));
        ui.horizontal_wrapped(|ui| {
            for event in Trigger::ALL.iter().filter_map(|&kind| unused_event(events, kind, board)) {
                if ui.action(&words.trigger(event.trigger), Tone::Plain).clicked() {
                    new = Some(event);
                }
            }
        });
    }
    events.extend(new.clone());
    open = new.or(open);
    events.sort_by_key(|event| (event.colour, event.trigger));
    keep_open(ui, events, open);
}

/// An event of this `kind` with no steps yet, with a number or else a colour that none of `events` has.
fn unused_event(events: &[EventRule], kind: Trigger, board: Board) -> Option<EventRule> {
    let numbers = kind.number().into_iter().flat_map(|(usual, range)| usual..=*range.end());
    let for_all = numbers.map(|number| kind.with_number(number)).chain([kind]).map(|trigger| (None, trigger));
    let mut keys = for_all.chain(board.colours().iter().map(|colour| (Some(colour), kind)));
    let (colour, trigger) = keys.find(|&key| events.iter().all(|event| (event.colour, event.trigger) != key))?;
    Some(EventRule { colour, trigger, steps: Vec::new() })
}

/// The face or the round that `trigger` waits for, if it has one.
pub fn edit_trigger_number(gui: &Gui, ui: &mut Ui, trigger: &mut Trigger) {
    if let Some((mut number, range)) = trigger.number() {
        let label = number.to_string();
        ui.setting(&gui.words.trigger(*trigger), "", 140.0, |ui| {
            ui.number(trigger.name(), &mut number, range, 1, &label)
        });
        *trigger = trigger.with_number(number);
    }
}

pub fn show_squares(gui: &Gui, ui: &mut Ui, squares: &mut Vec<(Square, Vec<Step>)>, board: Board) {
    let words = &gui.words;
    let mut is_for_every_arm = false;
    let edit = |ui: &mut Ui, (square, steps): &mut (Square, Vec<Step>)| {
        ui.horizontal_wrapped(|ui| {
            let mut number = square.number();
            ui.number("square", &mut number, 0..=board.track_length() - 1, 1, &square.to_string());
            *square = board.square(number).unwrap_or(*square);
            is_for_every_arm = !steps.is_empty() && ui.action(&say!(words, "editor-every-arm"), Tone::Plain).clicked();
        });
        steps::show(gui, ui, steps, Scope::Square(Known::OWN_PIECE));
    };
    let label = |(square, steps): &(Square, Vec<Step>)| format!("{square}: {}", words.steps(Choose::Mine, steps));
    let mut open = show_list(gui, ui, squares, label, edit);
    if is_for_every_arm && let Some((square, steps)) = &open {
        for twin in (1..board.arms()).map(|arm| board.ahead(*square, arm * board.section_length())) {
            // A square that has steps of its own keeps them.
            if squares.iter().all(|(other, _)| *other != twin) {
                squares.push((twin, steps.clone()));
            }
        }
    }
    let mut track = (0..board.track_length()).map(|steps| board.ahead(board.start(Colour::Red), FIRST_SQUARE + steps));
    if open.is_none()
        && let Some(free) = track.find(|&square| squares.iter().all(|(other, _)| *other != square))
        && ui.action(&say!(words, "editor-add-square"), Tone::Plain).clicked()
    {
        open = Some((free, Vec::new()));
        squares.extend(open.clone());
    }
    squares.sort_by_key(|&(square, _)| square);
    keep_open(ui, squares, open);
}

/// Shows each of `items` by its `label`, and lets the open one be edited. Tells which is open now.
fn show_list<T: Clone>(
    gui: &Gui,
    ui: &mut Ui,
    items: &mut Vec<T>,
    label: impl Fn(&T) -> String,
    mut edit: impl FnMut(&mut Ui, &mut T),
) -> Option<T> {
    let words = &gui.words;
    let was_open = ui.data(|data| data.get_temp::<Option<usize>>(ui.id())).flatten();
    let mut open = was_open;
    let mut removed = None;
    for (index, item) in items.iter_mut().enumerate() {
        let is_open = was_open == Some(index);
        // The open one keeps its id as it changes its place in the order.
        ui.scope_builder(UiBuilder::new().id(ui.id().with((!is_open).then_some(index))), |ui| {
            ui.separator();
            ui.label(label(item));
            ui.horizontal_wrapped(|ui| {
                let toggle = if is_open { say!(words, "variants-done") } else { say!(words, "variants-edit") };
                if ui.action(&toggle, Tone::Plain).clicked() {
                    open = (!is_open).then_some(index);
                }
                if ui.action(&say!(words, "delete"), Tone::Plain).clicked() {
                    removed = Some(index);
                }
            });
            if is_open {
                edit(ui, item);
            }
        });
    }
    let open = open.filter(|&index| removed != Some(index)).and_then(|index| items.get(index).cloned());
    removed.into_iter().for_each(|index| _ = items.remove(index));
    open
}

/// Remembers which of `items` is `open`, now that they are in their order.
fn keep_open<T: PartialEq>(ui: &Ui, items: &[T], open: Option<T>) {
    let index = open.and_then(|open| items.iter().position(|item| *item == open));
    ui.data_mut(|data| data.insert_temp(ui.id(), index));
}
