//! The game that is being played in this browser.

mod autosave;
mod tools;

use std::{sync::Arc, time::Duration};

use ludo_ai::{Coach, Hint, MissingNetwork, Trained};
use ludo_look::{Words, say};
use ludo_party::{Denial, Driver, Frame, OwnPage, Request};
use ludo_rules::{RuleSet, View};
use ludo_table::{
    Activity, Command, Exposure, Host, Order, Record, Refusal, Screen, Seen, Speed, TableSettings, Thought, Ticket,
};

use self::autosave::Autosave;
pub use self::tools::TableTools;
use crate::{
    intent::TableIntent,
    library::ListedGame,
    storage::{Storage, Wanted},
    wire::BrowserReply,
};

pub struct LocalTable {
    pub playing: Playing,
    driver: Driver,
    page: OwnPage,
    autosave: Autosave,
    thoughts: Vec<Thought>,
    /// The hint that was asked for, with the decision that it is about.
    hint: Option<(Ticket, View, Hint)>,
    has_told_of_network: bool,
}

pub enum Playing {
    Game(Box<ListedGame>),
    Lesson(usize),
}

impl Playing {
    pub fn game(&self) -> Option<&ListedGame> {
        if let Self::Game(game) = self { Some(game) } else { None }
    }
}

/// A network that could not be fetched is tried again when it is next needed.
pub fn retry_network(storage: &mut Storage, rules: &RuleSet) {
    if let Some(missing) = MissingNetwork::of(rules) {
        storage.forget(&missing.path());
    }
}

impl LocalTable {
    pub fn new(host: Host, page: OwnPage, playing: Playing, trained: Option<Arc<Trained>>) -> Self {
        let mut driver = Driver::new(host);
        driver.set_trained(trained);
        let record = driver.host().record();
        // One screen cannot keep a hand from those who share it. Neither order can fail at a game's table.
        if record.rules().has_cards() && record.seats().humans().len() > 1 {
            let _ = driver.order(Order::Expose(Exposure::OpenHands));
        }
        let mut table = Self {
            playing,
            driver,
            page,
            autosave: Autosave::default(),
            thoughts: Vec::new(),
            hint: None,
            has_told_of_network: false,
        };
        if table.warning().is_some() && table.playing.game().is_some_and(|game| game.shows_cards) {
            let _ = table.driver.order(Order::Agree);
        }
        table
    }

    pub fn record(&self) -> &Record {
        self.driver.host().record()
    }

    pub fn ticket(&self) -> Ticket {
        self.driver.host().ticket()
    }

    fn seen(&self) -> Seen {
        self.driver.host().seen(Screen::Table)
    }

    /// What would show a secret, and waits to be agreed to.
    pub fn warning(&self) -> Option<Exposure> {
        self.driver.host().warning()
    }

    /// How many steps of its lesson are yet to come.
    pub fn steps_left(&self) -> usize {
        if let Activity::Lesson { left } = self.seen().activity { left } else { 0 }
    }

    pub fn pass_time(&mut self, elapsed: Duration) {
        self.driver.pass_time(elapsed);
    }

    pub fn next_wake(&self) -> Option<Duration> {
        if self.thoughts.is_empty() { self.driver.next_wake() } else { Some(Duration::ZERO) }
    }

    /// Takes every step that is due.
    pub fn settle(&mut self, speed: Speed, is_paused: bool) {
        self.driver.set_table_settings(TableSettings { speed, is_paused, has_keys: false, ..TableSettings::default() });
        while self.driver.take_due_step() {}
        self.thoughts.extend(self.driver.take_thoughts());
    }

    pub fn think(&mut self, storage: &Storage, words: &Words, replies: &mut Vec<String>) -> Result<(), Wanted> {
        let can_search = !self.thoughts.iter().any(Thought::needs_network) || self.get_network(storage)?;
        if !can_search && !std::mem::replace(&mut self.has_told_of_network, true) {
            replies.push(BrowserReply::Notice { text: say!(words, "browser-no-network") }.text());
        }
        for thought in std::mem::take(&mut self.thoughts) {
            let action = if can_search { thought.think() } else { thought.think_quickly() };
            // It is refused only if its decision is over.
            let _ = self.driver.computer_chose(thought.ticket, thought.seat, action);
        }
        Ok(())
    }

