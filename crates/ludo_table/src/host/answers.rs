//! A round of answers to a card, a throw or a draw.
//!
//! Nobody is asked whether they answer, since that would tell who can. People interrupt, and the first
//! to answer is heard. Computers answer as the time for answers ends.

use std::time::Duration;

use ludo_rules::{Action, Colour, ColourSet, Decider, Event, Game, Round, Subject};

use super::{Host, parts::AnswerTime, plan::Wait};
use crate::{AnswerLength, Countdown, Refusal, Remark, Ring, Stops, settings::whole_seconds, stakes};

/// A guest must find a card or a button on a small screen, where a buzzer lies under a finger.
const LOST_ROLL_OF_GUEST: Duration = Duration::from_millis(2500);

/// Those whom the open round has not passed by, in its order. Only an answer that was taken back leaves a round half asked.
pub(super) fn yet_to_be_asked(game: &Game) -> impl Iterator<Item = Colour> + use<> {
    let table = *game.table();
    let next = game.decider();
    let asked = table.round().into_iter().flat_map(move |round| table.asking_order(round));
    asked.skip_while(move |&seat| Decider::Player(seat) != next)
}

impl Host {
    /// The clock of the time for answers, if that has begun and has one.
    pub fn countdown(&self) -> Option<Countdown> {
        let time = self.begun_answer_time()?;
        let (left, whole) = time.clock()?;
        let is_running = self.is_counting(time) && !self.is_paused() && self.held_by().is_none();
        Some(Countdown { left, whole, is_running })
    }

    /// The time for answers that the decision at hand is, or is about to be.
    pub(super) fn answer_time(&self) -> Option<&AnswerTime> {
        if let Wait::Answers(time) = &self.decision.wait { Some(time) } else { None }
    }

    /// Does `change` to that time, if there is one.
    pub(super) fn change_answer_time(&mut self, change: impl FnOnce(&mut AnswerTime)) {
        if let Wait::Answers(time) = &mut self.decision.wait {
            change(time);
        }
    }

    /// That time, once everybody can see what it is for. A move is pending while it is shown, but a die must land.
    pub(super) fn begun_answer_time(&self) -> Option<&AnswerTime> {
        let time = self.answer_time()?;
        let has_begun = if time.lost_by().is_some() { self.stage.is_idle() } else { self.stage.is_up_to_date() };
        has_begun.then_some(time)
    }

    /// The game after the pass that its player is left with.
    pub(super) fn after_pass(&self) -> Game {
        let mut game = *self.game();
        game.apply_offered(self.rules(), Action::Pass, &mut ());
        game
    }

    pub(super) fn plan_round(&self, round: Round) -> AnswerTime {
        let asked = if self.is_roll_served { Vec::new() } else { self.humans_asked(self.game()).collect() };
        let answerers: Vec<_> = asked.iter().copied().filter(|&seat| self.might_answer(seat)).collect();
        let stopped_for: Vec<_> = answerers.iter().copied().filter(|&seat| self.stops_for(seat, round)).collect();
        if answerers.is_empty() {
            return AnswerTime::for_round(round, None, ColourSet::default(), &[]);
        }
        let prospects = stakes::prospects(self.rules(), &self.common_view(round.last));
        let is_weighty = stakes::is_weighty(self.rules(), &self.common_view(round.last), &prospects);
        let length = self.length_for(&prospects, is_weighty, self.harmless_time(), &answerers);
        let length = (stopped_for.len() < answerers.len()).then_some(length);
        // A guest has only a button to tap, and it is there whatever the hand.
        let is_waited_for = |seat: &Colour| answerers.contains(seat) || self.guests().contains(*seat);
        AnswerTime::for_round(round, length, asked.into_iter().filter(is_waited_for).collect(), &stopped_for)
    }

    /// Whether, for all that everybody knows, `seat` holds an answer.
    fn might_answer(&self, seat: Colour) -> bool {
        let is_allowed = !self.timeline.is_lesson() || self.actions(seat) != [Action::Pass];
        is_allowed && self.common_view(seat).might_play(self.rules(), seat)
    }

    /// Whether play stops unasked for `seat`, which it does only where nobody else can tell a secret from that.
    fn stops_for(&self, seat: Colour, round: Round) -> bool {
        match self.settings.stops {
            _ if self.timeline.is_lesson() => self.audience.open_seat() == Some(seat),
            _ if !self.is_alone() || !self.common_knowledge().shows(seat) => false,
            Stops::Never => false,
            // With no buzzer under a finger, a card could be neither read nor answered in its moment.
            Stops::WhatMatters if !self.settings.has_keys && self.is_rivals_card(seat, round) => true,
            Stops::WhatMatters => stakes::matters_to(seat, self.rules(), &self.view(seat), round),
            Stops::Always => true,
        }
    }

