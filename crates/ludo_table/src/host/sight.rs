//! The one place where the game is filtered for a screen.

use ludo_rules::{Cards, Colour, Event, PerColour, Phase, View};

use super::Host;
use crate::{Briefing, Hand, Harm, LogEntry, Look, NoUndo, Screen, Secrecy, Seen, Topic, stakes};

/// How much of the history a screen gets: some ten rounds.
const LOG_LENGTH: usize = 200;

impl Host {
    /// All that `screen` may know now.
    pub fn seen(&self, screen: Screen) -> Seen {
        let (rules, game) = (self.rules(), self.game());
        let (secrecy, is_here) = (self.exposed().to(screen), screen == Screen::Table);
        let look = self.buzzers.look().filter(|_| is_here);
        // While a hand is looked at, the screen is its player's.
        let eyes = if let Some(Look::Showing(seat)) = look { Secrecy::Solo(seat) } else { secrecy };
        let view = eyes.view(game, rules, game.table().turn());
        let tell = |told: &LogEntry| match *told {
            LogEntry::Event(event) => LogEntry::Event(secrecy.filter(rules, event)),
            LogEntry::Remark(_) => *told,
        };
        Seen {
            screen,
            ticket: self.ticket(),
            rules: self.record.rules().clone(),
            seats: self.seats.clone(),
            guests: self.audience.guests,
            activity: self.activity(),
            table: *game.table(),
            moment: self.moment(),
            result: self.result(),
            is_live: self.is_live(),
            showing: self.showing(),
            secrecy,
            hands: PerColour::from_fn(|seat| self.hand(screen, &eyes.view(game, rules, seat), seat)),
            hand_on_show: self.hand_on_show(screen),
            look,
            deck_size: view.deck_size(rules),
            drawn: view.drawn(),
            question: self.question(screen),
            pending: self.pending(secrecy),
            held_by: self.held_by(),
            is_paused: self.is_paused(),
            tally: self.tally,
            log: self.history[self.history.len().saturating_sub(LOG_LENGTH)..].iter().map(tell).collect(),
            recap: self.recap(screen, eyes),
            stand_in_report: if let Screen::Guest(seat) = screen { self.stand_in_report(seat) } else { None },
            no_undo: if is_here { self.can_undo().err() } else { Some(NoUndo::Off) },
            warning: self.audience.warning.filter(|_| is_here),
            is_past_exposed: self.is_past_exposed(),
        }
    }

    /// What the coach at the host's screen may know now.
    pub fn briefing(&self) -> Briefing {
        let secrecy = self.exposed().to(Screen::Table);
        let (record, is_past_exposed) = (self.record.clone(), self.is_past_exposed());
        Briefing { record, secrecy, is_past_exposed, choice: self.choice_to_advise_on() }
    }

    fn choice_to_advise_on(&self) -> Option<View> {
        let seat = match self.topic(Screen::Table) {
            Topic::Turn(seat) => seat,
            Topic::Answer(asked) => asked.colour,
            _ => return self.choice_in_replay().filter(|_| self.stage.is_idle()),
        };
        let is_open = !self.rules().has_cards() || self.hand_on_show(Screen::Table) == Some(seat);
        (is_open && !self.is_lesson()).then(|| self.view(seat))
    }

    fn hand(&self, screen: Screen, view: &View, seat: Colour) -> Hand {
        let hand = Hand { size: view.hand_size(seat), known: view.known_cards(seat), ..Hand::default() };
        let is_hidden = self.table_humans().contains(seat) && !self.exposed().to(screen).shows(seat);
        if screen != Screen::Table || !is_hidden {
            return hand;
        }
        match self.buzzers.look().filter(|look| look.seat() == seat) {
            Some(Look::Showing(_)) => Hand { fresh: self.buzzers.fresh(seat, &hand.known), ..hand },
            Some(Look::Aiming(_, card)) => Hand { known: hand.known.plus(&Cards::from_iter([card])), ..hand },
            Some(Look::Warning(_)) | None => {
                Hand { has_news: hand.size > 0 && self.buzzers.has_news.contains(seat), ..hand }
            }
        }
    }

    fn pending(&self, secrecy: Secrecy) -> Vec<Event> {
        let (rules, game) = (self.rules(), self.game());
        let view = secrecy.view(game, rules, game.table().turn());
        match self.open_window() {
            Some(window) if window.lost_by.is_some() => stakes::prospects(rules, &game.public_view(rules)),
            _ => view.pending(rules),
        }
    }

    /// It stands from the start of a human's turn until their first throw, and takes in the pieces that they play for a partner.
    fn recap(&self, screen: Screen, secrecy: Secrecy) -> Vec<Harm> {
        let (table, seat) = (self.game().table(), self.game().table().turn());
        let is_due = self.humans_at(screen).contains(seat) && table.phase() == Phase::BeforeThrow && self.is_live();
        let events =
            self.history.iter().filter_map(|told| if let LogEntry::Event(event) = *told { Some(event) } else { None });
        let began = Event::TurnBegan { colour: seat };
        if !is_due || events.clone().next_back() != Some(began) {
            return Vec::new();
        }
        let (mut harms, mut by) = (Vec::new(), self.record.game_at(0).table().turn());
        for event in events {
            if let Event::TurnBegan { colour } = event {
                // The seat's own turn has ended, so all before it is old news.
                harms.retain(|_| by != seat);
                by = colour;
            } else if Harm::victim_of(event).is_some_and(|victim| victim == seat || victim == table.mover()) {
                harms.push(Harm { by, event: secrecy.filter(self.rules(), event) });
            }
        }
        harms
    }
}
