//! Seats that change hands in mid-game. Nobody's coming or going disturbs another's decision.

use std::time::Duration;

use ludo_rules::{Colour, ColourSet};

use super::{Host, plan::Wait};
use crate::{AnswerLength, Exposure, News, Reaction, Refusal, Remark, Seat, SeatChange, screen::sole};

/// A countdown of up to this length is sat out, also when somebody who could answer is gone.
const SHORT_COUNTDOWN: Duration = Duration::from_secs(10);

fn is_long(length: AnswerLength) -> bool {
    length.duration().is_none_or(|whole| whole > SHORT_COUNTDOWN)
}

impl Host {
    /// The humans without whom the game cannot go on, since no countdown runs for them, or only a long one.
    pub fn awaited(&self) -> ColourSet {
        match &self.decision.wait {
            Wait::Human(seat) => ColourSet::default().with(*seat),
            Wait::Answers(time) if time.length().is_some_and(is_long) => time.undecided(),
            Wait::Nothing
            | Wait::MomentToCome(_)
            | Wait::Moment
            | Wait::Chance
            | Wait::Computer(_)
            | Wait::Automatic(_)
            | Wait::Answers(_) => ColourSet::default(),
        }
    }

    /// Puts `change` into the log.
    pub fn note_seat(&mut self, seat: Colour, change: SeatChange) {
        self.remark(Remark::Seat(seat, change));
    }

    /// Shows `reaction` at `seat` on every screen. Whoever calls this sees to it that it is not too often.
    pub fn react(&mut self, seat: Colour, reaction: Reaction) {
        self.announce(News::Reacted(seat, reaction));
    }

    pub(super) fn reseat(&mut self, colour: Colour, seat: Seat) -> Result<(), Refusal> {
        let is_handed_over = self.timeline.seats().0[colour].as_ref().ok_or(Refusal::NotOffered)?.player != seat.player;
        let board = *self.game().table();
        self.timeline.set_seat(colour, seat);
        // A head start has come or gone.
        if *self.game().table() != board {
            self.jump();
        }
        if !is_handed_over {
            return Ok(());
        }
        let only_human = sole(self.humans());
        self.audience.hide_hands_but(only_human);
        if self.is_alone() {
            self.jump();
        } else {
            self.replan_for(colour);
        }
        match only_human {
            Some(seat) if self.guests().is_empty() => self.propose(Exposure::Hand(seat)),
            _ => Ok(()),
        }
    }

    /// Goes on with the same decision and its ticket, now that somebody else plays `seat`.
    fn replan_for(&mut self, seat: Colour) {
        if !self.guests().contains(seat) {
            self.drop_buzzers();
        }
        self.decision.computers.dismiss(seat);
        self.replan();
        if self.computers_asked().contains(seat) {
            self.ask_computer(seat);
        }
    }

    pub(super) fn move_seat(&mut self, seat: Colour, is_guest: bool) -> Result<(), Refusal> {
        if !self.timeline.seats().colours().contains(seat) {
            return Err(Refusal::NotOffered);
        }
        if self.audience.set_guest(seat, is_guest) {
            self.drop_buzzers();
            self.replan();
        }
        Ok(())
    }
}