    fn is_rivals_card(&self, seat: Colour, round: Round) -> bool {
        let table = self.game().table();
        matches!(round.subject, Subject::Card(_)) && round.stands() && !table.side(seat).contains(table.turn())
    }

    pub(super) fn plan_lost_roll(&self, mover: Colour) -> AnswerTime {
        let next = self.after_pass();
        let others: ColourSet = self.humans_asked(&next).collect();
        let prospects = stakes::prospects(self.rules(), &self.common_view(mover));
        let least = if self.guests().contains(mover) { LOST_ROLL_OF_GUEST } else { Duration::ZERO };
        let waited_for = Vec::from_iter(others.with(mover).iter());
        let length = self.length_for(&prospects, false, self.harmless_time().max(least), &waited_for);
        AnswerTime::for_lost_roll(mover, next.table().round(), length, others)
    }

    fn humans_asked(&self, game: &Game) -> impl Iterator<Item = Colour> + use<> {
        let humans = self.humans();
        yet_to_be_asked(game).filter(move |&seat| humans.contains(seat))
    }

    fn harmless_time(&self) -> Duration {
        whole_seconds(self.settings.move_window)
    }

    /// What `is_weighty` gets the countdown, and all else the `harmless` time. Either is longer if one of the
    /// `answerers` gets more time.
    fn length_for(
        &self,
        prospects: &[Event],
        is_weighty: bool,
        harmless: Duration,
        answerers: &[Colour],
    ) -> AnswerLength {
        let is_winning = stakes::is_winning(self.game().table(), prospects);
        let times = if answerers.iter().any(|&seat| self.timeline.seats().help(seat).more_time) { 2 } else { 1 };
        if self.timeline.is_lesson() || (is_winning && self.guests().is_empty()) {
            AnswerLength::UntilConfirmed
        } else if !is_winning && !is_weighty {
            AnswerLength::Move(harmless * times)
        } else if self.settings.ring == Ring::UntilConfirmed {
            AnswerLength::UntilConfirmed
        } else {
            AnswerLength::Ring(self.settings.ring.countdown() * times)
        }
    }

    pub(super) fn is_counting(&self, time: &AnswerTime) -> bool {
        time.stopped_for().is_none() && !(self.settings.is_unattended && self.is_alone())
    }

    pub(super) fn tick_answer_time(&mut self, elapsed: Duration) {
        if self.begun_answer_time().is_some_and(|time| self.is_counting(time)) {
            self.change_answer_time(|time| time.pass_time(elapsed));
        }
    }

    /// Nobody has interrupted, so the computers have their say.
    pub(super) fn end_answer_time(&mut self) -> Result<(), Refusal> {
        self.turn_away_latecomers(None);
        if self.answer_time().and_then(AnswerTime::lost_by).is_some() {
            self.is_roll_served = true;
            return self.apply(Action::Pass);
        }
        let choices = self.decision.computers.choices();
        self.go_round(|seat| choices[seat])
    }

    /// Plays a human's `card` as an answer. Those before them in the round pass.
    pub(super) fn hear(&mut self, seat: Colour, card: Action) -> Result<(), Refusal> {
        self.turn_away_latecomers(Some(seat));
        match self.answer_time().and_then(AnswerTime::lost_by) {
            Some(mover) if mover == seat => return self.apply(card),
            Some(_) => self.apply_within_decision(Action::Pass)?,
            None => {}
        }
        self.go_round(|asked| (asked == seat).then_some(card))
    }

    /// Asks each seat in the engine's order, until one answers.
    fn go_round(&mut self, answer: impl Fn(Colour) -> Option<Action>) -> Result<(), Refusal> {
        for seat in yet_to_be_asked(self.game()) {
            let action = answer(seat).unwrap_or(Action::Pass);
            self.apply_within_decision(action)?;
            if action != Action::Pass {
                break;
            }
        }
        self.open_decision();
        Ok(())
    }

    /// The time is up for all but the one who is `heard`.
    fn turn_away_latecomers(&mut self, heard: Option<Colour>) {
        let Some(time) = self.answer_time().filter(|time| time.length().is_some()) else { return };
        let is_late = |seat: &Colour| Some(*seat) != heard;
        let buzzed_in_vain: Vec<_> = time.buzzers().filter(is_late).collect();
        self.buzzers.expect_latecomers(time.undecided().iter().filter(is_late).collect());
        buzzed_in_vain.into_iter().for_each(|seat| self.remark(Remark::TooLate(seat)));
    }
}
