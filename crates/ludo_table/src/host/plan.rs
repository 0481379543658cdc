//! The decision at hand: what the table waits for, and which steps it takes by itself.

use std::{ops::Range, time::Duration};

use ludo_ai::Level;
use ludo_rules::{Action, Colour, ColourSet, Decider, Direction, Effect, Phase, View};

use super::{
    Host,
    answers::yet_to_be_asked,
    parts::{AnswerTime, Computers},
};
use crate::{Activity, Refusal, Remark, Secrecy, Thought, Ticket, needs_card, stakes};

pub(super) struct Decision {
    pub ticket: Ticket,
    pub wait: Wait,
    pub computers: Computers,
    /// Its player has asked for time, so it has no clock.
    pub is_held: bool,
}

pub(super) enum Wait {
    /// The game is over, or is only looked at.
    Nothing,
    /// A best moment with these actions, which begins when the game's end has been shown.
    MomentToCome(Range<usize>),
    /// The next step of a best moment.
    Moment,
    Chance,
    Computer(Colour),
    Human(Colour),
    /// A human's choice that everybody can see to be the only one.
    Automatic(Action),
    Answers(AnswerTime),
}

impl Decision {
    pub fn new(ticket: Ticket) -> Self {
        Self { ticket, wait: Wait::Nothing, computers: Computers::default(), is_held: false }
    }
}

impl Host {
    /// Goes on to the next decision, and begins to show what led to it.
    pub(super) fn open_decision(&mut self) {
        self.decision = Decision::new(Ticket(self.ticket().0 + 1));
        self.replan();
        self.computers_asked().iter().for_each(|seat| self.ask_computer(seat));
        self.show_due_events();
    }

    /// Works out anew what the decision at hand waits for.
    pub(super) fn replan(&mut self) {
        if matches!(self.decision.wait, Wait::MomentToCome(_)) {
            return;
        }
        // It is taken out first, since what a seat may do depends on the plan.
        let earlier = std::mem::replace(&mut self.decision.wait, Wait::Nothing);
        let mut wait = match (self.game().table().round(), self.game().decider()) {
            _ if self.timeline.activity() == Activity::BestMoment => Wait::Moment,
            _ if !self.timeline.is_live() => Wait::Nothing,
            (Some(round), _) => Wait::Answers(self.plan_round(round)),
            (None, Decider::Player(seat)) if self.humans().contains(seat) => self.plan_choice(seat),
            (None, Decider::Player(seat)) => Wait::Computer(seat),
            (None, Decider::Chance(_)) => Wait::Chance,
            (None, Decider::Nobody) => Wait::Nothing,
        };
        if let (Wait::Answers(time), Wait::Answers(earlier)) = (&mut wait, &earlier) {
            time.carry_on(earlier, self.table_humans());
        }
        self.decision.wait = wait;

        let has_hidden_cards = |seat| self.common_view(seat).might_play(self.rules(), seat);
        let phase = self.game().table().phase();
        // With no card to play, there is nothing to think about at the start or the end of a turn, or after an event.
        let is_plain = matches!(phase, Phase::TurnStart | Phase::AfterEvent | Phase::EndOfTurn);
        let is_a_turn = matches!(self.decision.wait, Wait::Computer(_)) && !is_opening(phase) && !is_plain;
        if self.is_computers_time_fixed() && (is_a_turn || self.computers_asked().iter().any(has_hidden_cards)) {
            self.decision.computers.act_at_fixed_time();
        }
    }

    fn plan_choice(&self, seat: Colour) -> Wait {
        let actions = self.actions(seat);
        let plain: Vec<_> = actions.iter().copied().filter(|&action| !needs_card(action)).collect();
        let [only] = plain[..] else { return Wait::Human(seat) };
        // What was just taken back is asked, or undo could never get past it.
        let is_undone = self.record().undos().last().is_some_and(|undo| undo.after == self.record().len());
        if is_undone || self.decision.is_held || !self.goes_by_itself(seat, only) {
            return Wait::Human(seat);
        }
        let is_served = self.is_roll_served && matches!(only, Action::Pass | Action::End);
        if is_served || !self.might_do_otherwise(seat, only, &actions) {
            return Wait::Automatic(only);
        }
        let is_hidden_lost_roll = only == Action::Pass
            && !self.common_knowledge().shows(seat)
            && stakes::moves_nothing(self.rules(), &self.common_view(seat));
        if is_hidden_lost_roll { Wait::Answers(self.plan_lost_roll(seat)) } else { Wait::Human(seat) }
    }

    /// Whether `only`, the one choice that needs no card, is of a kind that the table makes for `seat`.
    fn goes_by_itself(&self, seat: Colour, only: Action) -> bool {
        let is_here = self.table_humans().contains(seat);
        match only {
            _ if self.timeline.is_lesson() => self.timeline.scripted() != Some(only),
            _ if is_opening(self.game().table().phase()) => true,
            Action::Roll(Direction::Forward) => is_here && (self.settings.auto_roll || self.settings.real_dice),
            _ if only.as_move().is_some() => is_here && self.settings.auto_move,
            _ => true,
        }
    }

    /// Whether, for all that everybody knows, `seat` has a card to play or trade instead of `only`.
    fn might_do_otherwise(&self, seat: Colour, only: Action, actions: &[Action]) -> bool {
        let rules = self.rules();
        let view = self.common_view(seat);
        if !self.common_knowledge().shows(seat) {
            let might_trade = view.table().phase() == Phase::BeforeThrow && view.hand_size(seat) > 1;
            return might_trade || view.might_play(rules, seat);
        }
        // An ace on one's own pass only throws the ace away, unless it is a third 6.
        let is_pointless = |action| {
            matches!(action, Action::Play(play) if rules.effect(play.card) == Effect::ExtremeNope)
                && only == Action::Pass
                && !view.table().is_third_six(rules)
        };
        actions.iter().any(|&action| action != only && !is_pointless(action))
    }

