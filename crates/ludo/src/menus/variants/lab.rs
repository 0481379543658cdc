//! What the rules being edited do to a game's length and to how much skill counts, measured in the
//! background by computers that play them.

use std::sync::Arc;

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
    window::RequestRedraw,
};
use bevy_egui::egui::{self, Ui};
use ludo_ai::{Lab, Report, Trials};
use ludo_rules::{RuleSet, Rules};

use crate::{
    kit::gui::{Gui, Widgets, bars},
    say,
};

/// Enough games to measure the skill to within about three percentage points.
const TRIALS: u32 = 1000;
/// So few that a change of the rules never waits long for the last batch.
const BATCH: u32 = 8;
const CHART_HEIGHT: f32 = 38.0;

#[derive(Resource, Default)]
pub struct Measurement {
    /// The lab, and its rules without their name.
    lab: Option<(Arc<Lab>, Rules)>,
    trials: Trials,
    batch: Option<Task<Trials>>,
    report: Option<Report>,
}

impl Measurement {
    /// Begins anew, unless `set` plays as the last did.
    pub fn measure(&mut self, set: Option<&RuleSet>) {
        let nameless = |set: &RuleSet| {
            let mut rules = set.rules().clone();
            rules.name.clear();
            rules
        };
        if set.map(nameless).as_ref() != self.lab.as_ref().map(|(_, rules)| rules) {
            *self = Self { lab: set.map(|set| (Arc::new(Lab::new(set.clone(), 1)), nameless(set))), ..default() };
        }
    }

    /// What the trials so far show, once there are enough to show anything.
    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    pub fn is_complete(&self) -> bool {
        self.trials.len() >= TRIALS as usize
    }

    pub fn show(&self, gui: &Gui, ui: &mut Ui) {
        let words = &gui.words;
        let report = self.report.as_ref();
        ui.panel(gui.print().sunken, |ui| {
            ui.spacing_mut().item_spacing = egui::vec2(22.0, 3.0);
            ui.columns(2, |columns| {
                let line = |ui: &mut Ui, text: String| _ = ui.one_line(&text, egui::TextStyle::Small, gui.print().text);
                let length =
                    report.map(|report| say!(words, "lab-length", minutes = report.minutes.mean.value.round()));
                line(&mut columns[0], length.unwrap_or_else(|| say!(words, "lab-measuring")));
                let counts = report.map(|report| {
                    report.minutes.histogram.counts.iter().map(|&count| count as f32).collect::<Vec<_>>()
                });
                bars(&mut columns[0], CHART_HEIGHT, &counts.unwrap_or_default(), None);
                let skill = report.map(|report| report.skill.wins);
                line(
                    &mut columns[1],
                    skill
                        .map(|wins| say!(words, "lab-skill", share = words.percent(wins.value as f32)))
                        .unwrap_or_default(),
                );
                gauge(gui, &mut columns[1], report);
            });
            match report {
                Some(report) if report.unfinished > 0 => {
                    _ = ui.warning(say!(words, "lab-unfinished", count = report.unfinished, games = report.games))
                }
                Some(report) if report.has_teams => {
                    _ = ui.note(say!(words, "lab-about-teams", games = report.games, players = report.players))
                }
                Some(report) => _ = ui.note(say!(words, "lab-about", games = report.games, players = report.players)),
                None => _ = ui.note(""),
            }
        });
    }
}

/// A bar from pure luck to certain victory, with the interval on it.
fn gauge(gui: &Gui, ui: &mut Ui, report: Option<&Report>) {
    let (rect, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), CHART_HEIGHT), egui::Sense::hover());
    let track = egui::Rect::from_min_size(rect.min + egui::vec2(0.0, 6.0), egui::vec2(rect.width(), 12.0));
    let painter = ui.painter();
    painter.rect_filled(track, 6, gui.print().raised);
    if let Some(report) = report {
        let wins = report.skill.wins;
        let luck = report.even_share() as f32;
        let x = |share: f64| egui::remap_clamp(share as f32, luck..=1.0, track.x_range());
        painter.rect_filled(track.with_max_x(x(wins.value)), 6, gui.print().accent);
        painter.hline(x(wins.low)..=x(wins.high), track.center().y, (2.0, gui.print().text));
        [wins.low, wins.high]
            .into_iter()
            .for_each(|end| _ = painter.vline(x(end), track.expand(2.0).y_range(), (2.0, gui.print().text)));
    }
    let font = egui::FontId::proportional(12.0);
    painter.text(
        rect.left_bottom(),
        egui::Align2::LEFT_BOTTOM,
        say!(gui.words, "lab-all-luck"),
        font.clone(),
        gui.print().muted,
    );
    painter.text(
        rect.right_bottom(),
        egui::Align2::RIGHT_BOTTOM,
        say!(gui.words, "lab-all-skill"),
        font,
        gui.print().muted,
    );
}

/// Collects the batch of trials that has finished, and starts the next.
pub fn run_trials(mut measurement: ResMut<Measurement>, mut redraws: MessageWriter<RequestRedraw>) {
    let Measurement { lab: Some((lab, _)), trials, batch, report } = &mut *measurement else { return };
    if let Some(more) = batch.as_mut().and_then(check_ready) {
        trials.merge(more);
        *report = lab.report(trials);
        *batch = None;
    }
    let done = trials.len() as u32;
    let lab = lab.clone();
    if done < TRIALS {
        batch.get_or_insert_with(|| AsyncComputeTaskPool::get().spawn(async move { lab.run(done..done + BATCH) }));
        redraws.write(RequestRedraw);
    }
}
