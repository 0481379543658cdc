//! The decision at hand: what the table waits for, and which steps it takes by itself.

use std::time::Duration;

use ludo_rules::{Action, Colour, ColourSet, Decider, Direction, Effect, PerColour, Phase, View};

use super::{
    Host,
    window::{AnswerTime, yet_to_be_asked},
};
use crate::{Refusal, Remark, Secrecy, Thought, Ticket, needs_card, stakes};

/// Where anybody but a lone human watches, a computer has this long to think, or as long as an animation or a window
/// lasts anyway. It acts neither sooner nor later, since the length of a thought depends on the hand.
const TIME_TO_THINK: Duration = Duration::from_millis(250);

pub(super) struct Decision {
    pub ticket: Ticket,
    pub wait: Wait,
    /// For how long play has run since the computers were set to think.
    pub waited: Duration,
    /// The computers that have not spoken.
    pub thinkers: ColourSet,
    pub to_be_briefed: ColourSet,
    /// What the others have said. Nothing of it is played before its time.
    pub said: PerColour<Option<Action>>,
    /// How long after that the computers act, at the earliest.
    pub computers_act_after: Duration,
    /// Its player has asked for time, so it has no clock.
    pub is_held: bool,
}

pub(super) enum Wait {
    /// The game is over, or is only looked at.
    Nothing,
    Chance,
    Computer(Colour),
    Human(Colour),
    /// A human's choice that everybody can see to be the only one.
    Automatic(Action),
    Answers(AnswerTime),
}

impl Decision {
    pub fn new(ticket: Ticket) -> Self {
        Self {
            ticket,
            wait: Wait::Nothing,
            waited: Duration::ZERO,
            thinkers: ColourSet::default(),
            to_be_briefed: ColourSet::default(),
            said: PerColour::default(),
            computers_act_after: Duration::ZERO,
            is_held: false,
        }
    }
}

impl Host {
    /// Takes a computer's choice, to be played when its time has come. If that has passed, the choice is stale.
    pub fn computer_chose(&mut self, ticket: Ticket, seat: Colour, action: Action) -> Result<(), Refusal> {
        self.check(ticket)?;
        if !self.decision.thinkers.contains(seat) || !self.actions(seat).contains(&action) {
            return Err(Refusal::NotOffered);
        }
        self.decision.thinkers = self.decision.thinkers.without(seat);
        self.decision.said[seat] = Some(action);
        Ok(())
    }

    pub(super) fn thought(&self, seat: Colour) -> Option<Thought> {
        let computer = self.seats.0[seat].as_ref()?.computer()?.after_turns(self.record.turn_count());
        let seed = ludo_ai::computer_seed(self.record.seed(), (self.record.len() * 4 + seat.index()) as u32);
        let (ticket, rules, view) = (self.ticket(), self.record.rules().clone(), self.view(seat));
        Some(Thought { ticket, seat, trained: None, computer, rules, view, seed })
    }

    fn computers_keep_time(&self) -> bool {
        let has_witnesses = !self.is_alone() || self.seats.humans().len() > 1;
        self.rules().has_cards() && has_witnesses && self.common_knowledge() != Secrecy::Open
    }

    /// What `seat` knows, with its choices if it is to decide or may answer.
    pub(super) fn view(&self, seat: Colour) -> View {
        let game = match self.window() {
            Some(window) if window.lost_by.is_some_and(|mover| mover != seat) => self.after_pass(),
            _ => *self.game(),
        };
        game.view(self.rules(), seat).when_asked()
    }

    /// The choices that `seat` may take.
    pub(super) fn actions(&self, seat: Colour) -> Vec<Action> {
        self.allowed(&self.view(seat).actions(self.rules()))
    }

    /// Goes on to the next decision, and begins to show what led to it.
    pub(super) fn open_decision(&mut self) {
        self.decision = Decision::new(Ticket(self.ticket().0 + 1));
        self.replan();
        self.computers_asked().iter().for_each(|seat| self.ask_computer(seat));
        self.run_stage();
    }

    pub(super) fn ask_computer(&mut self, seat: Colour) {
        // Before witnesses, one that could hold a card goes through the same steps whether or not it does.
        let discards = self.record.game().table().phase() == ludo_rules::Phase::Discard;
        let might_have_choice =
            self.computers_keep_time() && (discards || self.common_view(seat).might_play(self.rules(), seat));
        if let ([only], false) = (&self.actions(seat)[..], might_have_choice) {
            self.decision.said[seat] = Some(*only);
        } else {
            self.decision.thinkers = self.decision.thinkers.with(seat);
            self.decision.to_be_briefed = self.decision.to_be_briefed.with(seat);
        }
    }

    pub(super) fn computers_asked(&self) -> ColourSet {
        let asked: ColourSet = match self.decision.wait {
            Wait::Computer(seat) => [seat].into_iter().collect(),
            Wait::Answers(_) => yet_to_be_asked(self.game()).collect(),
            Wait::Nothing | Wait::Chance | Wait::Human(_) | Wait::Automatic(_) => ColourSet::default(),
        };
        asked.minus(self.seats.humans())
    }

