//! Judging a whole game in the background, a little at a time.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
    window::RequestRedraw,
};
use bevy_egui::egui::Ui;
use ludo_ai::Review;
use ludo_table::Briefing;

use crate::{
    kit::{
        gui::{Gui, Widgets},
        schedule::{Frame, Overlay},
    },
    play::referee::{Briefed, Seen},
    say,
};

/// So few actions that a review which nobody wants any more soon stops.
const BATCH: usize = 150;

pub fn plugin(app: &mut App) {
    let is_wanted = in_state(Overlay::Result).or_else(in_state(Overlay::Review)).and_then(resource_exists::<Briefed>);
    app.init_resource::<Reviewed>().add_systems(Update, work.run_if(is_wanted).in_set(Frame::Show));
}

/// A game is gone through twice: quickly for the chances and the luck, and then for the choices, which takes seconds.
#[derive(Resource, Default)]
pub struct Reviewed {
    game: Option<Briefing>,
    /// How many of its actions the pass that is under way has judged.
    judged: usize,
    task: Option<Task<(Review, usize)>>,
    pub(super) of_luck: Option<Review>,
    pub(super) of_choices: Option<Review>,
}

fn work(
    seen: Res<Seen>,
    briefing: Res<Briefed>,
    overlay: Res<State<Overlay>>,
    mut reviewed: ResMut<Reviewed>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    if seen.is_lesson() {
        return;
    }
    if reviewed.game.as_ref().is_none_or(|game| !game.is_same_game(&briefing)) {
        *reviewed = Reviewed { game: Some(briefing.clone()), ..default() };
    }
    let Reviewed { judged, task, of_luck, of_choices, .. } = &mut *reviewed;
    let (pass, begin): (_, fn(&Briefing) -> Option<Review>) = match (&of_luck, &of_choices) {
        (None, _) => (of_luck, |briefing| Some(briefing.review_of_luck())),
        (_, None) if *overlay.get() == Overlay::Review => (of_choices, Briefing::review_of_choices),
        _ => return,
    };
    redraws.write(RequestRedraw);
    let partial = task.as_mut().map_or_else(|| Some((begin(&briefing)?, 0)), check_ready);
    let Some((mut review, done)) = partial else { return };
    if done >= briefing.length() {
        (*pass, *task, *judged) = (Some(review), None, 0);
        return;
    }
    *judged = done;
    let briefing = briefing.clone();
    // A game with a turn that was stepped over is judged up to there.
    *task = Some(AsyncComputeTaskPool::get().spawn(async move {
        let is_whole = briefing.judge(&mut review, done..done + BATCH);
        (review, if is_whole { done + BATCH } else { briefing.length() })
    }));
}

impl Reviewed {
    /// Tells how far the coach has come.
    pub(super) fn show_progress(&self, gui: &Gui, ui: &mut Ui) {
        let share = self.judged as f32 / self.game.as_ref().map_or(1, Briefing::length).max(1) as f32;
        ui.note(say!(gui.words, "review-working", share = gui.words.percent(share)));
    }

    /// Whom luck touched most, and what turned the game.
    pub fn show_story(&self, gui: &Gui, ui: &mut Ui, seen: &Seen) {
        // Its room is kept, so that the buttons below do not move when it comes.
        ui.scope(|ui| {
            ui.set_min_height(ui.text_style_height(&bevy_egui::egui::TextStyle::Body) * 3.0 + 8.0);
            let (words, Some(review), Some(game)) = (&gui.words, &self.of_luck, &self.game) else {
                return self.show_progress(gui, ui);
            };
            let lucks = seen.table.seats().iter().map(|colour| (colour, review.luck(colour)));
            if let Some((colour, luck)) = lucks.max_by(|a, b| a.1.abs().total_cmp(&b.1.abs())) {
                let (name, points) = (words.name(&seen.seats, colour), words.points(luck));
                ui.label(if luck < 0.0 {
                    say!(words, "story-bad-luck", name = name, points = points)
                } else {
                    say!(words, "story-luck", name = name, points = points)
                });
            }
            let turns = review.turning_points().into_iter();
            if let Some(turn) = turns.max_by(|a, b| a.swing.abs().total_cmp(&b.swing.abs())) {
                let what = super::report::turning_point(words, seen, game, &turn);
                ui.label(say!(words, "story-turning-point", what = what));
            }
        });
    }
}
