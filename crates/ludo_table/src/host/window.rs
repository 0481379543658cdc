//! The time in which humans may answer a card, a throw or a draw.
//!
//! Nobody is asked whether they answer, since that would tell who can. People interrupt, and the first
//! to answer is heard. Computers answer as the window ends.

use std::time::Duration;

use ludo_rules::{Action, Colour, ColourSet, Decider, Event, Game, Round};

use super::{Host, wait::Wait};
use crate::{AnswerLength, Asked, Countdown, Refusal, Remark, Ring, Stops, settings::whole_seconds, stakes};

/// How long a window stays open after its countdown, for an answer that is on its way from a guest.
const GRACE: Duration = Duration::from_millis(250);

pub(super) struct AnswerTime {
    /// The round that is open, or that follows the pass of a roll that moves nothing.
    pub round: Option<Round>,
    /// Whose roll moves nothing, if the window is for that.
    pub lost_by: Option<Colour>,
    /// None if nobody can interrupt.
    pub length: Option<AnswerLength>,
    pub gone: Duration,
    /// The humans who have not let it go, nor had their say.
    pub undecided: ColourSet,
    /// Those who have. They are not asked again when a seat changes hands.
    pub have_let_go: ColourSet,
    /// Those for whom play has stopped, the first to buzz first.
    pub stopped: Vec<Asked>,
}

/// Those whom the open round has not passed by, in its order. Only an answer that was taken back leaves a round half asked.
pub(super) fn yet_to_be_asked(game: &Game) -> impl Iterator<Item = Colour> + use<> {
    let (table, next) = (*game.table(), game.decider());
    let asked = table.round().into_iter().flat_map(move |round| table.asking_order(round));
    asked.skip_while(move |&seat| Decider::Player(seat) != next)
}

impl Host {
    /// The clock of the window for answers, if one is open and has one.
    pub fn countdown(&self) -> Option<Countdown> {
        let window = self.open_window()?;
        let whole = window.length?.duration()?;
        let is_running = self.is_counting(window) && !self.is_paused() && self.held_by().is_none();
        Some(Countdown { left: whole.saturating_sub(window.gone), whole, is_running })
    }

    /// The window that the decision at hand is, or is about to be.
    pub(super) fn window(&self) -> Option<&AnswerTime> {
        if let Wait::Answers(window) = &self.decision.wait { Some(window) } else { None }
    }

    pub(super) fn window_mut(&mut self) -> Option<&mut AnswerTime> {
        if let Wait::Answers(window) = &mut self.decision.wait { Some(window) } else { None }
    }

    /// The window, once everybody can see what it is for. A move is pending while it is shown, but a die must land.
    pub(super) fn open_window(&self) -> Option<&AnswerTime> {
        let is_open = |window: &&AnswerTime| match window.lost_by {
            Some(_) => self.stage.is_idle(),
            None => self.stage.is_up_to_date(),
        };
        self.window().filter(is_open)
    }

    /// The game after the pass that its player is left with.
    pub(super) fn after_pass(&self) -> Game {
        let mut game = *self.game();
        game.apply_offered(self.rules(), Action::Pass, &mut ());
        game
    }

    pub(super) fn plan_round(&self, round: Round) -> AnswerTime {
        let (rules, common) = (self.rules(), self.common_knowledge());
        let asked: Vec<_> = self.humans_asked(self.game()).filter(|_| !self.is_roll_served).collect();
        let might_answer = |&seat: &Colour| {
            let is_allowed = !self.is_lesson() || self.actions(seat) != [Action::Pass];
            is_allowed && self.common_view(seat).might_play(rules, seat)
        };
        let is_stopped_for = |&seat: &Colour| match self.settings.stops {
            _ if self.is_lesson() => self.audience.open_seat == Some(seat),
            _ if !self.is_alone() || !common.shows(seat) => false,
            Stops::Never => false,
            Stops::WhatMatters => stakes::matters_to(seat, rules, &self.view(seat), round),
            Stops::Always => true,
        };
        let answerers: Vec<_> = asked.iter().copied().filter(might_answer).collect();
        let stopped = answerers.iter().copied().filter(is_stopped_for).map(|colour| Asked { colour, buzzed: false });
        let stopped: Vec<_> = stopped.collect();
        let prospects = stakes::prospects(rules, &self.common_view(round.last));
        let length = (stopped.len() < answerers.len()).then(|| self.length_for(Some(round), &prospects));
        // A guest has only a button to tap, and it is there whatever the hand.
        let is_waited_for = |seat: &Colour| answerers.contains(seat) || self.audience.guests.contains(*seat);
        let undecided = asked.into_iter().filter(is_waited_for).filter(|_| !answerers.is_empty()).collect();
        let have_let_go = ColourSet::default();
        AnswerTime { round: Some(round), lost_by: None, length, gone: Duration::ZERO, undecided, have_let_go, stopped }
    }

    /// One window serves for the mover's card, the others' aces and the end of the turn.
    pub(super) fn plan_lost_roll(&self, mover: Colour) -> AnswerTime {
        let next = self.after_pass();
        let prospects = stakes::prospects(self.rules(), &self.common_view(mover));
        AnswerTime {
            round: next.table().round(),
            lost_by: Some(mover),
            length: Some(self.length_for(None, &prospects)),
            gone: Duration::ZERO,
            undecided: self.humans_asked(&next).chain([mover]).collect(),
            have_let_go: ColourSet::default(),
            stopped: Vec::new(),
        }
    }

