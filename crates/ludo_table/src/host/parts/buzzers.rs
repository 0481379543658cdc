//! The buzzers at the host's screen: which are down, and whether each press is a tap or a hold.

use std::time::Duration;

use ludo_rules::{Colour, ColourSet, PerColour};

use crate::Ticket;

/// A press that lasts longer is no tap.
const HOLD: Duration = Duration::from_millis(400);
/// For so long after the time for answers has ended, a tap was meant for that time.
const LATE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Buzzers {
    presses: PerColour<Option<Press>>,
    /// Who had not answered when the time for answers last ended.
    late: ColourSet,
    /// For how much longer that counts.
    late_for: Duration,
    /// Who has tried their buzzer before the deal.
    tried: ColourSet,
}

#[derive(Clone, Copy)]
struct Press {
    held_for: Duration,
    tap: Tap,
}

/// What a press will mean if it comes up as a tap. That is settled as it goes down.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tap {
    /// Play stays stopped.
    Buzz,
    /// An answer, if this decision is still at hand.
    Nope(Ticket),
    TooLate,
    /// Only a sound, since there is nothing to answer.
    Sound,
    Nothing,
}

impl Buzzers {
    pub fn tried(&self) -> ColourSet {
        self.tried
    }

    pub fn note_tried(&mut self, seat: Colour) {
        self.tried = self.tried.with(seat);
    }

    pub fn is_late(&self, seat: Colour) -> bool {
        self.late.contains(seat)
    }

    pub fn expect_latecomers(&mut self, seats: ColourSet) {
        self.late = seats;
        self.late_for = LATE;
    }

    pub fn press(&mut self, seat: Colour, tap: Tap) {
        self.presses[seat] = Some(Press { held_for: Duration::ZERO, tap });
    }

    /// Ends the press of `seat`, and tells what it meant.
    pub fn release(&mut self, seat: Colour) -> Option<Tap> {
        self.presses[seat].take().map(|press| press.tap)
    }

    /// Forgets every press, since their ends may never be heard of.
    pub fn release_all(&mut self) {
        self.presses = PerColour::default();
    }

    /// Forgets all but who has tried their buzzer.
    pub fn reset(&mut self) {
        *self = Self { tried: self.tried, ..Self::default() };
    }

    /// Gives each press that is a hold by now, with what it would have meant as a tap the first time that it is given.
    pub fn pass_time(&mut self, elapsed: Duration) -> Vec<(Colour, Tap)> {
        self.late_for = self.late_for.saturating_sub(elapsed);
        if self.late_for.is_zero() {
            self.late = ColourSet::default();
        }
        let mut holds = Vec::new();
        for seat in Colour::ALL {
            let Some(press) = &mut self.presses[seat] else { continue };
            press.held_for += elapsed;
            if press.held_for >= HOLD {
                holds.push((seat, std::mem::replace(&mut press.tap, Tap::Nothing)));
            }
        }
        holds
    }

    /// How soon a press becomes a hold, a hold of somebody who `may_look` becomes a look, or somebody who is not among
    /// the `guests` stops being late.
    pub fn next_wake(&self, may_look: impl Fn(Colour) -> bool, guests: ColourSet) -> Option<Duration> {
        let becomes_hold_in = |seat: Colour| {
            let left = HOLD.saturating_sub(self.presses[seat]?.held_for);
            (!left.is_zero() || may_look(seat)).then_some(left)
        };
        let has_latecomers = !self.late.minus(guests).is_empty();
        Colour::ALL.into_iter().filter_map(becomes_hold_in).chain(has_latecomers.then_some(self.late_for)).min()
    }
}
