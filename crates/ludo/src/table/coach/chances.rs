//! Each seat's chance to win, turn by turn, from what everybody at the screen may know.

use std::collections::BTreeMap;

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
    window::RequestRedraw,
};
use bevy_egui::egui::{self, Ui};
use ludo_ai::Coach;
use ludo_rules::{Event, PerColour};
use ludo_table::{Secrecy, Seen};

use crate::{
    kit::{
        gui::{Gui, Widgets, lines},
        schedule::FrameSet,
        settings::Settings,
    },
    play::{
        referee::{CurrentBriefing, CurrentSeen},
        stage::{Cue, Jumped},
    },
    say,
};

/// How many points a chart has.
const POINTS: usize = 60;
/// How many of them one task works out.
const BATCH: usize = 12;

pub fn plugin(app: &mut App) {
    app.init_resource::<Chances>()
        .add_systems(Update, follow.run_if(resource_exists::<CurrentBriefing>).in_set(FrameSet::Show));
}

#[derive(Resource, Default)]
pub struct Chances {
    /// By the number of actions before them.
    known: BTreeMap<usize, PerColour<f32>>,
    /// The most pressing last.
    wanted: Vec<usize>,
    task: Option<Task<Vec<(usize, PerColour<f32>)>>>,
}

fn follow(
    mut jumped: MessageReader<Jumped>,
    mut cues: MessageReader<Cue>,
    seen: Res<CurrentSeen>,
    briefing: Res<CurrentBriefing>,
    settings: Res<Settings>,
    mut chances: ResMut<Chances>,
    mut redraws: MessageWriter<RequestRedraw>,
    // Whose eyes the figures are seen with, while they are shown at all.
    mut viewer: Local<Option<Secrecy>>,
) {
    let now = seen.moment;
    let wanted_viewer = (settings.show_chances && !seen.is_lesson()).then_some(seen.secrecy);
    if (std::mem::replace(&mut *viewer, wanted_viewer) != wanted_viewer) | (jumped.read().count() > 0) {
        *chances = Chances::default();
        if wanted_viewer.is_some() {
            chances.wanted = (0..=POINTS).map(|point| now * point / POINTS).collect();
            chances.wanted.dedup();
        }
    }
    let has_news =
        cues.read().filter(|cue| matches!(cue.event, Event::TurnBegan { .. } | Event::GameOver { .. })).count() > 0;
    chances.wanted.extend((has_news && viewer.is_some()).then_some(now));

    if let Some(points) = chances.task.as_mut().and_then(check_ready) {
        chances.known.extend(points);
        chances.task = None;
    }
    if chances.task.is_none() && !chances.wanted.is_empty() {
        let rest = chances.wanted.len().saturating_sub(BATCH);
        let views: Vec<_> = chances.wanted.drain(rest..).map(|actions| (actions, briefing.view_at(actions))).collect();
        let rules = seen.rules.clone();
        let trained = briefing.trained.clone();
        let work = async move {
            let coach = Coach::new(&rules, trained.as_deref());
            views.into_iter().map(|(actions, view)| (actions, coach.chances(&view))).collect()
        };
        chances.task = Some(AsyncComputeTaskPool::get().spawn(work));
    }
    if chances.task.is_some() {
        redraws.write(RequestRedraw);
    }
}

impl Chances {
    pub fn latest(&self) -> Option<PerColour<f32>> {
        self.known.last_key_value().map(|(_, chances)| *chances)
    }

    /// The chart, if there is `room` for it.
    pub fn show_chart(&self, gui: &Gui, ui: &mut Ui, seen: &Seen, room: f32) {
        let height = room - ui.text_style_height(&egui::TextStyle::Small);
        let Some((&last, _)) = self.known.last_key_value() else { return };
        if height <= 30.0 {
            return;
        }
        let at = |point: usize| self.known.range(..=last * point / POINTS).next_back().map(|(_, chances)| *chances);
        let points: Vec<_> = (0..=POINTS).filter_map(at).collect();
        // Until somebody leads clearly only the lower half is shown, so that an even game is not four flat lines.
        let top = points.iter().flat_map(|chances| chances.0).fold(0.0, f32::max);
        let top = if top < 0.48 { 0.5 } else { 1.0 };
        let series = |colour| (gui.palette.of(colour), points.iter().map(|chances| chances[colour] / top).collect());
        ui.one_line(&say!(gui.words, "chances"), egui::TextStyle::Small, gui.palette.muted);
        lines(ui, height, &gui.words.percent(top), seen.table.seats().iter().map(series));
    }
}
