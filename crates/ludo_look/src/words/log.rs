//! A table's past in words: its log, and the recap with which a turn opens.

use ludo_rules::{Cause, Colour, ColourSet, Event, Obstacle, Way};
use ludo_table::{Exposure, Harm, LogEntry, Remark, Seen};

use super::{ColouredLine, Words};
use crate::say;

impl Words {
    /// The line for `told`, unless it is not worth one.
    pub fn told(&self, seen: &Seen, told: LogEntry) -> Option<ColouredLine> {
        match told {
            LogEntry::Event(event) => self.event_for(seen.me(), &seen.rules, &seen.seats, event),
            LogEntry::Remark(remark) => Some(self.remark(seen, remark)),
        }
    }

    fn remark(&self, seen: &Seen, remark: Remark) -> ColouredLine {
        let name = |colour| self.name(&seen.seats, colour);
        let of = |seat| self.of(seen.me(), seat);
        let text = match remark {
            Remark::Undone(seat) => say!(of(seat), "log-undone", name = name(seat)),
            Remark::SteppedOver => say!(self, "log-stepped-over"),
            Remark::Bluffed(seat, claim) => {
                say!(of(seat), "log-bluffed", name = name(seat), card = self.claim(claim))
            }
            Remark::TooLate(seat) => say!(of(seat), "log-too-late", name = name(seat)),
            Remark::Obliged(seat, duty) => self.obliged(seen, seat, duty),
            Remark::Seat(seat, change) => self.seat_change(seen, seat, change),
            Remark::LastGame(ranking) => say!(self, "log-last-game", names = self.list(ranking.iter().map(name))),
            Remark::Exposed(Exposure::Hand(seat)) => say!(of(seat), "log-hand-shown", name = name(seat)),
            Remark::Exposed(Exposure::OpenHands) => say!(self, "log-open-hands"),
            Remark::Exposed(Exposure::Past) => say!(self, "log-past-shown"),
        };
        ColouredLine { colour: remark.about(), text }
    }

    fn obliged(&self, seen: &Seen, seat: Colour, duty: Obstacle) -> String {
        let voice = self.of(seen.me(), seat);
        let name = self.name(&seen.seats, seat);
        match duty {
            Obstacle::MustClearStart => say!(voice, "log-must-clear-start", name = name),
            Obstacle::MustEnter => say!(voice, "log-must-enter", name = name),
            Obstacle::MustOpenBlock => say!(voice, "log-must-open-block", name = name),
            Obstacle::MustCapture => say!(voice, "log-must-capture", name = name),
            _ if seen.rules.options().undersides => say!(voice, "log-must-use-most", name = name),
            _ => say!(voice, "log-must-use-both", name = name),
        }
    }

    /// The log, newest first, each line with what it tells.
    pub fn log<'a>(&'a self, seen: &'a Seen) -> impl Iterator<Item = (LogEntry, ColouredLine)> + 'a {
        condensed(seen).into_iter().rev().filter_map(|told| Some((told, self.told(seen, told)?)))
    }

    /// The log's newest line.
    pub fn latest_line(&self, seen: &Seen) -> Option<ColouredLine> {
        self.log(seen).next().map(|(_, line)| line)
    }

    /// One line for all the victims of the bomb that has just gone off, if they are of several colours.
    pub fn bomb_victims(&self, seen: &Seen) -> Option<String> {
        let latest_first = seen.log.iter().rev().filter_map(|entry| entry.event());
        let mut victims = ColourSet::default();
        for event in latest_first {
            match event {
                Event::Hit { colour, cause: Cause::Bombed, .. } => victims = victims.with(colour),
                Event::SentHome { .. } | Event::ShieldHeld { .. } => {}
                _ => break,
            }
        }
        let name =
            |colour| if seen.me() == Some(colour) { say!(self, "bombed-you") } else { self.name(&seen.seats, colour) };
        (victims.len() > 1).then(|| say!(self, "bombed-several", names = self.list(victims.iter().map(name))))
    }

