//! Bringing a game to the table, and leaving it.

use std::sync::Arc;

use bevy::prelude::*;
use ludo_rules::{Position, RuleSet};
use ludo_store::{Record, SavedGame, Seats};

use crate::{
    kit::{
        schedule::{Frame, Overlay, Screen},
        settings::{Settings, SpeedOverride},
    },
    menus::lessons::{Lesson, Studying},
    play::referee::{Request, Sitting},
    system::{notices::Notice, storage::Keeping},
};

pub fn plugin(app: &mut App) {
    app.add_message::<Launch>().add_systems(Update, launch.in_set(Frame::Gather));
}

/// A run condition.
pub fn is_at_table(screen: Res<State<Screen>>, sitting: Option<Res<Sitting>>) -> bool {
    *screen.get() == Screen::Table && sitting.is_some()
}

#[derive(Message, Clone)]
pub enum Launch {
    New {
        rules: Arc<RuleSet>,
        seats: Seats,
        start: Option<Box<Position>>,
    },
    /// A game that goes on from a point of another, with new dice.
    Branch(Box<Record>, usize),
    Open(Box<SavedGame>),
    Replay(Box<SavedGame>),
    Lesson(usize),
    /// Leave the table for this screen.
    Leave(Screen),
}

impl Launch {
    /// The same players again, under `rules`.
    pub fn rematch(sitting: &Sitting, rules: Arc<RuleSet>) -> Self {
        Self::New { rules, seats: sitting.seats().clone(), start: None }
    }

    pub fn play_on(sitting: &Sitting) -> Self {
        Self::Branch(Box::new(sitting.record().clone()), sitting.actions_so_far())
    }
}

/// The seed of the next game, if `--seed` has set the first.
#[derive(Resource, Default)]
pub struct NextSeed(pub Option<u64>);

impl NextSeed {
    fn take(&mut self) -> u64 {
        let seed = self.0.unwrap_or_else(rand::random);
        self.0 = self.0.map(|seed| seed.wrapping_add(1));
        seed
    }
}

fn launch(
    mut launches: ResMut<Messages<Launch>>,
    (mut seeds, mut speed, mut studying, settings): (
        ResMut<NextSeed>,
        ResMut<SpeedOverride>,
        ResMut<Studying>,
        Res<Settings>,
    ),
    (mut screen, mut overlay): (ResMut<NextState<Screen>>, ResMut<NextState<Overlay>>),
    (mut requests, mut keeping, mut notices): (MessageWriter<Request>, MessageWriter<Keeping>, MessageWriter<Notice>),
) {
    let Some(launch) = launches.drain().last() else { return };
    let next_screen = if let Launch::Leave(screen) = launch { screen } else { Screen::Table };
    let lesson = if let Launch::Lesson(index) = launch { Some(index) } else { None };
    let begin = |record| (Request::Begin(Box::new(record)), Keeping::NewFile);
    let outcome = match launch {
        Launch::New { rules, seats, start } => {
            Record::new(rules, seats, seeds.take(), start.map(|start| *start), settings.undo)
                .map(begin)
                .map_err(|error| error.to_string())
        }
        Launch::Branch(record, actions) => Ok(begin(record.play_on_from(actions, seeds.take()))),
        Launch::Open(saved) => Ok((Request::Begin(Box::new(saved.record.clone())), Keeping::Resumed(saved))),
        Launch::Replay(saved) => Ok((Request::Replay(Box::new(saved.record.clone()), 0), Keeping::Resumed(saved))),
        Launch::Lesson(index) => Lesson::all()[index].request().map(|request| (request, Keeping::Nothing)),
        Launch::Leave(_) => Ok((Request::Leave, Keeping::Nothing)),
    };
    match outcome {
        Ok((request, kept)) => {
            requests.write(request);
            keeping.write(kept);
            (speed.skipping, studying.0) = (false, lesson);
            NextState::set_if_neq(&mut screen, next_screen);
            overlay.set(Overlay::None);
        }
        Err(error) => _ = notices.write(Notice::Text(error)),
    }
}
