//! Judging a whole game in the background, a little at a time.

use std::ops::Range;

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
    window::RequestRedraw,
};
use bevy_egui::egui::Ui;
use ludo_ai::Review;
use ludo_look::Words;
use ludo_table::{Briefing, Seen};

use crate::{
    kit::{
        gui::{Gui, Widgets},
        schedule::{FrameSet, Overlay},
    },
    play::referee::{CurrentBriefing, CurrentSeen},
    say,
};

/// So few actions that a review which nobody wants any more soon stops.
const BATCH: usize = 150;

pub fn plugin(app: &mut App) {
    let has_ended = |seen: Option<Res<CurrentSeen>>| seen.is_some_and(|seen| seen.result.is_some());
    let is_wanted = has_ended.or_else(in_state(Overlay::Review)).and_then(resource_exists::<CurrentBriefing>);
    app.init_resource::<Reviewed>().add_systems(Update, work.run_if(is_wanted).in_set(FrameSet::Show));
}

/// A game is gone through twice: quickly for the chances and the luck, and then for the choices, which takes seconds.
#[derive(Resource, Default)]
pub struct Reviewed {
    game: Option<Briefing>,
    /// How many of its actions the pass that is under way has judged.
    judged: usize,
    task: Option<Task<Option<(Review, usize)>>>,
    pub(super) of_luck: Option<Review>,
    pub(super) of_choices: Option<Review>,
}

fn work(
    seen: Res<CurrentSeen>,
    briefing: Res<CurrentBriefing>,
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
    let partial = match task.as_mut().map(check_ready) {
        Some(None) => return,
        Some(Some(partial)) => partial,
        None => None,
    };
    *judged = partial.as_ref().map_or(0, |&(_, done)| done);
    if *judged >= briefing.length()
        && let Some((review, _)) = partial
    {
        (*pass, *task, *judged) = (Some(review), None, 0);
        return;
    }
    let briefing = briefing.clone();
    *task = Some(AsyncComputeTaskPool::get().spawn(async move {
        // Even the beginning is no work for a frame: it may have to wait for the endings to be solved.
        let (mut review, done) = partial.or_else(|| Some((begin(&briefing)?, 0)))?;
        // A game with a turn that was stepped over is judged up to there.
        let is_whole = briefing.judge(&mut review, done..done + BATCH);
        Some((review, if is_whole { done + BATCH } else { briefing.length() }))
    }));
}

impl Reviewed {
    /// Tells how far the coach has come.
    pub(super) fn show_progress(&self, gui: &Gui, ui: &mut Ui) {
        ui.note(say!(gui.words, "review-working", share = gui.words.percent(self.share())));
    }

    /// The same, in a word.
    pub(super) fn progress(&self, words: &Words) -> String {
        say!(words, "review-thinking", share = words.percent(self.share()))
    }

    fn share(&self) -> f32 {
        self.judged as f32 / self.game.as_ref().map_or(1, Briefing::length).max(1) as f32
    }

    /// Whether the chances have been worked out through all of `game`.
    pub fn knows(&self, game: &Briefing) -> bool {
        self.of_luck.is_some() && self.game.as_ref().is_some_and(|known| known.is_same_game(game))
    }

    /// The actions that are worth seeing again.
    pub fn best_moment(&self) -> Option<Range<usize>> {
        self.game.as_ref()?.best_moment(self.of_luck.as_ref()?)
    }

    /// What turned the game, once that is known.
    pub fn story(&self, words: &Words, seen: &Seen) -> Option<String> {
        let game = self.game.as_ref()?;
        let what = super::turning_point::tell(words, seen, game, &game.turning_point(self.of_luck.as_ref()?)?);
        Some(say!(words, "story-turning-point", what = what))
    }
}
