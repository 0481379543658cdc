//! A table's past in words: its log, and the recap with which a turn opens.

use ludo_rules::{Cause, Event, Way};
use ludo_table::{Exposure, Harm, Remark, Seen, Told};

use super::{Line, Words};
use crate::say;

impl Words {
    /// The line for `told`, unless it is not worth one.
    pub fn told(&self, seen: &Seen, told: Told) -> Option<Line> {
        match told {
            Told::Event(event) => self.event(&seen.rules, &seen.seats, event),
            Told::Remark(remark) => Some(self.remark(seen, remark)),
        }
    }

    fn remark(&self, seen: &Seen, remark: Remark) -> Line {
        let name = |colour| self.name(&seen.seats, colour);
        let text = match remark {
            Remark::Undone(seat) => say!(self, "log-undone", name = name(seat)),
            Remark::SteppedOver => say!(self, "log-stepped-over"),
            Remark::Bluffed(seat, claim) => {
                say!(self, "log-bluffed", name = name(seat), card = self.claim(claim))
            }
            Remark::TooLate(seat) => say!(self, "log-too-late", name = name(seat)),
            Remark::Exposed(Exposure::Hand(seat)) => say!(self, "log-hand-shown", name = name(seat)),
            Remark::Exposed(Exposure::OpenHands) => say!(self, "log-open-hands"),
            Remark::Exposed(Exposure::Past) => say!(self, "log-past-shown"),
        };
        Line { colour: remark.about(), text }
    }

    /// The log, newest first, each line with what it tells.
    pub fn log<'a>(&'a self, seen: &'a Seen) -> impl Iterator<Item = (Told, Line)> + 'a {
        condensed(seen).into_iter().rev().filter_map(|told| Some((told, self.told(seen, told)?)))
    }

    /// The log's newest line.
    pub fn latest_line(&self, seen: &Seen) -> Option<Line> {
        self.log(seen).next().map(|(_, line)| line)
    }

    /// What was done to the human whose turn begins, a sentence for each thing.
    pub fn recap(&self, seen: &Seen) -> Vec<String> {
        let mut sentences: Vec<_> = seen.recap.iter().map(|&harm| self.harm(seen, harm)).collect();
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
            Event::Moved { .. } => say!(self, "recap-shouldered", name = name),
            _ => say!(self, "recap-captured", name = name),
        }
    }
}

/// The log with one entry for each thing that a player would call one.
fn condensed(seen: &Seen) -> Vec<Told> {
    let mut log: Vec<Told> = Vec::new();
    let is_silent = |told: &Told| matches!(told, Told::Event(Event::ThrowAnnounced { .. } | Event::SentHome { .. }));
    for told in seen.log.iter().copied().filter(|told| !is_silent(told)) {
        let (Told::Event(event), Some(Told::Event(last))) = (told, log.last_mut()) else {
            log.push(told);
            continue;
        };
        match (event, &mut *last) {
            // A bomb or a third 6 hits a colour once for each square.
            (
                Event::Hit { colour, cause: cause @ (Cause::Bombed | Cause::Punished), count, .. },
                Event::Hit { colour: victim, cause: earlier, count: sum, .. },
            ) if (colour, cause) == (*victim, *earlier) => *sum = sum.saturating_add(count),
            // These tell the roll too.
            (Event::RollLost { .. }, Event::Rolled { .. }) => *last = event,
            (Event::Moved { route, .. }, Event::Rolled { face, .. })
                if matches!(route.way, Way::Forward | Way::Backward)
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
