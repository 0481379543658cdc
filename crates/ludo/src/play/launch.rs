//! Bringing a game to the table, and leaving it.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use ludo_party::Lesson;
use ludo_rules::{Position, PositionError, RuleSet};
use ludo_store::{Profile, SavedGame};
use ludo_table::{Occasion, Order, Record, Screen, Seats, Seen, StartError, UndoMode};

use super::{
    lesson::CurrentLesson,
    referee::{CurrentSeen, HostingRequest, RefereeRequest},
};
use crate::{
    kit::{
        schedule::{AppState, FrameSet, Overlay},
        settings::{Settings, SpeedOverride},
    },
    system::{
        keep_awake::KeepAwakeThread,
        notices::Notice,
        storage::{People, SaveRequest},
    },
};

pub fn plugin(app: &mut App) {
    app.add_message::<Launch>().init_resource::<CurrentLesson>().init_resource::<IntroDue>();
    app.add_systems(Update, launch.in_set(FrameSet::Gather));
    app.add_systems(Update, follow_profiles.run_if(resource_exists::<CurrentSeen>).in_set(FrameSet::Show));
    app.add_systems(
        Update,
        keep_machine_awake.run_if(resource_changed_or_removed::<CurrentSeen>).in_set(FrameSet::Show),
    );
}

fn keep_machine_awake(keep_awake: If<Res<KeepAwakeThread>>, seen: Option<Res<CurrentSeen>>) {
    keep_awake.report(seen.is_some());
}

/// A seat gets what its profile says, also when a guest sits down by that name or the profile changes in mid-game.
fn follow_profiles(seen: Res<CurrentSeen>, people: Res<People>, mut requests: MessageWriter<RefereeRequest>) {
    let is_ours = seen.screen == Screen::Table && seen.is_live && !seen.is_lesson();
    if !is_ours || !(seen.is_changed() || people.is_changed()) {
        return;
    }
    let has_begun = seen.moment > 0;
    for (colour, seat) in seen.seats.0.iter() {
        let Some(seat) = seat else { continue };
        // A guest who types a name that a profile once had is somebody else.
        let profile = if seen.guests.contains(colour) { people.get(&seat.name) } else { people.known_as(&seat.name) };
        // A game from another's folder keeps the hats that it came with.
        if has_begun && profile.is_none() {
            continue;
        }
        let mut wanted = Profile::equip(seat.clone(), profile);
        if has_begun {
            wanted.help = seat.help;
        }
        if wanted != *seat {
            requests.write(RefereeRequest::Order(Order::Reseat(colour, wanted)));
        }
    }
}

/// A run condition.
pub fn is_at_table(screen: Res<State<AppState>>, seen: Option<Res<CurrentSeen>>) -> bool {
    *screen.get() == AppState::Table && seen.is_some()
}

#[derive(Message, Clone)]
pub enum Launch {
    New {
        rules: Arc<RuleSet>,
        seats: Seats,
        start: Option<Box<Position>>,
    },
    /// A game of a cup or of the campaign.
    Occasion(Occasion, Seats),
    /// A game to try a card in. It is neither saved nor counted.
    Trial {
        rules: Arc<RuleSet>,
        seats: Seats,
        start: Box<Position>,
    },
    /// A game that goes on from the replay's step, with new dice.
    PlayOn,
    Open(Box<SavedGame>),
    /// The same, with the guests that it was left with.
    HostAgain(Box<SavedGame>),
    Replay(Box<SavedGame>),
    Lesson(usize),
    /// Leave the table for this screen.
    Leave(AppState),
}

impl Launch {
    /// The same players again, under `rules`.
    pub fn rematch(seen: &Seen, rules: Arc<RuleSet>) -> Self {
        Self::New { rules, seats: Seats::clone(&seen.seats), start: None }
    }
}

/// The game that has come to the table is one of a cup or of the campaign, and is yet to be introduced.
#[derive(Resource, Default)]
pub struct IntroDue(pub bool);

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

