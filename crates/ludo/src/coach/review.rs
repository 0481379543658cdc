//! Judging a whole game in the background, a little at a time.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
    window::RequestRedraw,
};
use bevy_egui::egui::Ui;
use ludo_ai::Review;
use ludo_store::Record;

use crate::{
    gui::{Gui, Widgets},
    referee::Sitting,
    say,
    schedule::{Frame, Overlay},
};

/// So few actions that a review which nobody wants any more soon stops.
const BATCH: usize = 150;

pub fn plugin(app: &mut App) {
    let is_wanted =
        || in_state(Overlay::Result).or_else(in_state(Overlay::Review)).and_then(resource_exists::<Sitting>);
    app.init_resource::<Reviewed>().add_systems(Update, work.run_if(is_wanted()).in_set(Frame::Show));
}

#[derive(Resource, Default)]
pub struct Reviewed {
    record: Option<Record>,
    /// Whether the choices are judged too. The result's story does without, so that it comes at once.
    is_thorough: bool,
    /// How many of its actions have been judged.
    judged: usize,
    task: Option<Task<(Review, usize)>>,
    review: Option<Review>,
}

fn work(
    sitting: Res<Sitting>,
    overlay: Res<State<Overlay>>,
    mut reviewed: ResMut<Reviewed>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let record = sitting.record();
    if sitting.is_lesson() {
        return;
    }
    let mut partial = reviewed.task.as_mut().and_then(check_ready);
    let is_thorough = *overlay.get() == Overlay::Review;
    if reviewed.record.as_ref() != Some(record) || (is_thorough && !reviewed.is_thorough) {
        *reviewed = Reviewed { record: Some(record.clone()), is_thorough, ..default() };
        let begin = if is_thorough { Review::new } else { Review::of_luck };
        partial = Some((begin(record.rules(), record.game_at(0)), 0));
    }
    if let Some((mut review, judged)) = partial {
        let (batch, all): (Vec<_>, _) = (record.actions().skip(judged).take(BATCH).collect(), record.len());
        (reviewed.judged, reviewed.task) = (judged, None);
        if batch.is_empty() {
            reviewed.review = Some(review);
        } else {
            // A game with a turn that was stepped over is judged up to there.
            reviewed.task = Some(AsyncComputeTaskPool::get().spawn(async move {
                let is_whole = batch.iter().all(|&action| review.push(action).is_ok());
                (review, if is_whole { judged + batch.len() } else { all })
            }));
        }
    }
    redraws.write_batch(reviewed.review.is_none().then_some(RequestRedraw));
}

impl Reviewed {
    /// The review, once it is whole. Until then a line in `ui` tells how far it has come.
    pub(super) fn or_progress(&self, gui: &Gui, ui: &mut Ui) -> Option<&Review> {
        if self.review.is_none() {
            let share = self.judged as f32 / self.record.as_ref().map_or(1, Record::len).max(1) as f32;
            ui.note(say!(gui.words, "review-working", share = gui.words.percent(share)));
        }
        self.review.as_ref()
    }

    /// Whom luck touched most, and what turned the game.
    pub fn show_story(&self, gui: &Gui, ui: &mut Ui, sitting: &Sitting) {
        // Its room is kept, so that the buttons below do not move when it comes.
        ui.scope(|ui| {
            ui.set_min_height(ui.text_style_height(&bevy_egui::egui::TextStyle::Body) * 3.0 + 8.0);
            let (words, Some(review)) = (&gui.words, self.or_progress(gui, ui)) else { return };
            let lucks = sitting.table().seats().iter().map(|colour| (colour, review.luck(colour)));
            if let Some((colour, luck)) = lucks.max_by(|a, b| a.1.abs().total_cmp(&b.1.abs())) {
                let id = if luck < 0.0 { "story-bad-luck" } else { "story-luck" };
                ui.label(say!(words, id, name = words.name(sitting.seats(), colour), points = words.points(luck)));
            }
            if let Some(turn) =
                review.turning_points().into_iter().max_by(|a, b| a.swing.abs().total_cmp(&b.swing.abs()))
            {
                ui.label(say!(
                    words,
                    "story-turning-point",
                    what = super::report::turning_point(words, sitting, &turn)
                ));
            }
        });
    }
}
