//! What a table is being used for: a game, a look through one, or a lesson.

use std::collections::VecDeque;

use ludo_rules::{Action, Colour, Decider, Game, Ranking, View};

use super::Host;
use crate::{Activity, LogEntry, Record, Refusal, Remark, Screen, TimelineStep};

pub(super) enum Mode {
    Play,
    Replay(Replay),
    Lesson(LessonScript),
}

/// What a game is to be played along.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonScript {
    /// The actions that are yet to come. Where the next is not on offer, the plain choice is taken.
    pub script: VecDeque<Action>,
    /// The learner's hand is hidden as it is among several humans, so that they must look and buzz.
    pub hides_hand: bool,
}

pub(super) struct Replay {
    stops: Vec<TimelineStep>,
    at: usize,
    /// How many actions are looked back on: those of the stop, and perhaps silent ones after it.
    looked_back_on: usize,
}

impl Replay {
    /// At the last stop by which the game has had no more than `actions`.
    pub fn new(record: &Record, actions: usize) -> Self {
        let stops = record.timeline();
        let at = stops.partition_point(|stop| stop.actions.end <= actions).saturating_sub(1);
        Self { stops, at, looked_back_on: actions }
    }

    pub fn game(&self) -> &Game {
        &self.stops[self.at].game
    }

    fn last(&self) -> usize {
        self.stops.len() - 1
    }
}

impl Host {
    pub(super) fn is_lesson(&self) -> bool {
        matches!(self.mode, Mode::Lesson(_))
    }

    /// Whether anybody has anything left to decide.
    pub(super) fn is_live(&self) -> bool {
        self.record.result().is_none()
            && match &self.mode {
                Mode::Play => true,
                Mode::Replay(_) => false,
                Mode::Lesson(lesson) => !lesson.script.is_empty() || self.game().table().round().is_some(),
            }
    }

    pub(super) fn activity(&self) -> Activity {
        match &self.mode {
            Mode::Play => Activity::Play,
            Mode::Replay(replay) => {
                Activity::Replay { at: replay.at, last: replay.last(), has_ended: self.record.result().is_some() }
            }
            Mode::Lesson(lesson) => Activity::Lesson { left: lesson.script.len() },
        }
    }

    /// How many actions have led to what is on the table.
    pub(super) fn moment(&self) -> usize {
        if let Mode::Replay(replay) = &self.mode { replay.stops[replay.at].actions.end } else { self.record.len() }
    }

    pub(super) fn result(&self) -> Option<Ranking> {
        self.record.result().filter(|_| !matches!(&self.mode, Mode::Replay(replay) if replay.at < replay.last()))
    }

    /// The action that a lesson waits for.
    pub(super) fn scripted(&self) -> Option<Action> {
        if let Mode::Lesson(lesson) = &self.mode { lesson.script.front().copied() } else { None }
    }

    /// Those of a seat's `actions` that it may take. A lesson leaves one: its own, or else the plain one.
    pub(super) fn allowed(&self, actions: &[Action]) -> Vec<Action> {
        if !self.is_lesson() {
            return actions.to_vec();
        }
        self.scripted().filter(|action| actions.contains(action)).or(actions.first().copied()).into_iter().collect()
    }

    pub(super) fn seek(&mut self, step: usize) -> Result<(), Refusal> {
        let Mode::Replay(replay) = &mut self.mode else { return Err(Refusal::NotOffered) };
        let stop = replay.stops.get(step).ok_or(Refusal::NotOffered)?.clone();
        let is_next = std::mem::replace(&mut replay.at, step) + 1 == step && !stop.is_jump;
        replay.looked_back_on = stop.actions.end;
        if is_next {
            self.put_on_stage(&stop.events);
            self.open_decision();
        } else {
            self.jump();
        }
        Ok(())
    }

    /// The next real choice at this stop of a replay, as its player saw it, if the host's screen may show that.
    pub(super) fn choice_in_replay(&self) -> Option<View> {
        let Mode::Replay(replay) = &self.mode else { return None };
        let (rules, secrecy) = (self.rules(), self.exposed().to(Screen::Table));
        let may_show = |seat: Colour| !rules.has_cards() || secrecy.shows(seat);
        (replay.looked_back_on..replay.stops.get(replay.at + 1)?.actions.end).find_map(|actions| {
            let game = self.record.game_at(actions);
            let Decider::Player(seat) = game.decider() else { return None };
            (may_show(seat) && game.actions(rules).len() > 1).then(|| game.view(rules, seat))
        })
    }

    /// All that has happened up to what is on the table.
    pub(super) fn retell(&self) -> Vec<LogEntry> {
        let whole;
        let stops = if let Mode::Replay(replay) = &self.mode {
            &replay.stops[..=replay.at]
        } else {
            whole = self.record.timeline();
            &whole
        };
        let mut remarks = self.remarks.iter().peekable();
        let mut history = Vec::new();
        for stop in stops {
            history.extend(stop.is_jump.then_some(LogEntry::Remark(Remark::SteppedOver)));
            history.extend(stop.events.iter().copied().map(LogEntry::Event));
            while let Some(&(_, remark)) = remarks.next_if(|(after, _)| *after <= stop.actions.end) {
                history.push(LogEntry::Remark(remark));
            }
            history.extend(stop.undone.iter().map(|&seat| LogEntry::Remark(Remark::Undone(seat))));
        }
        history
    }
}
