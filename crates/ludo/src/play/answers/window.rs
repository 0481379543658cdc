//! The time in which humans may answer a card, a throw or a draw.

use std::collections::VecDeque;

use bevy::prelude::*;
use ludo_rules::{Action, Card, Colour, ColourSet, Play as CardPlay, Round, Target};

use super::{Buzzed, PeekRequest, stakes};
use crate::{
    kit::{
        schedule::{Frame, Play, Step},
        settings::{Ring, Settings, Stops},
    },
    play::{
        referee::{Chooser, Sitting, Ticket, WindowClosed},
        stage::Stage,
    },
};

pub fn plugin(app: &mut App) {
    app.add_message::<Reply>().init_resource::<AnswerWindow>();
    let in_game = resource_exists::<Sitting>;
    app.add_systems(Update, (listen, tick).chain().run_if(in_game).in_set(Frame::Interrupt));
    app.add_systems(Play, close.run_if(in_game).in_set(Step::Decide));
    app.add_systems(Play, open.after(Step::Stage));
}

/// The window for answers, if one is open.
#[derive(Resource, Default)]
pub struct AnswerWindow(Option<Open>);

struct Open {
    ticket: Ticket,
    length: Length,
    seconds_gone: f32,
    /// Those for whom play has stopped, the one being heard first.
    queue: VecDeque<Asked>,
    has_been_heard: ColourSet,
    is_answered: bool,
}

/// How long a window stays open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Length {
    /// Nobody can interrupt.
    None,
    /// An ordinary move or a pass: its own animation, and at least so many seconds.
    Move(f32),
    /// A ring of so many seconds.
    Ring(f32),
    UntilConfirmed,
}

/// A human for whom play has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Asked {
    pub colour: Colour,
    /// They stopped it themselves.
    pub buzzed: bool,
}

/// What the humans say to an open window.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The one who is asked answers with this card, or lets it pass.
    Answer(Option<Card>),
    /// Nobody needs more time.
    GoOn,
}

impl AnswerWindow {
    pub fn length(&self) -> Option<Length> {
        self.0.as_ref().map(|open| open.length)
    }

    pub fn asked(&self) -> Option<Asked> {
        self.0.as_ref()?.queue.front().copied()
    }

    /// Whether anybody has had their say in it.
    pub fn has_heard_anybody(&self) -> bool {
        self.0.as_ref().is_some_and(|open| !open.has_been_heard.is_empty())
    }

    /// How much of a timed window is left, from 1 to 0.
    pub fn share_left(&self) -> Option<f32> {
        let open = self.0.as_ref()?;
        let (Length::Move(seconds) | Length::Ring(seconds)) = open.length else { return None };
        Some((1.0 - open.seconds_gone / seconds.max(f32::EPSILON)).max(0.0))
    }

    /// Whether `colour`'s buzzer would stop play to answer, rather than to look at the hand.
    pub fn may_buzz(&self, sitting: &Sitting, colour: Colour) -> bool {
        let table = sitting.table();
        let is_asked = table.round().is_some_and(|round| round.asks(colour)) && table.racers().contains(colour);
        is_asked
            && self.0.as_ref().is_some_and(|open| open.length != Length::None && !open.has_been_heard.contains(colour))
    }
}

fn open(sitting: Option<Res<Sitting>>, stage: Res<Stage>, settings: Res<Settings>, mut window: ResMut<AnswerWindow>) {
    let due = sitting.as_deref().filter(|sitting| stage.is_up_to_date() && sitting.is_live());
    match due.and_then(|sitting| Some((sitting, sitting.table().round()?))) {
        Some((sitting, _)) if window.0.as_ref().is_some_and(|open| open.ticket == sitting.ticket()) => {}
        Some((sitting, round)) => window.0 = Some(plan(sitting, &settings, round)),
        None => window.0 = None,
    }
}

