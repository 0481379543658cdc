//! Gives each event its time, one after another, so that all screens show the same at once.

use std::{collections::VecDeque, time::Duration};

use ludo_rules::{Colour, Event, EventSink, Route};

use super::Host;
use crate::{
    LogEntry, News, Showing, TimedEvent,
    timing::{self, Circumstances},
};

pub(super) struct Stage {
    waiting: VecDeque<Beat>,
    /// How long the beat on stage has left.
    left: Duration,
    is_calling: bool,
    turn: Colour,
    /// The move that was shown last, while it waits for answers.
    announced: Option<Route>,
}

enum Beat {
    /// The next beat waits for a `share` of it.
    Event {
        happened: TimedEvent,
        share: f32,
    },
    EverybodyLook,
}

/// The time to look up again, at every speed.
const EVERYBODY_LOOK: Duration = Duration::from_millis(900);

impl Stage {
    pub fn new(turn: Colour) -> Self {
        Self { waiting: VecDeque::new(), left: Duration::ZERO, is_calling: false, turn, announced: None }
    }

    pub fn is_up_to_date(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn is_idle(&self) -> bool {
        self.busy_for().is_none()
    }

    /// Whether everybody is being called to look.
    pub fn is_calling(&self) -> bool {
        self.is_calling
    }

    /// How long it is until the next beat, or the end of the last.
    pub fn busy_for(&self) -> Option<Duration> {
        (!self.left.is_zero() || !self.waiting.is_empty()).then_some(self.left)
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.left = self.left.saturating_sub(elapsed);
    }

    pub fn call_everybody(&mut self) {
        self.waiting.push_back(Beat::EverybodyLook);
    }
}

impl Host {
    pub(super) fn showing(&self) -> Showing {
        let is_idle = self.stage.is_idle();
        let turn = if is_idle { self.game().table().turn() } else { self.stage.turn };
        Showing { turn, is_up_to_date: self.stage.is_up_to_date(), is_idle }
    }

    pub(super) fn put_on_stage(&mut self, events: &[Event]) {
        let (humans, table) = (self.seats.humans(), self.game().table());
        let cared_for = humans.iter().flat_map(|human| [human, table.pieces_played_by(human)]).collect();
        for (index, &event) in events.iter().enumerate() {
            let rehearsed = matches!(event, Event::Moved { route, .. } if self.stage.announced == Some(route));
            self.stage.announced = if let Event::ThrowAnnounced { route, .. } = event { route } else { None };
            let was_awaited = self.is_roll_served || self.window().is_some_and(|window| window.length.is_some());
            let occasion = Circumstances { rehearsed, was_awaited, humans, cared_for };
            let share = timing::share_held(event, events.get(index + 1).copied());
            let happened = TimedEvent { event, seconds: timing::seconds(event, occasion), rehearsed };
            self.stage.waiting.push_back(Beat::Event { happened, share });
        }
    }

    /// Shows every beat whose time has come.
    pub(super) fn run_stage(&mut self) {
        while self.stage.left.is_zero()
            && let Some(beat) = self.stage.waiting.pop_front()
        {
            self.stage.is_calling = matches!(beat, Beat::EverybodyLook);
            self.stage.left = match beat {
                Beat::Event { happened, share } => {
                    let seconds = happened.seconds * self.settings.speed.stretch();
                    self.show(TimedEvent { seconds, ..happened });
                    Duration::from_secs_f32(seconds * share)
                }
                Beat::EverybodyLook => EVERYBODY_LOOK,
            };
        }
    }

    fn show(&mut self, happened: TimedEvent) {
        if let Event::TurnBegan { colour } | Event::OpeningRolled { colour, .. } | Event::Starts { colour } =
            happened.event
        {
            self.stage.turn = colour;
        }
        self.tally.emit(happened.event);
        self.history.push(LogEntry::Event(happened.event));
        self.announce(News::Happened(happened));
    }
}
