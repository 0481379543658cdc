//! What an owner who comes back is told of the time in which a computer stood in.

use ludo_rules::{Card, Cards, Colour, Event, Place};

use super::Host;
use crate::{Harm, LogEntry, Remark, SeatChange, Secrecy, StandInReport};

/// More would not fit on a phone, and the log has the rest.
const MOST_HARMS: usize = 5;

impl Host {
    /// It stands from the owner's return until their next throw.
    pub(super) fn stand_in_report(&self, seat: Colour) -> Option<StandInReport> {
        let (before, during) = self.last_stand_in(seat)?;
        let turn_of = |entry: &LogEntry| {
            if let LogEntry::Event(Event::TurnBegan { colour } | Event::TurnHandedTo { colour }) = *entry {
                Some(colour)
            } else {
                None
            }
        };
        let mut turn = before.iter().rev().find_map(turn_of).unwrap_or(self.record().game_at(0).table().turn());
        let mut report = StandInReport::default();
        for entry in during {
            turn = turn_of(entry).unwrap_or(turn);
            if let LogEntry::Event(event) = *entry {
                report.add(seat, turn, Secrecy::Solo(seat).filter(self.rules(), event));
            }
        }
        report.harms.drain(..report.harms.len().saturating_sub(MOST_HARMS));
        (report != StandInReport::default()).then_some(report)
    }

    /// The history before and while a computer last stood in for `seat`, unless the owner has thrown since.
    fn last_stand_in(&self, seat: Colour) -> Option<(&[LogEntry], &[LogEntry])> {
        let mut end = None;
        for (index, entry) in self.log.entries().iter().enumerate().rev() {
            match *entry {
                LogEntry::Event(Event::Rolled { colour, .. } | Event::RolledTwo { colour, .. })
                    if colour == seat && end.is_none() =>
                {
                    return None;
                }
                LogEntry::Remark(Remark::Seat(colour, SeatChange::Taken | SeatChange::TakenBack)) if colour == seat => {
                    if end.is_some() {
                        return None;
                    }
                    end = Some(index);
                }
                LogEntry::Remark(Remark::Seat(colour, SeatChange::StandIn)) if colour == seat => {
                    return Some((&self.log.entries()[..index], &self.log.entries()[index..end?]));
                }
                _ => {}
            }
        }
        None
    }
}

impl StandInReport {
    /// Counts `event`, which happened on the turn of `turn`.
    fn add(&mut self, seat: Colour, turn: Colour, event: Event) {
        if turn != seat && Harm::victim_of(event) == Some(seat) {
            self.harms.push(Harm { by: turn, event });
            return;
        }
        match event {
            Event::Moved { route, count } if turn == seat && Harm::victim_of(event).is_none() => {
                self.moves += 1;
                self.goals += if route.to == Place::GOAL { u32::from(count) } else { 0 };
            }
            Event::Hit { colour, count, by, .. } if by == seat && colour != seat => self.hits += u32::from(count),
            Event::CardAnnounced { colour, play } if colour == seat => note(&mut self.played, [play.card]),
            Event::Answered { colour, card } if colour == seat => note(&mut self.played, [card]),
            Event::Traded { colour, trade } if colour == seat => {
                note(&mut self.given_up, trade.cards().iter().copied())
            }
            Event::Discarded { colour, card } if colour == seat => note(&mut self.given_up, [card]),
            Event::HandLost { colour, cards } if colour == seat => note(&mut self.given_up, cards.kinds()),
            Event::Drew { colour, card } | Event::Stole { colour, card, .. } if colour == seat => {
                note(&mut self.gained, card);
            }
            _ => {}
        }
    }
}

/// Adds those of `cards` that `kinds` lacks.
fn note(kinds: &mut Cards, cards: impl IntoIterator<Item = Card>) {
    for card in cards {
        if !kinds.contains(card) {
            kinds.add(card);
        }
    }
}
