//! Seats that change hands in mid-game. Nobody's coming or going disturbs another's decision.

use std::{sync::Arc, time::Duration};

use ludo_rules::{Colour, ColourSet};

use super::{Host, audience::sole, wait::Wait};
use crate::{AnswerLength, Exposure, Refusal, Remark, Seat, SeatChange};

impl Host {
    /// The humans without whom the game cannot go on, since no countdown runs for them.
    pub fn awaited(&self) -> ColourSet {
        match &self.decision.wait {
            Wait::Human(seat) => ColourSet::default().with(*seat),
            Wait::Answers(window) if window.length == Some(AnswerLength::UntilConfirmed) => window.undecided,
            Wait::Nothing | Wait::Chance | Wait::Computer(_) | Wait::Automatic(_) | Wait::Answers(_) => {
                ColourSet::default()
            }
        }
    }

    /// Puts `change` into the log.
    pub fn note_seat(&mut self, seat: Colour, change: SeatChange) {
        self.remark(Remark::Seat(seat, change));
    }

    pub(super) fn reseat(&mut self, colour: Colour, seat: Seat) -> Result<(), Refusal> {
        let is_handed_over = self.seats.0[colour].as_ref().ok_or(Refusal::NotOffered)?.player != seat.player;
        self.record.set_seat(colour, seat);
        self.seats = Arc::new(self.record.seats().clone());
        if !is_handed_over {
            return Ok(());
        }
        let only_human = sole(self.seats.humans());
        self.audience.open_seat.take_if(|&mut seat| only_human != Some(seat));
        self.audience.warning.take_if(|exposure| matches!(exposure, Exposure::Hand(_)));
        if self.is_alone() {
            self.jump();
        } else {
            self.replan_for(colour);
        }
        match only_human {
            Some(seat) if self.audience.guests.is_empty() => self.propose(Exposure::Hand(seat)),
            _ => Ok(()),
        }
    }

    /// Goes on with the same decision and its ticket, now that somebody else plays `seat`.
    fn replan_for(&mut self, seat: Colour) {
        if !self.audience.guests.contains(seat) {
            self.drop_buzzers();
        }
        self.decision.thinkers = self.decision.thinkers.without(seat);
        self.decision.to_be_briefed = self.decision.to_be_briefed.without(seat);
        self.decision.said[seat] = None;
        self.replan();
        if self.computers_asked().contains(seat) {
            self.decision.waited = Duration::ZERO;
            self.ask_computer(seat);
        }
    }

    pub(super) fn move_seat(&mut self, seat: Colour, is_guest: bool) -> Result<(), Refusal> {
        self.seats.0[seat].as_ref().ok_or(Refusal::NotOffered)?;
        let guests = self.audience.guests;
        self.audience.guests = if is_guest { guests.with(seat) } else { guests.without(seat) };
        if self.audience.guests != guests {
            // The host's screen may now be seen by somebody else, or be shared with them.
            self.audience.open_seat = None;
            self.audience.warning.take_if(|exposure| matches!(exposure, Exposure::Hand(_)));
            self.drop_buzzers();
            self.replan();
        }
        Ok(())
    }
}
