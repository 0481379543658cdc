//! Gives each event its time, one after another, so that all screens show the same at once.

use std::{collections::VecDeque, time::Duration};

use ludo_rules::{Colour, Event, Route};

use crate::{
    Showing, Speed, TimedEvent,
    timing::{self, Circumstances},
};

/// The time to look up again, at every speed.
const EVERYBODY_LOOK: Duration = Duration::from_millis(900);
/// The time to take in a board that has changed at a stroke.
const PAUSE: Duration = Duration::from_millis(1400);

pub struct Stage {
    queue: VecDeque<Queued>,
    /// How long the next must wait for what is on stage.
    left: Duration,
    is_calling: bool,
    turn: Colour,
    /// The move that was shown last, while it waits for answers.
    announced: Option<Route>,
}

enum Queued {
    /// The next waits for a `share` of it.
    Event {
        timed: TimedEvent,
        share: f32,
    },
    EverybodyLook,
    Pause,
}

impl Stage {
    pub fn new(turn: Colour) -> Self {
        Self { queue: VecDeque::new(), left: Duration::ZERO, is_calling: false, turn, announced: None }
    }

    /// Whether everything has at least begun to be shown.
    pub fn is_up_to_date(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn is_idle(&self) -> bool {
        self.busy_for().is_none()
    }

    /// Whether everybody is being called to look.
    pub fn is_calling(&self) -> bool {
        self.is_calling
    }

    /// How long it is until the next event, or the end of the last.
    pub fn busy_for(&self) -> Option<Duration> {
        (!self.left.is_zero() || !self.queue.is_empty()).then_some(self.left)
    }

    /// How far it has come in a game whose `turn` it now is.
    pub fn showing(&self, turn: Colour) -> Showing {
        let is_idle = self.is_idle();
        Showing { turn: if is_idle { turn } else { self.turn }, is_up_to_date: self.is_up_to_date(), is_idle }
    }

    pub fn pass_time(&mut self, elapsed: Duration) {
        self.left = self.left.saturating_sub(elapsed);
    }

    pub fn call_everybody(&mut self) {
        self.queue.push_back(Queued::EverybodyLook);
    }

    pub fn pause(&mut self) {
        self.queue.push_back(Queued::Pause);
    }

    pub fn add(&mut self, events: &[Event], circumstances: Circumstances) {
        for (index, &event) in events.iter().enumerate() {
            let rehearsed = matches!(event, Event::Moved { route, .. } if self.announced == Some(route));
            self.announced = if let Event::ThrowAnnounced { route, .. } = event { route } else { None };
            let seconds = timing::seconds(event, Circumstances { rehearsed, ..circumstances });
            let share = timing::share_held(event, events.get(index + 1).copied());
            self.queue.push_back(Queued::Event { timed: TimedEvent { event, seconds, rehearsed }, share });
        }
    }

    /// Begins the next event at this `speed`, if its time has come.
    pub fn begin_next(&mut self, speed: Speed) -> Option<TimedEvent> {
        if !self.left.is_zero() {
            return None;
        }
        let next = self.queue.pop_front()?;
        self.is_calling = matches!(next, Queued::EverybodyLook);
        let Queued::Event { timed, share } = next else {
            self.left = if self.is_calling { EVERYBODY_LOOK } else { PAUSE };
            return None;
        };
        if let Event::TurnBegan { colour }
        | Event::TurnHandedTo { colour }
        | Event::OpeningRolled { colour, .. }
        | Event::Starts { colour } = timed.event
        {
            self.turn = colour;
        }
        let seconds = timed.seconds * speed.stretch();
        self.left = Duration::from_secs_f32(seconds * share);
        Some(TimedEvent { seconds, ..timed })
    }
}
