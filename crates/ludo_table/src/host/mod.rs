//! The host: the one owner of a game while it is on a table.
//!
//! Everything that it does by itself, and when, depends only on what every screen may know. So no pause
//! and no prompt gives a hand away.
//!
//! Its state is in its [`parts`]. The other files here say how those work together.

mod answers;
mod buzzing;
mod commands;
mod exposure;
mod handover;
mod orders;
mod pace;
mod parts;
mod plan;
mod questions;
mod sight;
mod stand_in_report;

use std::{collections::VecDeque, time::Duration};

use ludo_rules::{Action, Chance, Colour, ColourSet, Decider, Event, Game, RuleSet};

use self::{
    parts::{Audience, Buzzers, Log, Looks, Stage, Timeline},
    plan::{Decision, Wait},
};
use crate::{News, PendingChance, Record, Refusal, Remark, TableSettings, Thought, Ticket, UnfilteredNews};

/// One table. See the [crate]'s example for how to drive it.
pub struct Host {
    settings: TableSettings,
    timeline: Timeline,
    audience: Audience,
    decision: Decision,
    stage: Stage,
    log: Log,
    buzzers: Buzzers,
    looks: Looks,
    /// The time for answers to a roll that moved nothing has ended, and has served for the rest of that throw.
    is_roll_served: bool,
}

impl Host {
    /// Puts `record` on the table. Its tickets come after `last`.
    pub fn new(record: Record, settings: TableSettings, last: Ticket) -> Self {
        Self::with(record, None, settings, last)
    }

    /// Puts `record` on the table, to be played along `script` and no further.
    pub fn for_lesson(record: Record, script: VecDeque<Action>, settings: TableSettings, last: Ticket) -> Self {
        Self::with(record, Some(script), settings, last)
    }

    fn with(record: Record, lesson: Option<VecDeque<Action>>, settings: TableSettings, last: Ticket) -> Self {
        let mut host = Self {
            settings,
            audience: Audience::new(&record),
            decision: Decision::new(last),
            stage: Stage::new(record.game().table().turn()),
            log: Log::default(),
            buzzers: Buzzers::default(),
            looks: Looks::new(record.seats().humans()),
            is_roll_served: false,
            timeline: Timeline::new(record, lesson),
        };
        host.jump();
        host
    }

    /// The whole game, secrets and all, for storing.
    pub fn record(&self) -> &Record {
        self.timeline.record()
    }

    /// What has been said around the game that its record has no room for, each after so many actions.
    pub fn remarks(&self) -> &[(usize, Remark)] {
        self.log.remarks()
    }

    /// Puts `remarks` from an earlier table of this game into the log. Tickets go on after that table's `last`.
    pub fn recall(&mut self, remarks: impl IntoIterator<Item = (usize, Remark)>, last: Ticket) {
        self.decision.ticket = self.decision.ticket.max(last);
        self.log.recall(remarks, self.record().len());
        self.jump();
    }

    /// The decision at hand.
    pub fn ticket(&self) -> Ticket {
        self.decision.ticket
    }

    /// How the table is run.
    pub fn table_settings(&self) -> TableSettings {
        self.settings
    }

    /// Changes how the table is run. A countdown that has begun keeps its length.
    pub fn set_table_settings(&mut self, settings: TableSettings) {
        let old = std::mem::replace(&mut self.settings, settings);
        if settings.is_paused || (settings.is_unattended && !old.is_unattended) {
            self.drop_buzzers();
        }
        // A stop for a hand would show a newcomer that it holds an answer.
        let has_newcomer = settings.is_watched && !old.is_watched;
        if has_newcomer || (settings != old && matches!(self.decision.wait, Wait::Human(_) | Wait::Automatic(_))) {
            self.replan();
        }
    }

    /// Lets `elapsed` pass, and takes every step that is then due.
    pub fn tick(&mut self, elapsed: Duration) {
        self.audience.note_time();
        if self.is_paused() {
            return;
        }
        let was_held = self.held_by().is_some();
        self.tick_buzzers(elapsed);
        if was_held || self.held_by().is_some() {
            return;
        }
        self.tick_answer_time(elapsed);
        self.decision.computers.pass_time(elapsed);
        self.stage.pass_time(elapsed);
        self.show_due_events();
        while self.take_due_step() {}
    }

    /// How soon [`Host::tick`] will have something to do, unless the table waits for a command, chance or a thought.
    pub fn next_wake(&self) -> Option<Duration> {
        if self.is_paused() {
            return None;
        }
        let play = if self.held_by().is_some() { None } else { self.stage.busy_for().or(self.next_step_in()) };
        let buzzers = self.buzzers.next_wake(|seat| self.looks.is_free_for(seat), self.guests());
        [play, buzzers, self.looks.next_wake()].into_iter().flatten().min()
    }