    /// The heading over [`Words::recap`].
    pub fn recap_title(&self, seen: &Seen) -> String {
        match seen.me() {
            _ if seen.stand_in_report.is_some() => say!(self, "away-title"),
            Some(_) => say!(self, "recap-title"),
            None => say!(self, "recap-title-named", name = self.name(&seen.seats, seen.table.turn())),
        }
    }

    /// What a guest who is back has missed, or else what was done to the human whose turn begins: a sentence for each
    /// thing.
    pub fn recap(&self, seen: &Seen) -> Vec<String> {
        if let Some(report) = &seen.stand_in_report {
            return self.stand_in_report(seen, report);
        }
        let sentence = |&harm: &Harm| match Harm::victim_of(harm.event) {
            Some(victim) if victim == seen.table.turn() => Some(self.harm(seen, harm)),
            // The victim is the partner whose pieces this player moves, so the log's own line is used.
            _ => Some(format!("{}.", self.event(&seen.rules, &seen.seats, harm.event)?.text)),
        };
        let mut sentences: Vec<_> = seen.recap.iter().filter_map(sentence).collect();
        sentences.dedup();
        sentences
    }

    /// `harm`, told to its victim.
    pub fn harm(&self, seen: &Seen, harm: Harm) -> String {
        let name = self.name(&seen.seats, harm.by);
        match harm.event {
            Event::Stole { card: Some(card), .. } => {
                say!(self, "recap-stole", name = name, card = self.card(&seen.rules, card))
            }
            Event::Stole { .. } => say!(self, "recap-stole-hidden", name = name),
            Event::Hit { cause: Cause::Arrested, .. } => say!(self, "recap-arrested", name = name),
            Event::Hit { cause: Cause::Bombed, .. } => say!(self, "recap-bombed", name = name),
            Event::Cupped { .. } => say!(self, "recap-cupped", name = name),
            Event::CoinsChanged { before, after, .. } => {
                say!(self, "recap-coins", name = name, coins = self.coins(before.abs_diff(after)))
            }
            Event::MustSkip { .. } => say!(self, "recap-skipped", name = name),
            Event::Moved { route, .. } if route.way == Way::Swapped => say!(self, "recap-swapped", name = name),
            Event::Moved { route, .. } if route.way == Way::Pushed => {
                say!(self, "recap-pushed", name = name, steps = route.distance)
            }
            Event::Moved { .. } => say!(self, "recap-shouldered", name = name),
            _ => say!(self, "recap-captured", name = name),
        }
    }
}

/// The log with one entry for each thing that a player would call one.
fn condensed(seen: &Seen) -> Vec<LogEntry> {
    let mut log: Vec<LogEntry> = Vec::new();
    let is_left_out =
        |told: &LogEntry| matches!(told, LogEntry::Event(Event::ThrowAnnounced { .. } | Event::SentHome { .. }));
    for told in seen.log.iter().copied().filter(|told| !is_left_out(told)) {
        let (LogEntry::Event(event), Some(LogEntry::Event(last))) = (told, log.last_mut()) else {
            log.push(told);
            continue;
        };
        match (event, &mut *last) {
            // A bomb or a third 6 hits a colour once for each square.
            (
                Event::Hit { colour, cause: cause @ (Cause::Bombed | Cause::Punished), count, .. },
                Event::Hit { colour: victim, cause: earlier, count: sum, .. },
            ) if (colour, cause) == (*victim, *earlier) => *sum = sum.saturating_add(count),
            // The line for a lost roll names the roll too, so it replaces the line before.
            (Event::RollLost { .. }, Event::Rolled { .. }) | (Event::BothLost { .. }, Event::RolledTwo { .. }) => {
                *last = event
            }
            (Event::Moved { route, .. }, Event::Rolled { colour, face, .. })
                if matches!(route.way, Way::Forward | Way::Backward)
                    && route.colour == *colour
                    && route.to.is_out()
                    && !route.jumps()
                    && !route.bounces()
                    && route.distance == face.pips() =>
            {
                *last = event;
            }
            _ => log.push(told),
        }
    }
    log
}
