//! Training a computer for one of the player's own rule sets, behind a progress bar.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU8, Ordering::Relaxed},
    },
    time::Instant,
};

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Sense},
};
use ludo_ai::{ModTraining, Verdict};
use ludo_look::Words;
use ludo_rules::RuleSet;
use ludo_store::TrainedFile;

use crate::{
    kit::{
        background_task::BackgroundTask,
        gui::{Footer, Gui, Widgets},
        schedule::Paint,
        wake::Waker,
    },
    say,
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(resource_exists::<TrainingRun>).in_set(Paint::Menus));
}

/// A training that is under way, or whose result is yet to be read.
#[derive(Resource)]
pub struct TrainingRun {
    progress: Arc<Progress>,
    task: Option<BackgroundTask<Result<Verdict, String>>>,
    result: Option<Result<Verdict, String>>,
}

/// What the training's thread and the dialog tell each other.
#[derive(Default)]
struct Progress {
    percent: AtomicU8,
    is_stopped: AtomicBool,
}

impl TrainingRun {
    pub fn begin(rules: RuleSet, file: TrainedFile, waker: &Waker) -> Self {
        let progress = Arc::<Progress>::default();
        let shared = progress.clone();
        let progress_waker = waker.clone();
        let work = move || {
            train(&rules, &file, &shared, &progress_waker)
                .map_err(|error| format!("{}: {error}", file.path().display()))
        };
        Self { progress, task: Some(BackgroundTask::on_own_thread(waker, work)), result: None }
    }
}

/// Trains, tries the result out, and saves it if it is the better one.
fn train(rules: &RuleSet, file: &TrainedFile, progress: &Progress, waker: &Waker) -> io::Result<Verdict> {
    file.check_writable()?;
    let earlier = file.load(rules).ok().flatten();
    let training = ModTraining { earlier: earlier.as_ref(), ..ModTraining::new(rules, rand::random()) };
    let began = Instant::now();
    let share_of_time = || {
        let share = began.elapsed().div_duration_f32(ModTraining::USUAL_TIME);
        let percent = (100.0 * share) as u8;
        if progress.percent.swap(percent, Relaxed) != percent {
            waker.wake();
        }
        share
    };
    let is_stopped = || progress.is_stopped.load(Relaxed);
    let trained = training.run(|_| if is_stopped() { 1.0 } else { share_of_time() / (1.0 - ModTraining::TRY_OUT) });
    let trained_at = Instant::now();
    let hasty = || trained_at.elapsed().div_duration_f32(ModTraining::HASTY_TRY_OUT);
    let verdict = training.try_out(&trained, |_| if is_stopped() { hasty() } else { share_of_time() });
    if verdict.is_better() {
        file.save(&trained)?;
    }
    Ok(verdict)
}

fn show(gui: Gui, mut run: ResMut<TrainingRun>, mut commands: Commands) {
    let words = &gui.words;
    let title = say!(words, "training-title");
    if let Some(result) = BackgroundTask::finish(&mut run.task) {
        run.result = Some(result);
    }
    if let Some(result) = &run.result {
        let text = result.as_ref().map_or_else(String::clone, |&verdict| told(words, verdict));
        if gui.dialog(&title, 460.0, &Footer::only((), say!(words, "dismiss")), |ui| _ = ui.label(&text)).is_some() {
            commands.remove_resource::<TrainingRun>();
        }
        return;
    }
    let share = f32::from(run.progress.percent.load(Relaxed)).min(100.0) / 100.0;
    let is_stopped = run.progress.is_stopped.load(Relaxed);
    let stopped = gui.dialog(&title, 460.0, &Footer::new((), say!(words, "training-stop")), |ui| {
        ui.label(say!(words, "training-about"));
        let (bar, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 16.0), Sense::hover());
        ui.painter().rect_filled(bar, 8, gui.print().sunken);
        let done = bar.with_max_x(egui::lerp(bar.left() + 16.0..=bar.right(), share));
        ui.painter().rect_filled(done, 8, gui.print().accent);
        let minutes = ((1.0 - share) * ModTraining::USUAL_TIME.as_secs_f32() / 60.0).ceil().max(1.0);
        ui.note(if is_stopped {
            say!(words, "training-trying")
        } else {
            say!(words, "training-left", minutes = minutes)
        });
    });
    run.progress.is_stopped.fetch_or(stopped.is_some(), Relaxed);
}

fn told(words: &Words, verdict: Verdict) -> String {
    let percent = |share: f64| words.percent(share as f32);
    let figures = verdict.share.map(|share| {
        say!(
            words,
            "training-result",
            games = verdict.games,
            share = percent(share.value),
            even = percent(verdict.even)
        )
    });
    let doubt = (!verdict.is_clear()).then(|| say!(words, "training-unclear"));
    let kept = if verdict.is_better() { say!(words, "training-done") } else { say!(words, "training-no-better") };
    figures.into_iter().chain(doubt).chain([kept]).collect::<Vec<_>>().join(" ")
}
