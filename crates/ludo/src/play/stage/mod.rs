//! Shows what happened one event at a time. Nobody decides anything until the stage is idle.

pub mod timing;

use std::{collections::VecDeque, sync::Arc};

use bevy::prelude::*;
use ludo_rules::{Colour, Event, Route, RuleSet, Table};

use crate::{
    kit::{
        schedule::{Frame, Overlay, Play, Step},
        settings::Pace,
    },
    play::{
        answers::{AnswerWindow, Peek},
        referee::{Happened, Jumped, Sitting},
    },
};

pub fn plugin(app: &mut App) {
    app.add_message::<Cue>().add_message::<Scene>().init_resource::<Stage>();
    app.add_systems(Update, freeze.after(Frame::Interrupt).before(Frame::Play));
    app.add_systems(Play, (catch_up, run).chain().run_if(resource_exists::<Sitting>).in_set(Step::Stage));
}

/// The share of its cue in which a piece travels or the die tumbles. The rest is a pause to see where it lies.
pub const TRAVEL_SHARE: f32 = 0.8;

/// An event begins to be shown. Board, hand, die, log and sound all follow these.
#[derive(Message, Clone, Copy, Debug)]
pub struct Cue {
    pub event: Event,
    /// How long it has the stage.
    pub seconds: f32,
    /// It is a move that has been shown already, while it waited for answers.
    pub rehearsed: bool,
}

/// The board must show this at once.
#[derive(Message, Clone, Debug)]
pub struct Scene {
    pub rules: Arc<RuleSet>,
    pub table: Table,
}

/// The events that are yet to be shown.
#[derive(Resource, Default)]
pub struct Stage {
    waiting: VecDeque<Event>,
    /// When the event on stage is over, by the game's clock.
    busy_until: Option<f64>,
    announced: Option<Route>,
    turn: Option<Colour>,
}

impl Stage {
    /// Whether everything has been shown.
    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty() && self.busy_until.is_none()
    }

    /// Whose turn the events on stage belong to.
    pub fn turn(&self, sitting: &Sitting) -> Colour {
        self.turn.filter(|_| !self.is_idle()).unwrap_or(sitting.table().turn())
    }

    /// Whether everything has at least begun to be shown.
    pub fn is_up_to_date(&self) -> bool {
        self.waiting.is_empty()
    }
}

/// A run condition: there is a game, and all of it has been shown.
pub fn stage_is_idle(stage: Res<Stage>, sitting: Option<Res<Sitting>>) -> bool {
    sitting.is_some() && stage.is_idle()
}

/// Stops the game's clock while a menu is open, somebody looks at their cards, or somebody has buzzed.
fn freeze(mut time: ResMut<Time<Virtual>>, overlay: Res<State<Overlay>>, peek: Res<Peek>, window: Res<AnswerWindow>) {
    let in_menu = !matches!(overlay.get(), Overlay::None | Overlay::Result);
    if in_menu || peek.looker().is_some() || window.asked().is_some_and(|asked| asked.buzzed) {
        time.pause();
    } else {
        time.unpause();
    }
}

fn catch_up(
    mut jumped: MessageReader<Jumped>,
    sitting: Res<Sitting>,
    mut stage: ResMut<Stage>,
    mut scenes: MessageWriter<Scene>,
) {
    if jumped.read().count() > 0 {
        *stage = Stage { turn: Some(sitting.table().turn()), ..default() };
        scenes.write(Scene { rules: sitting.rules().clone(), table: *sitting.table() });
    }
}

fn run(
    mut happened: MessageReader<Happened>,
    mut stage: ResMut<Stage>,
    mut cues: MessageWriter<Cue>,
    sitting: Res<Sitting>,
    time: Res<Time<Virtual>>,
    pace: Pace,
) {
    let now = time.elapsed_secs_f64();
    stage.waiting.extend(happened.read().map(|happened| happened.0));
    stage.busy_until.take_if(|until| *until <= now);
    while stage.busy_until.is_none()
        && let Some(event) = stage.waiting.pop_front()
    {
        let rehearsed = matches!(event, Event::Moved { route, .. } if stage.announced == Some(route));
        stage.announced = if let Event::ThrowAnnounced { route, .. } = event { route } else { None };
        if let Event::TurnBegan { colour } | Event::OpeningRolled { colour, .. } | Event::Starts { colour } = event {
            stage.turn = Some(colour);
        }
        let seconds =
            timing::seconds(event, rehearsed, stage.turn.is_some_and(|turn| sitting.is_human(turn))) * pace.stretch();
        stage.busy_until = (seconds > 0.0).then_some(now + f64::from(seconds));
        cues.write(Cue { event, seconds, rehearsed });
    }
}
