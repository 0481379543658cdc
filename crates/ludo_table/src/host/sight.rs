//! The one place where the game is filtered for a screen.

use ludo_rules::{Cards, Colour, Event, PerColour, Phase, View};

use super::Host;
use crate::{Briefing, Hand, Harm, LogEntry, Look, NoUndo, Screen, Secrecy, Seen, Topic, stakes};

/// How much of the history a screen gets: some ten rounds.
const LOG_LENGTH: usize = 200;

impl Host {
    /// All that `screen` may know now.
    pub fn seen(&self, screen: Screen) -> Seen {
        let rules = self.rules();
        let game = self.game();
        let secrecy = self.exposed().to(screen);
        let is_here = screen == Screen::Table;
        let look = if is_here { self.looks.current() } else { None };
        // While a hand is looked at, the screen is its player's.
        let eyes = match (secrecy, self.hand_on_show(screen)) {
            (Secrecy::Shared, Some(seat)) => Secrecy::Solo(seat),
            _ => secrecy,
        };
        let view = eyes.view(game, rules, game.table().turn());
        let tell = |entry: &LogEntry| match *entry {
            LogEntry::Event(event) => LogEntry::Event(secrecy.filter(rules, event)),
            LogEntry::Remark(_) => *entry,
        };
        Seen {
            screen,
            has_keys: is_here && self.settings.has_keys,
            ticket: self.ticket(),
            rules: self.record().rules().clone(),
            seats: self.timeline.seats().clone(),
            occasion: self.record().occasion().cloned(),
            guests: self.guests(),
            activity: self.timeline.activity(),
            table: *game.table(),
            moment: self.timeline.moment(),
            result: self.timeline.result(),
            is_live: self.timeline.is_live(),
            is_playing_out: self.is_playing_out(),
            showing: self.stage.showing(game.table().turn()),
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
            tally: self.log.tally(),
            log: self.log.entries()[self.log.entries().len().saturating_sub(LOG_LENGTH)..].iter().map(tell).collect(),
            recap: self.recap(screen, eyes),
            stand_in_report: if let Screen::Guest(seat) = screen { self.stand_in_report(seat) } else { None },
            no_undo: if is_here { self.can_undo().err() } else { Some(NoUndo::Off) },
            warning: if is_here { self.audience.warning() } else { None },
            is_past_exposed: self.is_past_exposed(),
        }
    }

    /// What the coach at the host's screen may know now.
    pub fn briefing(&self) -> Briefing {
        let secrecy = self.exposed().to(Screen::Table);
        let record = self.record().clone();
        let is_past_exposed = self.is_past_exposed();
        Briefing { trained: None, record, secrecy, is_past_exposed, choice: self.choice_to_advise_on() }
    }

    fn choice_to_advise_on(&self) -> Option<View> {
        let seat = match self.topic(Screen::Table) {
            Topic::Turn(seat) => seat,
            Topic::Answer(asked) => asked.colour,
            _ if self.stage.is_idle() => return self.timeline.choice_in_replay(self.exposed().to(Screen::Table)),
            _ => return None,
        };
        let is_open = !self.rules().has_cards() || self.hand_on_show(Screen::Table) == Some(seat);
        (is_open && !self.timeline.is_lesson()).then(|| self.view(seat))
    }

    fn hand(&self, screen: Screen, view: &View, seat: Colour) -> Hand {
        let hand = Hand { size: view.hand_size(seat), known: view.known_cards(seat), ..Hand::default() };
        if screen != Screen::Table || !self.shares_screen(seat) {
            return hand;
        }
        if !self.hides_hand(seat) {
            let own_view = Secrecy::Solo(seat).view(self.game(), self.rules(), seat);
            return Hand { known: own_view.known_cards(seat), ..hand };
        }
        match self.looks.current().filter(|look| look.seat() == seat) {
            Some(Look::Showing(_)) => Hand { fresh: self.looks.fresh(seat, &hand.known), ..hand },
            Some(Look::Aiming(_, card)) => Hand { known: hand.known.plus(&Cards::from_iter([card])), ..hand },
            Some(Look::Warning(_)) | None => Hand { has_news: hand.size > 0 && self.looks.has_news(seat), ..hand },
        }
    }

    fn pending(&self, secrecy: Secrecy) -> Vec<Event> {
        let rules = self.rules();
        let game = self.game();
        let view = secrecy.view(game, rules, game.table().turn());
        match self.begun_answer_time() {
            Some(time) if time.lost_by().is_some() => stakes::prospects(rules, &game.public_view(rules)),
            _ => view.pending(rules),
        }
    }

    /// It stands from the start of a human's turn until their first throw, and takes in the pieces that they play for a partner.
    fn recap(&self, screen: Screen, secrecy: Secrecy) -> Vec<Harm> {
        let table = self.game().table();
        let seat = self.game().table().turn();
        let is_due =
            self.humans_at(screen).contains(seat) && table.phase() == Phase::BeforeThrow && self.timeline.is_live();
        let events = self.log.events();
        let is_deed = |event: &Event| matches!(event, Event::CardAnnounced { .. } | Event::Traded { .. });
        let mut of_this_turn = events.clone().rev().take_while(|event| !matches!(event, Event::TurnBegan { .. }));
        if !is_due
            || !table.is_before_first_throw()
            || !self.stage.is_up_to_date()
            || of_this_turn.any(|event| is_deed(&event))
        {
            return Vec::new();
        }
        let mut harms = Vec::new();
        let mut turn = self.record().game_at(0).table().turn();
        let mut by = turn;
        for event in events {
            match event {
                Event::TurnBegan { colour } => {
                    // The seat's own turn has ended, so all before it is old news.
                    if turn == seat {
                        harms.clear();
                    }
                    turn = colour;
                    by = colour;
                }
                Event::TurnHandedTo { colour } => by = colour,
                _ if turn != seat
                    && Harm::victim_of(event).is_some_and(|victim| victim == seat || victim == table.mover()) =>
                {
                    harms.push(Harm { by, event: secrecy.filter(self.rules(), event) });
                }
                _ => {}
            }
        }
        harms
    }
}
