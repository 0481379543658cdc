//! A table with its dice, its computers and a made-up clock.

use std::{
    ops::{Deref, DerefMut},
    sync::Arc,
    time::Duration,
};

use ludo_rules::{Action, Colour, Position, RuleSet};
use ludo_store::{SavedGame, save_text};
use ludo_table::{
    Command, Host, LogEntry, Order, Player, Record, Refusal, Remark, Screen, Seat, Seats, Seen, TableSettings, Ticket,
    Topic, UndoMode,
};

pub const TICK: Duration = Duration::from_millis(50);
pub const HUMANS: &str = "human,human,human,-";

pub struct Rig {
    host: Host,
    pub now: Duration,
}

impl Deref for Rig {
    type Target = Host;

    fn deref(&self) -> &Host {
        &self.host
    }
}

impl DerefMut for Rig {
    fn deref_mut(&mut self) -> &mut Host {
        &mut self.host
    }
}

pub fn seat(word: &str) -> Option<Seat> {
    match word {
        "-" => None,
        "human" => Some(Seat::new(Player::Human)),
        level => Some(Seat::new(Player::Computer(level.parse().unwrap()))),
    }
}

/// A shipped rule set by its name, or as in "extreme in teams".
fn rule_set(name: &str) -> RuleSet {
    if name.starts_with('(') {
        return RuleSet::parse(name).unwrap();
    }
    let Some(base) = name.strip_suffix(" in teams") else { return RuleSet::shipped(name).unwrap() };
    let mut rules = rule_set(base).rules().clone();
    rules.options.teams = true;
    RuleSet::new(rules).unwrap()
}

/// A game from `position`, or from the opening if that is empty, that has had `actions`.
pub fn record(rules: &str, seats: &str, position: &str, actions: &[&str], undo: UndoMode) -> Record {
    let rules = Arc::new(rule_set(rules));
    let start = (!position.is_empty()).then(|| Position::parse(position, &rules).unwrap());
    let seats = Seats(seats.split(',').map(seat).collect());
    let mut record = Record::new(rules.clone(), seats, 1, start, undo).unwrap();
    for action in actions {
        record.apply(Action::parse(action, &rules).unwrap(), &mut ()).unwrap();
    }
    record
}

/// Red has played Arrest on Yellow. Green and Yellow hold these cards.
pub fn arrest(seats: &str, green: &str, yellow: &str) -> Rig {
    let position = format!(
        "red rear front left T20 hand:arrest / green rear front left right hand:{green} \
         / yellow rear front left T21 hand:{yellow} / turn red"
    );
    Rig::at(seats, &position, &["play arrest yellow T21"])
}

impl Rig {
    pub fn of(record: Record) -> Self {
        Self { host: Host::new(record, TableSettings::default(), Ticket::default()), now: Duration::ZERO }
    }

    /// A game of Extreme Ludo.
    pub fn at(seats: &str, position: &str, actions: &[&str]) -> Self {
        Self::of(record("extreme", seats, position, actions, UndoMode::Fair))
    }

    /// The same game under other settings, put on the table anew.
    pub fn with(self, change: impl FnOnce(&mut TableSettings)) -> Self {
        let mut settings = self.table_settings();
        change(&mut settings);
        Self { host: Host::new(self.record().clone(), settings, self.ticket()), ..self }
    }

    /// The same game after it has been saved and opened again.
    pub fn reopened(&self) -> Self {
        Self::of(SavedGame::parse(&save_text(self.record()).unwrap(), "game.ron".as_ref()).unwrap().record)
    }

    pub fn with_guests(mut self, seats: &[Colour]) -> Self {
        seats.iter().for_each(|&seat| self.order(Order::SeatGuest(seat)).unwrap());
        self
    }

    pub fn table(&self) -> Seen {
        self.seen(Screen::Table)
    }

    pub fn topic(&self) -> Topic {
        self.table().question.topic
    }

    /// Every action so far, in notation.
    pub fn actions(&self) -> Vec<String> {
        self.record().actions().map(|action| action.notation(self.record().rules())).collect()
    }

    /// What `screen` is offered, in notation.
    pub fn offers(&self, screen: Screen) -> Vec<String> {
        self.seen(screen).question.offers.iter().map(|offer| offer.action.notation(self.record().rules())).collect()
    }

    pub fn remarks(&self) -> Vec<Remark> {
        let remark = |told| if let LogEntry::Remark(remark) = told { Some(remark) } else { None };
        self.table().log.into_iter().filter_map(remark).collect()
    }

    /// The screen from which `seat` is played.
    pub fn screen_of(&self, seat: Colour) -> Screen {
        if self.table().guests.contains(seat) { Screen::Guest(seat) } else { Screen::Table }
    }

    pub fn choice(&self, seat: Colour, action: &str) -> Command {
        Command::Choose(self.ticket(), seat, Action::parse(action, self.record().rules()).unwrap())
    }

    pub fn choose(&mut self, seat: Colour, action: &str) -> Result<(), Refusal> {
        let screen = self.screen_of(seat);
        let choice = self.choice(seat, action);
        self.command(screen, choice)
    }

    pub fn send(&mut self, command: Command) {
        self.command(Screen::Table, command).unwrap();
    }

    pub fn tap(&mut self, seat: Colour) {
        self.send(Command::Press(seat));
        self.step(TICK);
        self.send(Command::Release(seat));
    }

    /// Warns the others, and brings `seat`'s cards up.
    pub fn look(&mut self, seat: Colour) {
        self.send(Command::Look(seat));
        self.send(Command::Show);
        self.until(|rig| rig.table().hand_on_show == Some(seat));
    }

    /// Lets time pass, and runs the errands.
    pub fn step(&mut self, elapsed: Duration) {
        self.now += elapsed;
        self.tick(elapsed);
        if let Some(pending_chance) = self.pending_chance() {
            self.chance(pending_chance.ticket, pending_chance.decide()).unwrap();
        }
        for thought in self.take_thoughts() {
            self.computer_chose(thought.ticket, thought.seat, thought.think()).unwrap();
        }
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..Duration::from_secs_f32(seconds).div_duration_f32(TICK).round() as usize).for_each(|_| self.step(TICK));
    }

    /// Lets time pass until `holds`, and tells how many seconds that took.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) -> f32 {
        let began = self.now;
        while !holds(self) {
            assert!(self.now - began < Duration::from_secs(120), "stuck on {:?}: {:?}", self.topic(), self.actions());
            self.step(TICK);
        }
        (self.now - began).as_secs_f32()
    }

    /// Lets time pass until the decision at hand is over.
    #[track_caller]
    pub fn until_settled(&mut self) -> f32 {
        let ticket = self.ticket();
        self.until(|rig| rig.ticket() != ticket)
    }
}
