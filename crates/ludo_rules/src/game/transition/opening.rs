//! The roll for who starts, and the deal.

use super::Transition;
use crate::{
    Card, Colour, ColourSet, Event, EventSink, Face, RoundCount,
    game::{Phase, table::OpeningRolls},
};

impl<S: EventSink> Transition<'_, S> {
    pub(super) fn roll_for_start(&mut self, face: Face) {
        let colour = self.turn();
        self.emit(Event::OpeningRolled { colour, face });
        let mut opening = self.game.table.opening;
        opening.contenders = opening.contenders.without(colour);
        if Some(face) > opening.best {
            opening.best = Some(face);
            opening.leaders = ColourSet::default();
        }
        if Some(face) == opening.best {
            opening.leaders = opening.leaders.with(colour);
        }
        if opening.contenders.is_empty() && opening.leaders.len() > 1 {
            self.emit(Event::OpeningTied { colours: opening.leaders });
            opening = OpeningRolls { contenders: opening.leaders, ..OpeningRolls::default() };
        }
        let table = self.table();
        match opening.contenders.iter().next() {
            Some(next) => {
                table.opening = opening;
                table.turn = next;
                table.phase = Phase::OpeningRoll;
            }
            None => self.start(opening.leaders.after(colour)),
        }
    }

    fn start(&mut self, first: Colour) {
        self.table().opening = OpeningRolls::default();
        self.table().turn = first;
        self.table().round_count = self.rules.counts_rounds().then(|| RoundCount::first(first));
        self.emit(Event::Starts { colour: first });
        self.deal_to(first);
    }

    pub(super) fn deal(&mut self, colour: Colour, card: Card) {
        self.game.hands[colour].add(card);
        self.emit(Event::Dealt { colour, card: Some(card) });
        self.deal_to(self.game.table.seats.after(colour));
    }

    /// Deals on to `colour`, or begins the game if the deal has come full circle.
    fn deal_to(&mut self, colour: Colour) {
        if self.rules.has_cards() && self.game.hands[colour].len() < self.rules.options().deal.into() {
            self.table().phase = Phase::Deal { to: colour };
        } else {
            self.game.table.seats.iter().for_each(|seat| self.count_queens(seat));
            self.begin_turn(self.turn());
        }
    }
}
