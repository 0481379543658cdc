//! What happened, newest first.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText};
use ludo_rules::{Cause, Event, Way};

use crate::{
    kit::{
        art::Picture,
        gui::{Gui, Widgets},
        layout::Column,
        text::{Line, Words},
        theme::{PADDING, PANEL_RADIUS},
    },
    play::{
        referee::{Jumped, Sitting, Told},
        stage::{Cue, TRAVEL_SHARE},
    },
    say,
};

/// The latest events that have a line. They are worded as they are shown, so that they follow a change
/// of name or language.
#[derive(Resource, Default)]
pub struct Log {
    entries: VecDeque<Told>,
    /// The newest that is worth a caption on the board, and when it came by the game's clock.
    pub notable: Option<(Told, f64)>,
}

impl Log {
    const LENGTH: usize = 60;

    pub fn latest(&self, words: &Words, sitting: &Sitting) -> Option<Line> {
        line(words, sitting, *self.entries.front()?)
    }

    fn add(&mut self, told: Told) {
        // A bomb or a third 6 hits a colour once for each square, but gets one line.
        if let Told::Event(Event::Hit { colour, cause: cause @ (Cause::Bombed | Cause::Punished), count, .. }) = told
            && let Some(Told::Event(Event::Hit { colour: victim, cause: earlier, count: sum, .. })) =
                self.entries.front_mut()
            && (colour, cause) == (*victim, *earlier)
        {
            *sum += count;
            return;
        }
        // These tell the roll too.
        let tells_roll = match (told, self.entries.front()) {
            (Told::Event(Event::RollLost { .. }), Some(Told::Event(Event::Rolled { .. }))) => true,
            (Told::Event(Event::Moved { route, .. }), Some(Told::Event(Event::Rolled { face, .. }))) => {
                is_ordinary(told) && route.distance == face.pips()
            }
            _ => false,
        };
        if tells_roll {
            self.entries.pop_front();
        }
        self.entries.push_front(told);
        self.entries.truncate(Self::LENGTH);
    }
}

fn is_ordinary(told: Told) -> bool {
    match told {
        Told::Event(Event::Moved { route, .. }) => {
            matches!(route.way, Way::Forward | Way::Backward) && route.to.is_out() && !route.jumps() && !route.bounces()
        }
        _ => matches!(told, Told::Event(Event::Rolled { .. } | Event::OpeningRolled { .. })),
    }
}

pub fn follow(
    (mut jumped, mut cues): (MessageReader<Jumped>, MessageReader<Cue>),
    (sitting, words, time): (Res<Sitting>, Res<Words>, Res<Time<Virtual>>),
    mut log: ResMut<Log>,
    mut rolling: Local<Option<(Told, f64)>>,
) {
    let has_line = |told: &Told| line(&words, &sitting, *told).is_some();
    if jumped.read().count() > 0 {
        (*log, *rolling) = (Log::default(), None);
        let history = sitting.history();
        history[history.len().saturating_sub(4 * Log::LENGTH)..]
            .iter()
            .copied()
            .filter(has_line)
            .for_each(|told| log.add(told));
    }
    let now = time.elapsed_secs_f64();
    for cue in cues.read() {
        let told = Told::Event(cue.event);
        rolling.take().into_iter().for_each(|(roll, _)| log.add(roll));
        // A roll is not told before the die has landed.
        if matches!(cue.event, Event::Rolled { .. } | Event::OpeningRolled { .. }) {
            *rolling = Some((told, now + f64::from(cue.seconds * TRAVEL_SHARE)));
        } else if has_line(&told) {
            log.add(told);
            log.notable = (!is_ordinary(told)).then_some((told, now)).or(log.notable);
        }
    }
    rolling.take_if(|(_, lands_at)| *lands_at <= now).into_iter().for_each(|(roll, _)| log.add(roll));
}

pub fn show(gui: Gui, log: Res<Log>, sitting: Res<Sitting>, column: Res<Column>) {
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
        for (index, line) in log.entries.iter().filter_map(|&told| line(&gui.words, &sitting, told)).enumerate() {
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

/// The line for `told`, unless it is not worth one.
pub fn line(words: &Words, sitting: &Sitting, told: Told) -> Option<Line> {
    let (colour, text) = match told {
        Told::Event(event) => return words.event(sitting.rules(), sitting.seats(), event),
        Told::Undone(colour) => (Some(colour), say!(words, "log-undone", name = words.name(sitting.seats(), colour))),
        Told::SteppedOver => (None, say!(words, "log-stepped-over")),
    };
    Some(Line { colour, text })
}
