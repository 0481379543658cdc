//! Training a computer for one of the player's own rule sets, behind a progress bar.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU8, Ordering::Relaxed},
    },
    time::Instant,
};

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Sense},
};
use ludo_ai::ModTraining;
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
    system::notices::Notice,
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(resource_exists::<TrainingRun>).in_set(Paint::Menus));
}

/// A training that is under way. Removing it ends the training, and keeps nothing.
#[derive(Resource)]
pub struct TrainingRun {
    /// How much is done, in per cent.
    done: Arc<AtomicU8>,
    saved: BackgroundTask<Result<(), String>>,
}

impl TrainingRun {
    pub fn begin(rules: RuleSet, file: TrainedFile, waker: &Waker) -> Self {
        let done = Arc::new(AtomicU8::new(0));
        let progress = Arc::downgrade(&done);
        let progress_waker = waker.clone();
        let began = Instant::now();
        let path = file.path().display().to_string();
        let train = move || {
            file.check_writable()?;
            let trained = ModTraining::new(&rules, 0).run(|_| {
                let Some(progress) = progress.upgrade() else { return 1.0 };
                let share = began.elapsed().div_duration_f32(ModTraining::USUAL_TIME);
                let percent = (100.0 * share) as u8;
                if progress.swap(percent, Relaxed) != percent {
                    progress_waker.wake();
                }
                share
            });
            progress.upgrade().map_or(Ok(()), |_| file.save(&trained))
        };
        Self {
            done,
            saved: BackgroundTask::on_own_thread(waker, move || train().map_err(|error| format!("{path}: {error}"))),
        }
    }
}

fn show(gui: Gui, training_run: Res<TrainingRun>, mut notices: MessageWriter<Notice>, mut commands: Commands) {
    let words = &gui.words;
    let share = f32::from(training_run.done.load(Relaxed)).min(100.0) / 100.0;
    let cancelled = gui.dialog(&say!(words, "training-title"), 460.0, &Footer::new((), say!(words, "cancel")), |ui| {
        ui.label(say!(words, "training-about"));
        let (bar, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 16.0), Sense::hover());
        ui.painter().rect_filled(bar, 8, gui.print().sunken);
        ui.painter().rect_filled(
            bar.with_max_x(egui::lerp(bar.left() + 16.0..=bar.right(), share)),
            8,
            gui.print().accent,
        );
        let minutes = ((1.0 - share) * ModTraining::USUAL_TIME.as_secs_f32() / 60.0).ceil().max(1.0);
        ui.note(say!(words, "training-left", minutes = minutes));
    });
    let saved = training_run.saved.take();
    if cancelled.is_some() || saved.is_some() {
        commands.remove_resource::<TrainingRun>();
    }
    notices.write_batch(saved.map(|saved| Notice::Text(saved.err().unwrap_or_else(|| say!(words, "training-done")))));
}
