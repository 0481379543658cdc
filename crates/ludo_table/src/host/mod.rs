//! The host: the one owner of a game while it is on a table.
//!
//! Everything that it does by itself, and when, depends only on what every screen may know. So no pause
//! and no prompt gives a hand away.

mod audience;
mod buzzers;
mod commands;
mod handover;
mod mode;
mod orders;
mod questions;
mod sight;
mod stage;
mod stand_in_report;
mod wait;
mod window;

use std::{sync::Arc, time::Duration};

use ludo_rules::{Action, Chance, Colour, Decider, Game, RuleSet, Tally};
pub use mode::LessonScript;

use self::{
    audience::Audience,
    buzzers::Buzzers,
    mode::Mode,
    stage::Stage,
    wait::{Decision, Wait},
};
use crate::{
    LogEntry, News, PendingChance, Record, Refusal, Remark, Seats, TableSettings, Thought, Ticket, UnfilteredNews,
    screen::Exposed,
};

/// One table. See the [crate]'s example for how to drive it.
pub struct Host {
    record: Record,
    /// The record's seats, in a form that is cheap to hand to every screen.
    seats: Arc<Seats>,
    mode: Mode,
    settings: TableSettings,
    audience: Audience,
    decision: Decision,
    stage: Stage,
    buzzers: Buzzers,
    /// The window for a roll that moved nothing has closed, and has served for the rest of that throw.
    is_roll_served: bool,
    /// All that has been shown, secrets and all.
    history: Vec<LogEntry>,
    tally: Tally,
    /// The remarks that a record has no room for, each after so many actions.
    remarks: Vec<(usize, Remark)>,
    news: Vec<(News, Exposed)>,
}

impl Host {
    /// Puts `record` on the table. Its tickets come after `last`.
    pub fn new(record: Record, settings: TableSettings, last: Ticket) -> Self {
        Self::in_mode(record, Mode::Play, settings, last)
    }

    /// Puts `record` on the table, to be played along `lesson` and no further.
    pub fn for_lesson(record: Record, lesson: LessonScript, settings: TableSettings, last: Ticket) -> Self {
        Self::in_mode(record, Mode::Lesson(lesson), settings, last)
    }

    fn in_mode(record: Record, mode: Mode, settings: TableSettings, last: Ticket) -> Self {
        let hides_hand = matches!(&mode, Mode::Lesson(lesson) if lesson.hides_hand);
        let mut host = Self {
            seats: Arc::new(record.seats().clone()),
            audience: Audience::new(&record, hides_hand),
            stage: Stage::new(record.game().table().turn()),
            decision: Decision::new(last),
            record,
            mode,
            settings,
            buzzers: Buzzers::default(),
            is_roll_served: false,
            history: Vec::new(),
            tally: Tally::default(),
            remarks: Vec::new(),
            news: Vec::new(),
        };
        host.jump();
        host
    }

    /// The whole game, secrets and all, for storing.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// What has been said around the game that its record has no room for, each after so many actions.
    pub fn remarks(&self) -> &[(usize, Remark)] {
        &self.remarks
    }

