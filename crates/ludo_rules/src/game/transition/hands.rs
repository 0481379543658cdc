//! Cards changing hands: trades, draws, thefts and queens.

use super::Transition;
use crate::{
    Card, Cards, Colour, Event, EventSink, Trade,
    game::{Phase, Subject},
};

impl<S: EventSink> Transition<'_, S> {
    pub(super) fn discard(&mut self, colour: Colour, card: Card) {
        self.game.hands[colour].remove(card);
        self.table().discard.add(card);
    }

    pub(super) fn trade(&mut self, trade: Trade) {
        let colour = self.turn();
        trade.cards().iter().for_each(|&card| self.discard(colour, card));
        self.emit(Event::Traded { colour, trade });
        self.begin_draw();
    }

    pub(super) fn begin_draw(&mut self) {
        if self.game.deck(self.rules).is_empty() {
            self.table().discard = Cards::default();
            self.emit(Event::Reshuffled);
        }
        self.table().phase = Phase::Draw;
    }

    pub(super) fn announce_draw(&mut self, card: Card) {
        self.game.drawn = Some(card);
        if self.rules.has_aces() {
            self.emit(Event::DrawAnnounced { colour: self.turn(), card: Some(card) });
            self.open_round(Subject::Draw);
        } else {
            self.settle_draw(None);
        }
    }

    pub(super) fn settle_draw(&mut self, ace: Option<Colour>) {
        let colour = self.turn();
        match (self.game.drawn.take(), ace) {
            (Some(card), Some(by)) => {
                self.table().discard.add(card);
                self.emit(Event::DrawCancelled { colour, card, by });
            }
            (Some(card), None) => {
                self.game.hands[colour].add(card);
                self.emit(Event::Drew { colour, card: Some(card) });
                self.count_queens(colour);
            }
            (None, _) => {}
        }
        self.resume();
    }

    pub(super) fn steal(&mut self, victim: Colour, card: Card) {
        let colour = self.turn();
        self.game.hands[victim].remove(card);
        self.game.hands[colour].add(card);
        self.emit(Event::Stole { colour, victim, card: Some(card) });
        self.resume();
    }

    pub(super) fn count_queens(&mut self, colour: Colour) {
        let cards = self.game.hands[colour];
        if self.rules.has_too_many_queens(&cards) {
            cards.iter().for_each(|card| self.discard(colour, card));
            self.emit(Event::HandLost { colour, cards });
        }
    }
}
