//! The best choice, marked on the table, with its gain and a reason.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
    window::RequestRedraw,
};
use bevy_egui::egui::{self, Ui};
use ludo_rules::{Action, Phase, View};

use crate::{
    kit::{art::Picture, gui::Widgets, schedule::Frame, text::Words},
    play::{
        input::{self, Button, Question, Spot, Topic},
        referee::{Sitting, Ticket},
        stage::Stage,
    },
    say,
};

/// Less than this would be written as no points at all.
const SMALLEST_GAIN: f32 = 0.0005;

pub fn plugin(app: &mut App) {
    app.add_message::<HintWanted>().init_resource::<Hint>();
    app.add_systems(Update, follow.run_if(resource_exists::<Sitting>).after(Frame::Ask).before(Frame::Show));
}

#[derive(Message, Clone, Copy)]
pub struct HintWanted;

#[derive(Resource, Default)]
pub struct Hint {
    /// The decision, and how it looks to the one who may be advised on it.
    about: (Ticket, Option<View>),
    task: Option<Task<Option<ludo_ai::Hint>>>,
    found: Option<ludo_ai::Hint>,
    spots: Vec<Spot>,
}

/// What the player who may be advised knows. A hint would give a hidden hand away, so it needs the hand on show.
fn advisee(sitting: &Sitting, question: &Question, stage: &Stage) -> Option<View> {
    let colour = match question.topic() {
        _ if sitting.replay().is_some() => return sitting.choice_in_replay().filter(|_| stage.is_idle()),
        Topic::Turn(colour) if sitting.table().phase() != Phase::OpeningRoll => colour,
        Topic::Answer(asked) => asked.colour,
        _ => return None,
    };
    let is_open = !sitting.rules().has_cards() || sitting.shows_hand(colour) || question.hand_on_show() == Some(colour);
    (is_open && !sitting.is_lesson()).then(|| sitting.view(colour))
}

fn follow(
    mut wanted: MessageReader<HintWanted>,
    (sitting, question, stage): (Res<Sitting>, Res<Question>, Res<Stage>),
    mut hint: ResMut<Hint>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let about = (sitting.ticket(), advisee(&sitting, &question, &stage));
    if about != hint.about {
        *hint = Hint { about, ..default() };
    }
    if let (Some(view), 1..) = (about.1, wanted.read().count()) {
        let rules = sitting.rules().clone();
        hint.task = Some(AsyncComputeTaskPool::get().spawn(async move { ludo_ai::hint(&rules, &view) }));
    }
    if let Some(found) = hint.task.as_mut().and_then(check_ready) {
        (hint.task, hint.found) = (None, found);
        hint.spots = match found.map(|found| found.action) {
            Some(Action::Pass) if sitting.table().round().is_some() => {
                [Button::Allow, Button::NeverMind].map(Spot::Button).into()
            }
            action => action.map(|action| input::path(action, sitting.table())).unwrap_or_default(),
        };
    }
    redraws.write_batch(hint.task.is_some().then_some(RequestRedraw));
}

impl Hint {
    pub fn is_available(&self) -> bool {
        self.about.1.is_some()
    }

    /// What to pick for the best choice.
    pub fn spots(&self) -> &[Spot] {
        &self.spots
    }

    pub fn advice(&self, words: &Words, sitting: &Sitting) -> Option<String> {
        let (found, view) = self.found.zip(self.about.1)?;
        let (action, reason) = (
            words.action(sitting.rules(), sitting.seats(), found.action, view.table()),
            words.reason(sitting.seats(), found.reason),
        );
        Some(match view.actions(sitting.rules()).len() {
            1 => say!(words, "hint-only", action = action, reason = reason),
            _ if found.gain < SMALLEST_GAIN => say!(words, "hint-close", action = action, reason = reason),
            _ => say!(words, "hint", action = action, reason = reason, gain = words.points(found.gain)),
        })
    }

    /// Marks `rect` if its `spot` is part of the best choice.
    pub fn paint_pin(&self, ui: &mut Ui, spot: Spot, rect: egui::Rect) {
        if self.spots.contains(&spot) {
            ui.paint_picture(
                Picture::HintPin,
                egui::Rect::from_center_size(rect.right_top() + egui::vec2(-14.0, 5.0), egui::Vec2::splat(30.0)),
            );
        }
    }
}
