//! The time that a guest has for one decision, at a table that limits it.

use std::time::Duration;

use ludo_rules::Colour;
use ludo_table::{Countdown, Ticket};

pub(super) struct TurnTimer {
    length: Duration,
    /// The decision that it is set for.
    timed: Option<(Ticket, Colour)>,
    left: Duration,
    is_running: bool,
}

impl TurnTimer {
    pub fn new(length: Duration) -> Self {
        Self { length, timed: None, left: length, is_running: false }
    }

    /// Sets it for the decision at hand. It starts afresh only when that is another.
    pub fn follow(&mut self, timed: Option<(Ticket, Colour)>, is_running: bool) {
        if timed != self.timed {
            self.left = self.length;
        }
        self.timed = timed;
        self.is_running = is_running && timed.is_some();
    }

    /// Tells whose time has run out, if anybody's has.
    pub fn pass_time(&mut self, elapsed: Duration) -> Option<Colour> {
        let (_, seat) = self.timed?;
        if self.is_running {
            self.left = self.left.saturating_sub(elapsed);
        }
        self.left.is_zero().then_some(seat)
    }

    pub fn next_wake(&self) -> Option<Duration> {
        self.is_running.then_some(self.left)
    }

    /// Whose it is, and how it stands.
    pub fn reading(&self) -> Option<(Colour, Countdown)> {
        let (_, seat) = self.timed?;
        Some((seat, Countdown { left: self.left, whole: self.length, is_running: self.is_running }))
    }
}
