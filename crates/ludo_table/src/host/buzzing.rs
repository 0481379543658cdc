//! Hidden hands on the host's screen. Tapping a buzzer answers, holding it looks, and neither ever does the other.

use std::time::Duration;

use ludo_rules::{Colour, ColourSet, Phase};

use super::{
    Host,
    parts::{AnswerTime, Grip, Tap},
    plan::{Wait, is_opening},
};
use crate::{LogEntry, News, Remark, Screen, Topic};

impl Host {
    /// For whom play stands still.
    pub(super) fn held_by(&self) -> Option<Colour> {
        self.looks.looker().or_else(|| self.answer_time()?.buzzers().next())
    }

    /// The humans at the host's screen who answer with a buzzer.
    fn buzzing_seats(&self) -> ColourSet {
        if !self.rules().has_cards() || !self.timeline.is_live() {
            return ColourSet::default();
        }
        self.table_humans().iter().filter(|&seat| self.shares_screen(seat)).collect()
    }

    /// Those of them whose hands are hidden.
    fn hidden_seats(&self) -> ColourSet {
        self.buzzing_seats().iter().filter(|&seat| self.hides_hand(seat)).collect()
    }

    /// Who knows their buzzer.
    pub fn buzzers_tried(&self) -> ColourSet {
        self.buzzers.tried()
    }

    /// Spares these `seats` the trying of their buzzers, which they have done at an earlier game.
    pub fn note_buzzers_tried(&mut self, seats: ColourSet) {
        seats.iter().for_each(|seat| self.buzzers.note_tried(seat));
    }

    /// Who is yet to try their buzzer, before the game begins.
    pub(super) fn roll_call(&self) -> ColourSet {
        let is_due = self.record().is_empty() && self.game().table().phase() == Phase::OpeningRoll;
        if is_due { self.buzzing_seats().minus(self.buzzers.tried()) } else { ColourSet::default() }
    }

    /// Who is yet to look at the cards that they were dealt, before the first turn.
    pub(super) fn yet_to_see_deal(&self) -> ColourSet {
        if !self.record().is_just_dealt() {
            return ColourSet::default();
        }
        let has_cards = |&seat: &Colour| !self.game().hand(seat).is_empty();
        self.hidden_seats().iter().filter(|&seat| self.looks.awaits_deal(seat)).filter(has_cards).collect()
    }

    /// Whether `seat`'s buzzer would stop play for an answer.
    pub(super) fn may_buzz(&self, seat: Colour) -> bool {
        self.begun_answer_time().is_some_and(|time| time.undecided().contains(seat) && time.lost_by() != Some(seat))
    }

    pub(super) fn press(&mut self, seat: Colour) {
        // Before the deal there is nothing to see or say, so a buzzer is only tried.
        if is_opening(self.game().table().phase()) {
            self.buzzers.note_tried(seat);
            return self.announce(News::Buzzed(seat));
        }
        if self.looks.looker() == Some(seat) {
            self.end_look();
        }
        let tap = if self.buzzers.is_late(seat) {
            Tap::TooLate
        } else if self.answer_time().is_some_and(|time| time.buzzers().any(|buzzer| buzzer == seat)) {
            Tap::Nope(self.ticket())
        } else if self.may_buzz(seat) {
            self.buzz(seat);
            Tap::Buzz
        } else if self.hold_lost_roll(seat) {
            Tap::Nothing
        } else {
            Tap::Sound
        };
        self.buzzers.press(seat, tap);
    }

    pub(super) fn release(&mut self, seat: Colour) {
        if self.looks.is_held_by(seat) {
            self.end_look();
        }
        let too_late = Remark::TooLate(seat);
        match self.buzzers.release(seat) {
            // Where only an ace can answer, that is what the second buzz says.
            Some(Tap::Nope(ticket)) if ticket == self.ticket() => _ = self.say_first_claim(seat),
            Some(Tap::TooLate) if self.log.entries().last() != Some(&LogEntry::Remark(too_late)) => {
                self.remark(too_late)
            }
            Some(Tap::Sound) if self.held_by().is_none() => self.announce(News::Buzzed(seat)),
            Some(Tap::Nope(_) | Tap::TooLate | Tap::Buzz | Tap::Sound | Tap::Nothing) | None => {}
        }
    }

    fn buzz(&mut self, seat: Colour) {
        if !self.common_knowledge().shows(seat) {
            self.timeline.note_buzz();
        }
        self.change_answer_time(|time| time.buzz(seat));
        self.announce(News::Buzzed(seat));
    }

    /// The button for those who cannot hold a buzzer. Only the player whom the table waits for needs no second press.
    pub(super) fn toggle_look(&mut self, seat: Colour) {
        let is_waited_for = match self.topic(Screen::Table) {
            Topic::Turn(player) => player == seat,
            Topic::Deal(seats) => seats.contains(seat),
            _ => false,
        };
        if self.looks.looker() == Some(seat) {
            self.end_look();
        } else if self.looks.is_free_for(seat) {
            self.begin_look(seat, if is_waited_for { Grip::Expected } else { Grip::Asked });
        }
    }

    fn begin_look(&mut self, seat: Colour, grip: Grip) {
        self.hold_lost_roll(seat);
        // An open hand may lie small at its seat, so its player may look too.
        let is_down = self.rules().has_cards() && self.hand_on_show(Screen::Table) != Some(seat);
        if is_down && self.timeline.is_live() && !self.exposed().to(Screen::Table).shows(seat) {
            self.looks.begin(seat, grip);
            self.change_answer_time(AnswerTime::leave_time_after_look);
        }
    }

    pub(super) fn end_look(&mut self) {
        self.looks.end(self.timeline.game());
    }

    /// Takes the clock off `seat`'s own roll that moves nothing, and tells whether that is pending or about to be.
    pub(super) fn hold_lost_roll(&mut self, seat: Colour) -> bool {
        let is_pending = self.answer_time().and_then(AnswerTime::lost_by) == Some(seat);
        if is_pending {
            self.decision.wait = Wait::Human(seat);
            self.decision.is_held = true;
        }
        is_pending
    }

    /// Forgets every press and look, since their ends may never be heard of.
    pub(super) fn drop_buzzers(&mut self) {
        self.end_look();
        self.buzzers.release_all();
    }

    pub(super) fn tick_buzzers(&mut self, elapsed: Duration) {
        self.looks.pass_time(elapsed);
        for (seat, tap) in self.buzzers.pass_time(elapsed) {
            // The press was no tap after all, so it takes its buzz back.
            if tap == Tap::Buzz && self.hidden_seats().contains(seat) {
                self.change_answer_time(|time| time.play_on_for(seat));
            }
            // It looks as soon as the one who looks now is done.
            if self.looks.is_free_for(seat) {
                self.buzzers.release(seat);
                self.begin_look(seat, Grip::Held);
            }
        }
    }
}