    /// Works out anew what the decision at hand waits for.
    pub(super) fn replan(&mut self) {
        // The window that is being replaced must not colour the plan.
        let earlier = std::mem::replace(&mut self.decision.wait, Wait::Nothing);
        self.decision.wait = match (self.game().table().round(), self.game().decider()) {
            _ if !self.is_live() => Wait::Nothing,
            (Some(round), _) => Wait::Answers(self.plan_round(round)),
            (None, Decider::Player(seat)) if self.seats.humans().contains(seat) => self.plan_choice(seat),
            (None, Decider::Player(seat)) => Wait::Computer(seat),
            (None, Decider::Chance(_)) => Wait::Chance,
            (None, Decider::Nobody) => Wait::Nothing,
        };
        if let Wait::Answers(earlier) = earlier {
            self.carry_on(earlier);
        }
        let has_hidden_cards = |seat| self.common_view(seat).might_play(self.rules(), seat);
        let is_a_turn = matches!(self.decision.wait, Wait::Computer(_)) && !is_opening(self.game().table().phase());
        if self.computers_keep_time() && (is_a_turn || self.computers_asked().iter().any(has_hidden_cards)) {
            self.decision.computers_act_after = TIME_TO_THINK;
        }
    }

    fn plan_choice(&self, seat: Colour) -> Wait {
        let actions = self.actions(seat);
        let mut plain = actions.iter().copied().filter(|&action| !needs_card(action));
        // What was just taken back is asked, or undo could never get past it.
        let is_undone = self.record.undos().last().is_some_and(|undo| undo.after == self.record.len());
        let Some(only) = plain.next().filter(|&only| plain.next().is_none() && self.goes_by_itself(seat, only)) else {
            return Wait::Human(seat);
        };
        let is_served = self.is_roll_served && matches!(only, Action::Pass | Action::End);
        if is_undone || self.decision.is_held {
            Wait::Human(seat)
        } else if is_served || !self.might_do_otherwise(seat, only, &actions) {
            Wait::Automatic(only)
        } else if only == Action::Pass
            && !self.common_knowledge().shows(seat)
            && stakes::moves_nothing(self.rules(), &self.common_view(seat))
        {
            Wait::Answers(self.plan_lost_roll(seat))
        } else {
            Wait::Human(seat)
        }
    }

    /// Whether `only`, the one choice that needs no card, is of a kind that the table makes for `seat`.
    fn goes_by_itself(&self, seat: Colour, only: Action) -> bool {
        let (settings, is_here) = (self.settings, self.table_humans().contains(seat));
        match only {
            _ if self.is_lesson() => self.scripted() != Some(only),
            _ if is_opening(self.game().table().phase()) => true,
            Action::Roll(Direction::Forward) => is_here && (settings.auto_roll || settings.real_dice),
            _ if only.as_move().is_some() => is_here && settings.auto_move,
            _ => true,
        }
    }

    /// Whether, for all that everybody knows, `seat` has a card to play or trade instead of `only`.
    fn might_do_otherwise(&self, seat: Colour, only: Action, actions: &[Action]) -> bool {
        let (rules, view) = (self.rules(), self.common_view(seat));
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

    /// How soon the table takes its next step by itself, once all has been shown.
    pub(super) fn next_step_in(&self) -> Option<Duration> {
        let decision = &self.decision;
        let computers = decision.computers_act_after.saturating_sub(decision.waited);
        let awaited = if self.computers_keep_time() { decision.to_be_briefed } else { decision.thinkers };
        match &decision.wait {
            _ if !self.is_ready() || !awaited.is_empty() => None,
            Wait::Nothing | Wait::Chance | Wait::Human(_) => None,
            Wait::Automatic(_) => Some(Duration::ZERO),
            Wait::Computer(_) => Some(computers),
            Wait::Answers(window) => self.closes_in(window).map(|left| left.max(computers)),
        }
    }

    /// Takes the next step if it is due, and tells whether it did.
    pub(super) fn take_due_step(&mut self) -> bool {
        if self.next_step_in() != Some(Duration::ZERO) {
            return false;
        }
        self.cut_thoughts_short();
        match self.decision.wait {
            Wait::Automatic(action) => self.act_for_human(action).is_ok(),
            Wait::Computer(seat) => self.decision.said[seat].is_some_and(|action| self.apply(action).is_ok()),
            Wait::Answers(_) => self.close_window().is_ok(),
            Wait::Nothing | Wait::Chance | Wait::Human(_) => false,
        }
    }

    /// The computers whose time is up choose at once.
    fn cut_thoughts_short(&mut self) {
        for seat in std::mem::take(&mut self.decision.thinkers).iter() {
            self.decision.said[seat] = self.thought(seat).map(|thought| thought.think_quickly());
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