    /// Lets a window that has been planned anew keep the clock, the passes and the buzzes of the `earlier` one.
    pub(super) fn carry_on(&mut self, earlier: AnswerTime) {
        let may_buzz = self.table_humans();
        let Some(window) = self.window_mut().filter(|window| window.lost_by == earlier.lost_by) else { return };
        window.gone = earlier.gone;
        window.length = window.length.map(|length| earlier.length.unwrap_or(length));
        let mut stopped = earlier.stopped;
        stopped.retain(|asked| asked.buzzed && may_buzz.contains(asked.colour));
        window.stopped.retain(|asked| stopped.iter().all(|buzzer| buzzer.colour != asked.colour));
        window.stopped.splice(..0, stopped);
        earlier.have_let_go.iter().for_each(|seat| self.let_go(seat));
    }

    fn humans_asked(&self, game: &Game) -> impl Iterator<Item = Colour> + use<> {
        let humans = self.seats.humans();
        yet_to_be_asked(game).filter(move |&seat| humans.contains(seat))
    }

    fn length_for(&self, round: Option<Round>, prospects: &[Event]) -> AnswerLength {
        let ring = self.settings.ring;
        let is_winning = stakes::is_winning(self.game().table(), prospects);
        if self.is_lesson() || (is_winning && self.audience.guests.is_empty()) {
            AnswerLength::UntilConfirmed
        } else if !is_winning && !stakes::is_eventful(round, prospects) {
            AnswerLength::Move(whole_seconds(self.settings.move_window))
        } else if ring == Ring::UntilConfirmed {
            AnswerLength::UntilConfirmed
        } else {
            AnswerLength::Ring(ring.countdown())
        }
    }

    fn is_counting(&self, window: &AnswerTime) -> bool {
        window.stopped.is_empty() && !(self.settings.is_unattended && self.is_alone())
    }

    pub(super) fn tick_window(&mut self, elapsed: Duration) {
        let is_counting = self.open_window().is_some_and(|window| self.is_counting(window));
        if let Some(window) = self.window_mut().filter(|_| is_counting) {
            window.gone += elapsed;
        }
    }

    /// How soon `window` closes by itself.
    pub(super) fn closes_in(&self, window: &AnswerTime) -> Option<Duration> {
        let Some(length) = window.length.filter(|_| !window.undecided.is_empty()) else {
            return window.stopped.is_empty().then_some(Duration::ZERO);
        };
        // A roll that moves nothing is seen only when its window opens, so it has the grace too.
        let has_grace = window.lost_by.is_some() || !self.audience.guests.is_empty();
        let whole = length.duration()? + if has_grace { GRACE } else { Duration::ZERO };
        self.is_counting(window).then(|| whole.saturating_sub(window.gone))
    }

    /// `seat` needs no more time.
    pub(super) fn let_go(&mut self, seat: Colour) {
        if let Some(window) = self.window_mut() {
            window.undecided = window.undecided.without(seat);
            window.have_let_go = window.have_let_go.with(seat);
            window.stopped.retain(|asked| asked.colour != seat);
        }
    }

    /// Nobody has interrupted, so the computers have their say.
    pub(super) fn close_window(&mut self) -> Result<(), Refusal> {
        self.turn_away_latecomers(None);
        if self.window().is_some_and(|window| window.lost_by.is_some()) {
            self.is_roll_served = true;
            return self.apply(Action::Pass);
        }
        let said = self.decision.said;
        self.go_round(|seat| said[seat])
    }

    /// Plays a human's `card` in the open window. Those before them in the round pass.
    pub(super) fn hear(&mut self, seat: Colour, card: Action) -> Result<(), Refusal> {
        self.turn_away_latecomers(Some(seat));
        match self.window().and_then(|window| window.lost_by) {
            Some(mover) if mover == seat => return self.apply(card),
            Some(_) => self.enact(Action::Pass)?,
            None => {}
        }
        self.go_round(|asked| (asked == seat).then_some(card))
    }

    /// Asks each seat in the engine's order, until one answers.
    fn go_round(&mut self, answer: impl Fn(Colour) -> Option<Action>) -> Result<(), Refusal> {
        for seat in yet_to_be_asked(self.game()) {
            let action = answer(seat).unwrap_or(Action::Pass);
            self.enact(action)?;
            if action != Action::Pass {
                break;
            }
        }
        self.open_decision();
        Ok(())
    }

    /// The window closes on all but the one who is `heard`.
    fn turn_away_latecomers(&mut self, heard: Option<Colour>) {
        let Some(window) = self.window().filter(|window| window.length.is_some()) else { return };
        let is_late = |seat: &Colour| Some(*seat) != heard;
        let buzzed: Vec<_> = window.stopped.iter().filter(|asked| asked.buzzed).map(|asked| asked.colour).collect();
        let late = window.undecided.iter().filter(is_late).collect();
        self.buzzers.expect_latecomers(late);
        buzzed.into_iter().filter(is_late).for_each(|seat| self.remark(Remark::TooLate(seat)));
    }
}