    /// Tells whether the network for these rules is there.
    fn get_network(&self, storage: &Storage) -> Result<bool, Wanted> {
        let Some(missing) = MissingNetwork::of(self.record().rules()) else { return Ok(true) };
        Ok(storage.read(&missing.path())?.is_some_and(|bytes| missing.supply(bytes)))
    }

    /// Does what the page asks for one of the people at it.
    pub fn hear(&mut self, request: &Request) -> Result<(), Denial> {
        let seen = self.seen();
        let asked = || seen.question.topic.asked().ok_or(Denial::Stale);
        let command = match *request {
            Request::Log { open } => {
                self.page.set_reads_log(open);
                return Ok(());
            }
            Request::Act { ticket, ref action } => {
                let offer = seen.question.offers.iter().find(|offer| offer.action.notation(&seen.rules) == *action);
                let is_answer = action.starts_with("play");
                let offer = offer.ok_or(if is_answer { Denial::TooLate } else { Denial::Stale })?;
                Command::Choose(Ticket(ticket), offer.seat, offer.action)
            }
            Request::BedAll { ticket } => Command::BedAll(Ticket(ticket), asked()?),
            _ => return Err(Denial::NotOffered),
        };
        Ok(self.driver.command(command)?)
    }

    pub fn carry_out(
        &mut self,
        intent: TableIntent,
        storage: &mut Storage,
        words: &Words,
        replies: &mut Vec<String>,
    ) -> Result<(), Wanted> {
        let outcome = match intent {
            TableIntent::Hint => {
                replies.extend(self.find_hint(storage, words)?.map(|text| BrowserReply::Notice { text }.text()));
                Ok(())
            }
            TableIntent::Undo => self.driver.order(Order::Undo),
            TableIntent::GoOn => self.driver.command(Command::GoOn(self.ticket())),
            TableIntent::Buzz(seat) => {
                self.driver.command(Command::Press(seat)).and_then(|()| self.driver.command(Command::Release(seat)))
            }
            TableIntent::Agree => {
                if let Playing::Game(game) = &mut self.playing {
                    game.shows_cards = true;
                }
                self.driver.order(Order::Agree)
            }
        };
        if let Err(Refusal::NoUndo(reason)) = outcome {
            replies.push(BrowserReply::Notice { text: words.no_undo(reason) }.text());
        }
        Ok(())
    }

    /// Gives the reason if there can be none.
    fn find_hint(&mut self, storage: &mut Storage, words: &Words) -> Result<Option<String>, Wanted> {
        let briefing = self.driver.briefing();
        let Some(view) = briefing.choice() else {
            return Ok(Some(say!(words, "hint-unavailable")));
        };
        if !self.get_network(storage)? {
            retry_network(storage, self.record().rules());
            return Ok(Some(say!(words, "browser-no-network")));
        }
        let hint = Coach::new(self.record().rules(), briefing.trained.as_deref()).hint(&view);
        self.hint = hint.map(|hint| (self.ticket(), view, hint));
        Ok(None)
    }

    fn hint(&self) -> Option<(View, Hint)> {
        self.hint.filter(|&(ticket, ..)| ticket == self.ticket()).map(|(_, view, hint)| (view, hint))
    }

    /// The text of its save, if that has changed.
    pub fn take_save(&mut self) -> Option<String> {
        self.autosave.follow(self.driver.host().record())
    }

    pub fn frames(&mut self) -> Vec<Frame> {
        let mut seen = self.seen();
        seen.question.hint = self.hint().map(|(_, hint)| hint.action).or(seen.question.hint);
        self.page.catch_up(&mut self.driver, seen)
    }
}