    /// The throw, draw or theft that is due now, unless a human is to throw a real die.
    pub fn pending_chance(&self) -> Option<PendingChance> {
        let chance = self.due_chance()?;
        if self.real_die_thrower().is_some() {
            return None;
        }
        let cards = self.game().chance_cards(self.rules());
        let in_store = self.timeline.scripted().or_else(|| self.record().dice().peek(chance, &cards))?;
        Some(PendingChance { ticket: self.ticket(), in_store })
    }

    /// Applies what chance has decided.
    pub fn chance(&mut self, ticket: Ticket, action: Action) -> Result<(), Refusal> {
        self.check_ticket(ticket)?;
        self.due_chance().ok_or(Refusal::NotOffered)?;
        self.apply(action)
    }

    /// The computers that have not yet been set to think about the decision at hand.
    pub fn take_thoughts(&mut self) -> Vec<Thought> {
        self.decision.computers.start().iter().filter_map(|seat| self.thought(seat)).collect()
    }

    /// Hands out again the thoughts that have been taken and not finished.
    pub fn think_again(&mut self) {
        self.decision.computers.start_again();
    }

    /// Takes a computer's choice, to be played when its time has come. If that has passed, the choice is stale.
    pub fn computer_chose(&mut self, ticket: Ticket, seat: Colour, action: Action) -> Result<(), Refusal> {
        self.check_ticket(ticket)?;
        if !self.decision.computers.thinking().contains(seat) || !self.actions(seat).contains(&action) {
            return Err(Refusal::NotOffered);
        }
        self.decision.computers.choose(seat, action);
        Ok(())
    }

    /// What has happened since this was last asked.
    pub fn take_news(&mut self) -> UnfilteredNews {
        UnfilteredNews { rules: self.record().rules().clone(), items: self.log.take_news() }
    }

    fn rules(&self) -> &RuleSet {
        self.timeline.rules()
    }

    fn game(&self) -> &Game {
        self.timeline.game()
    }

    /// The seats that people play, at any screen.
    fn humans(&self) -> ColourSet {
        self.timeline.seats().humans()
    }

    fn is_paused(&self) -> bool {
        self.settings.is_paused || self.audience.warning().is_some()
    }

    /// Whether nothing keeps the decision at hand from being made.
    fn is_ready(&self) -> bool {
        self.stage.is_idle() && !self.is_paused() && self.roll_call().is_empty() && self.yet_to_see_deal().is_empty()
    }

    fn due_chance(&self) -> Option<Chance> {
        let Decider::Chance(chance) = self.game().decider() else { return None };
        let is_due = matches!(self.decision.wait, Wait::Chance) && self.is_ready() && self.held_by().is_none();
        is_due.then_some(chance)
    }

    fn real_die_thrower(&self) -> Option<Colour> {
        let Chance::Die(seat) = self.due_chance()? else { return None };
        (self.settings.real_dice && !self.timeline.is_lesson() && self.table_humans().contains(seat)).then_some(seat)
    }

    fn check_ticket(&self, ticket: Ticket) -> Result<(), Refusal> {
        if ticket == self.ticket() { Ok(()) } else { Err(Refusal::Stale) }
    }

    /// Applies `action`, and goes on to the next decision.
    fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        self.apply_within_decision(action)?;
        self.open_decision();
        Ok(())
    }

    fn apply_within_decision(&mut self, action: Action) -> Result<(), Refusal> {
        let tempo = self.tempo();
        let events = self.apply_unshown(action)?;
        self.put_on_stage(&events, tempo);
        Ok(())
    }

    fn apply_unshown(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let events = self.timeline.apply(action)?;
        self.audience.note_action();
        self.is_roll_served &= action == Action::Pass;
        self.looks.follow(&events, self.timeline.game());
        Ok(events)
    }

    fn show_due_events(&mut self) {
        while let Some(event) = self.stage.begin_next(self.settings.speed) {
            self.log.add_event(event, self.exposed());
        }
    }

    /// Starts afresh from another point of the game. Nothing goes on before the next tick, so that a
    /// screen which catches up hears of no action twice.
    fn jump(&mut self) {
        let table = *self.game().table();
        self.stage = Stage::new(table.turn());
        self.buzzers.reset();
        self.looks = Looks::new(self.humans());
        self.is_roll_served = false;
        self.timeline.with_past(|steps| self.log.retell(steps));
        self.announce(News::Jumped(table));
        self.open_decision();
    }

    fn announce(&mut self, news: News) {
        self.log.announce(news, self.exposed());
    }

    fn remark(&mut self, remark: Remark) {
        self.log.add_remark(remark, self.record().len(), self.exposed());
    }
}