/// All that changes when one game makes way for another.
#[derive(SystemParam)]
struct Changeover<'w> {
    speed: ResMut<'w, SpeedOverride>,
    current_lesson: ResMut<'w, CurrentLesson>,
    intro_due: ResMut<'w, IntroDue>,
    screen: ResMut<'w, NextState<AppState>>,
    overlay: ResMut<'w, NextState<Overlay>>,
    requests: MessageWriter<'w, RefereeRequest>,
    save_requests: MessageWriter<'w, SaveRequest>,
    hosting_requests: MessageWriter<'w, HostingRequest>,
}

fn launch(
    mut launches: ResMut<Messages<Launch>>,
    mut seeds: ResMut<NextSeed>,
    settings: Res<Settings>,
    people: Res<People>,
    mut changeover: Changeover,
    mut notices: MessageWriter<Notice>,
) {
    let Some(launch) = launches.drain().last() else { return };
    let screen = if let Launch::Leave(screen) = launch { screen } else { AppState::Table };
    let lesson = if let Launch::Lesson(index) = launch { Some(index) } else { None };
    let needs_intro = matches!(launch, Launch::Occasion(..));
    let hosting_request = matches!(launch, Launch::HostAgain(_)).then_some(HostingRequest::Open);
    let begin = |record| RefereeRequest::Begin(Box::new(record));
    let outcome = match launch {
        Launch::New { rules, seats, start } => {
            let record =
                Record::new(rules, people.equipped(seats), seeds.take(), start.map(|start| *start), settings.undo);
            record.map(|record| (vec![begin(record.with_id(rand::random()))], SaveRequest::NewFile)).map_err(|error| {
                match error {
                    StartError::Position(PositionError::TeamsNeedEverySeat(_)) => Notice::TeamsNeedEverySeat,
                    error => Notice::Text(error.to_string()),
                }
            })
        }
        Launch::Occasion(occasion, seats) => {
            // The statistics, which keep the trophies, leave out a game with free undo.
            let undo = if settings.undo == UndoMode::Free { UndoMode::Fair } else { settings.undo };
            let rules = Arc::new(occasion.rules(seats.colours()));
            let record = Record::new(rules, people.equipped(seats), seeds.take(), None, undo);
            let record = record.map(|record| record.with_id(rand::random()).with_occasion(Some(occasion)));
            record
                .map(|record| (vec![begin(record)], SaveRequest::NewFile))
                .map_err(|error| Notice::Text(error.to_string()))
        }
        Launch::Trial { rules, seats, start } => {
            let record = Record::new(rules, seats, seeds.take(), Some(*start), UndoMode::Free);
            record
                .map(|record| (vec![begin(record)], SaveRequest::Nothing))
                .map_err(|error| Notice::Text(error.to_string()))
        }
        Launch::PlayOn => Ok((vec![RefereeRequest::Order(Order::PlayOn(seeds.take()))], SaveRequest::NewFile)),
        Launch::Open(saved) | Launch::HostAgain(saved) => {
            Ok((vec![begin(saved.record.clone())], SaveRequest::Resumed(saved)))
        }
        Launch::Replay(saved) => Ok((
            vec![begin(saved.record.clone()), RefereeRequest::Order(Order::Replay(0))],
            SaveRequest::Resumed(saved),
        )),
        Launch::Lesson(index) => {
            let begun = Lesson::all()[index].begin(Lesson::learner(&settings.seats));
            let request = begun.map(|(record, script)| RefereeRequest::Teach(Box::new(record), script));
            request.map(|request| (vec![request], SaveRequest::Nothing)).map_err(Notice::Text)
        }
        Launch::Leave(_) => Ok((vec![RefereeRequest::Leave], SaveRequest::Nothing)),
    };
    match outcome {
        Ok((requests, save_requests)) => {
            changeover.requests.write_batch(requests);
            changeover.save_requests.write(save_requests);
            changeover.hosting_requests.write_batch(hosting_request);
            changeover.speed.skipping = false;
            changeover.current_lesson.0 = lesson;
            changeover.intro_due.0 = needs_intro;
            NextState::set_if_neq(&mut changeover.screen, screen);
            changeover.overlay.set(Overlay::None);
        }
        Err(notice) => _ = notices.write(notice),
    }
}