fn plan(sitting: &Sitting, settings: &Settings, round: Round) -> Open {
    let rules = sitting.rules();
    let might_answer = |&colour: &Colour| {
        let is_allowed = !sitting.is_lesson() || sitting.actions(colour) != [Action::Pass];
        sitting.is_human(colour)
            && round.asks(colour)
            && is_allowed
            && sitting.screen_view(colour).might_play(rules, colour)
    };
    let is_stopped_for = |&colour: &Colour| {
        sitting.shows_hand(colour)
            && match settings.stops {
                _ if sitting.is_lesson() => true,
                Stops::Never => false,
                Stops::WhatMatters => stakes::matters_to(colour, rules, &sitting.view(colour), round),
                Stops::Always => true,
            }
    };
    let answerers: Vec<_> = sitting.clockwise(round).filter(might_answer).collect();
    let stopped: ColourSet = answerers.iter().copied().filter(is_stopped_for).collect();
    let prospects = stakes::prospects(rules, &sitting.screen_view(round.last));
    let length = match settings.ring {
        _ if stopped.len() == answerers.len() => Length::None,
        _ if stakes::is_winning(&prospects) => Length::UntilConfirmed,
        _ if !stakes::is_eventful(round, &prospects) => Length::Move(settings.move_window.max(1).into()),
        Ring::Seconds(seconds) => Length::Ring(seconds.max(1).into()),
        Ring::UntilConfirmed => Length::UntilConfirmed,
    };
    let queue = answerers.into_iter().filter(|&colour| stopped.contains(colour));
    let queue = queue.map(|colour| Asked { colour, buzzed: false }).collect();
    Open { ticket: sitting.ticket(), length, seconds_gone: 0.0, queue, has_been_heard: stopped, is_answered: false }
}

pub(super) fn listen(
    mut buzzes: MessageReader<Buzzed>,
    mut replies: MessageReader<Reply>,
    mut window: ResMut<AnswerWindow>,
    sitting: Res<Sitting>,
    mut chooser: Chooser,
    mut peeks: MessageWriter<PeekRequest>,
) {
    let buzzers: ColourSet = buzzes.read().map(|buzz| buzz.0).filter(|&colour| sitting.is_human(colour)).collect();
    let answering: ColourSet = buzzers.iter().filter(|&colour| window.may_buzz(&sitting, colour)).collect();
    peeks.write_batch(buzzers.iter().filter(|&colour| !answering.contains(colour)).map(PeekRequest::Press));
    let (Some(open), Some(round)) = (window.0.as_mut(), sitting.table().round()) else { return replies.clear() };
    for colour in sitting.clockwise(round).filter(|&colour| answering.contains(colour)) {
        open.queue.push_back(Asked { colour, buzzed: true });
        open.has_been_heard = open.has_been_heard.with(colour);
    }
    for &reply in replies.read() {
        match reply {
            Reply::GoOn => open.length = Length::None,
            Reply::Answer(card) => {
                if let (Some(asked), Some(card)) = (open.queue.pop_front(), card) {
                    chooser.send(open.ticket, asked.colour, Action::Play(CardPlay { card, target: Target::None }));
                    open.is_answered = true;
                }
            }
        }
    }
}

fn tick(mut window: ResMut<AnswerWindow>, time: Res<Time<Virtual>>, windows: Query<&Window>) {
    let has_focus = windows.iter().all(|window| window.focused);
    if let Some(open) = window.0.as_mut().filter(|open| has_focus && open.queue.is_empty()) {
        open.seconds_gone += time.delta_secs();
    }
}

fn close(window: Res<AnswerWindow>, stage: Res<Stage>, mut closed: MessageWriter<WindowClosed>) {
    let Some(open) = window.0.as_ref().filter(|open| stage.is_idle() && open.queue.is_empty()) else { return };
    let is_over = open.length == Length::None || window.share_left() == Some(0.0);
    if is_over || open.is_answered {
        closed.write(WindowClosed { ticket: open.ticket, is_early: !is_over });
    }
}