    /// What `seat` knows, with its choices if it is to decide or may answer.
    pub(super) fn view(&self, seat: Colour) -> View {
        let is_anothers_lost_roll = self.answer_time().and_then(AnswerTime::lost_by).is_some_and(|mover| mover != seat);
        let game = if is_anothers_lost_roll { self.after_pass() } else { *self.game() };
        game.view(self.rules(), seat).when_asked()
    }

    /// The choices that `seat` may take.
    pub(super) fn actions(&self, seat: Colour) -> Vec<Action> {
        self.timeline.allowed(&self.view(seat).actions(self.rules()))
    }

    /// The computers that have a part in the decision at hand.
    pub(super) fn computers_asked(&self) -> ColourSet {
        let asked: ColourSet = match self.decision.wait {
            Wait::Computer(seat) => ColourSet::default().with(seat),
            Wait::Answers(_) => yet_to_be_asked(self.game()).collect(),
            Wait::Nothing
            | Wait::MomentToCome(_)
            | Wait::Moment
            | Wait::Chance
            | Wait::Human(_)
            | Wait::Automatic(_) => ColourSet::default(),
        };
        asked.minus(self.humans())
    }

    pub(super) fn ask_computer(&mut self, seat: Colour) {
        // Before witnesses, one that could hold a card goes through the same steps whether or not it does.
        let discards = self.game().table().phase() == Phase::Discard;
        let might_have_choice =
            self.is_computers_time_fixed() && (discards || self.common_view(seat).might_play(self.rules(), seat));
        match self.actions(seat)[..] {
            [only] if !might_have_choice => self.decision.computers.choose(seat, only),
            // Nobody waits while an expert ponders the third place.
            _ if let Some(thought) = self.thought(seat).filter(|_| self.is_playing_out()) => {
                self.decision.computers.choose(seat, thought.think_quickly());
            }
            _ => self.decision.computers.ask(seat),
        }
    }

    pub(super) fn thought(&self, seat: Colour) -> Option<Thought> {
        let record = self.record();
        Some(Thought {
            ticket: self.ticket(),
            seat,
            trained: None,
            computer: record.seats().0[seat].as_ref()?.computer()?.after_turns(record.turn_count()),
            rules: record.rules().clone(),
            view: self.view(seat),
            seed: ludo_ai::computer_seed(
                record.seed(),
                (record.len() * usize::from(record.rules().board().arms()) + seat.index()) as u32,
            ),
        })
    }

    /// What `medium` would choose from `view`. It takes no time worth a thread.
    pub(super) fn good_choice(&self, view: &View) -> Option<Action> {
        Level::Medium.choose(self.rules(), view, 0)
    }

    /// Whether somebody could learn of a hand from how long its computer thinks.
    fn is_computers_time_fixed(&self) -> bool {
        let has_witnesses = !self.is_alone() || self.humans().len() > 1;
        self.rules().has_cards() && has_witnesses && !self.is_playing_out() && self.common_knowledge() != Secrecy::Open
    }

    /// How soon the table takes its next step by itself, once all has been shown.
    pub(super) fn next_step_in(&self) -> Option<Duration> {
        if !self.is_ready() {
            return None;
        }
        let computers = self.decision.computers.act_in(self.is_computers_time_fixed())?;
        match &self.decision.wait {
            Wait::Nothing | Wait::Chance | Wait::Human(_) => None,
            Wait::MomentToCome(_) | Wait::Moment | Wait::Automatic(_) => Some(Duration::ZERO),
            Wait::Computer(_) => Some(computers),
            Wait::Answers(time) => {
                Some(time.closes_in(self.is_counting(time), !self.guests().is_empty())?.max(computers))
            }
        }
    }

    /// Takes the next step if it is due, and tells whether it did.
    pub(super) fn take_due_step(&mut self) -> bool {
        if self.next_step_in() != Some(Duration::ZERO) {
            return false;
        }
        self.cut_thoughts_short();
        match self.decision.wait {
            Wait::MomentToCome(ref actions) => {
                self.show_moment(actions.clone());
                true
            }
            Wait::Moment => self.go_on_with_moment().is_ok(),
            Wait::Automatic(action) => self.act_for_human(action).is_ok(),
            Wait::Computer(seat) => {
                self.decision.computers.choices()[seat].is_some_and(|action| self.apply(action).is_ok())
            }
            Wait::Answers(_) => self.end_answer_time().is_ok(),
            Wait::Nothing | Wait::Chance | Wait::Human(_) => false,
        }
    }

    /// The computers whose time is up choose at once.
    fn cut_thoughts_short(&mut self) {
        for seat in self.decision.computers.thinking().iter() {
            if let Some(thought) = self.thought(seat) {
                self.decision.computers.choose(seat, thought.think_quickly());
            }
        }
    }

    /// Somebody who sees other pieces that could move must be told why they were not asked.
    fn act_for_human(&mut self, action: Action) -> Result<(), Refusal> {
        let table = *self.game().table();
        if let Some(duty) = table.duty(self.rules()) {
            self.remark(Remark::Obliged(table.turn(), duty));
        }
        self.apply(action)
    }
}

pub(super) fn is_opening(phase: Phase) -> bool {
    matches!(phase, Phase::OpeningRoll | Phase::OpeningDie)
}