    /// Puts `remarks` from an earlier table of this game into the log. Tickets go on after that table's `last`.
    pub fn recall(&mut self, remarks: impl IntoIterator<Item = (usize, Remark)>, last: Ticket) {
        self.decision.ticket = self.decision.ticket.max(last);
        self.remarks.extend(remarks.into_iter().map(|(after, remark)| (after.min(self.record.len()), remark)));
        self.remarks.sort_by_key(|&(after, _)| after);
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

    /// Changes how the table is run. A window that is open keeps its length.
    pub fn set_table_settings(&mut self, settings: TableSettings) {
        let old = std::mem::replace(&mut self.settings, settings);
        if settings.is_paused || (settings.is_unattended && !old.is_unattended) {
            self.drop_buzzers();
        }
        if settings.is_watched && !old.is_watched {
            // A stop for a hand would show the newcomer that it holds an answer.
            self.replan();
        } else if settings != old && matches!(self.decision.wait, Wait::Human(_) | Wait::Automatic(_)) {
            self.replan();
        }
    }

    /// Lets `elapsed` pass, and takes every step that is then due.
    pub fn tick(&mut self, elapsed: Duration) {
        self.audience.has_seen_anything = true;
        if self.is_paused() {
            return;
        }
        let was_held = self.held_by().is_some();
        self.tick_buzzers(elapsed);
        if was_held || self.held_by().is_some() {
            return;
        }
        self.tick_window(elapsed);
        if self.decision.to_be_briefed.is_empty() {
            self.decision.waited += elapsed;
        }
        self.stage.tick(elapsed);
        self.run_stage();
        while self.take_due_step() {}
    }

    /// How soon [`Host::tick`] will have something to do, unless the table waits for a command or an errand.
    pub fn next_wake(&self) -> Option<Duration> {
        let play = if self.held_by().is_some() { None } else { self.stage.busy_for().or(self.next_step_in()) };
        play.into_iter().chain(self.buzzers_wake()).min().filter(|_| !self.is_paused())
    }

    /// The throw, draw or theft that is due now, unless a human is to throw a real die.
    pub fn pending_chance(&self) -> Option<PendingChance> {
        let chance = self.due_chance().filter(|_| self.real_die_thrower().is_none())?;
        let cards = self.game().chance_cards(self.rules());
        let in_store = self.scripted().or_else(|| self.record.dice().peek(chance, &cards))?;
        Some(PendingChance { ticket: self.ticket(), in_store })
    }

    /// Applies what chance has decided.
    pub fn chance(&mut self, ticket: Ticket, action: Action) -> Result<(), Refusal> {
        self.check(ticket)?;
        self.due_chance().ok_or(Refusal::NotOffered)?;
        self.apply(action)
    }

    /// The computers that have not yet been set to think about the decision at hand.
    pub fn take_thoughts(&mut self) -> Vec<Thought> {
        let seats = std::mem::take(&mut self.decision.to_be_briefed);
        seats.iter().filter_map(|seat| self.thought(seat)).collect()
    }

    /// Hands out again the thoughts that have been taken and not finished.
    pub fn think_again(&mut self) {
        self.decision.to_be_briefed = self.decision.thinkers;
    }

    /// What has happened since this was last asked.
    pub fn take_news(&mut self) -> UnfilteredNews {
        UnfilteredNews { rules: self.record.rules().clone(), items: std::mem::take(&mut self.news) }
    }

    fn rules(&self) -> &RuleSet {
        self.record.rules()
    }

    fn game(&self) -> &Game {
        if let Mode::Replay(replay) = &self.mode { replay.game() } else { self.record.game() }
    }

    fn is_paused(&self) -> bool {
        self.settings.is_paused || self.audience.warning.is_some()
    }

    /// Whether nothing keeps the decision at hand from being made.
    fn is_ready(&self) -> bool {
        self.stage.is_idle() && !self.is_paused() && self.roll_call().is_empty()
    }

    fn due_chance(&self) -> Option<Chance> {
        let is_due = matches!(self.decision.wait, Wait::Chance) && self.is_ready() && self.held_by().is_none();
        if let (Decider::Chance(chance), true) = (self.game().decider(), is_due) { Some(chance) } else { None }
    }

    fn real_die_thrower(&self) -> Option<Colour> {
        let Chance::Die(seat) = self.due_chance()? else { return None };
        (self.settings.real_dice && !self.is_lesson() && self.table_humans().contains(seat)).then_some(seat)
    }

    fn check(&self, ticket: Ticket) -> Result<(), Refusal> {
        if ticket == self.ticket() { Ok(()) } else { Err(Refusal::Stale) }
    }

    /// Applies `action`, and goes on to the next decision.
    fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        self.enact(action)?;
        self.open_decision();
        Ok(())
    }

    /// Applies `action` within the decision at hand.
    fn enact(&mut self, action: Action) -> Result<(), Refusal> {
        let is_silence = action == Action::Pass && self.game().table().round().is_some();
        let mut events = Vec::new();
        self.record.apply(action, &mut events).map_err(|_| Refusal::NotOffered)?;
        if let (Mode::Lesson(lesson), false) = (&mut self.mode, is_silence) {
            lesson.script.pop_front_if(|next| *next == action);
        }
        self.audience.is_past_exposed = false;
        self.is_roll_served &= action == Action::Pass;
        self.note_hands(&events);
        self.put_on_stage(&events);
        Ok(())
    }

    /// Starts afresh from another point of the game. Nothing goes on before the next tick, so that a
    /// screen which catches up hears of no action twice.
    fn jump(&mut self) {
        let table = *self.game().table();
        self.stage = Stage::new(table.turn());
        self.reset_buzzers();
        self.is_roll_served = false;
        self.history = self.retell();
        self.tally = self.history.iter().filter_map(|told| told.event()).collect();
        self.announce(News::Jumped(table));
        self.open_decision();
    }

    fn announce(&mut self, news: News) {
        self.news.push((news, self.exposed()));
    }

    fn remark(&mut self, remark: Remark) {
        self.remarks.push((self.record.len(), remark));
        self.history.push(LogEntry::Remark(remark));
        self.announce(News::Remarked(remark));
    }
}
