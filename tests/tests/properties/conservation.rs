//! No piece or card comes, goes or moves without an event that says so.

use ludo_rules::{Card, Cards, Colour, ColourSet, Event, Game, PerColour, Place, RuleSet};

use crate::{Played, for_each_step};

#[test]
fn the_events_account_for_every_piece_and_card() {
    for_each_step(12, |Played { rules, before, events, after, .. }, _| {
        let mut ledger = Ledger::of(rules, before);
        events.iter().for_each(|&event| ledger.enter(rules, before.table().players(), event));
        assert_eq!(ledger, Ledger::of(rules, after));
    });
}

#[test]
fn every_card_is_in_one_place_and_no_hand_is_too_large() {
    for_each_step(12, |Played { rules, after, .. }, _| {
        let hands = Colour::ALL.map(|colour| after.hand(colour));
        let piles = after.deck(rules).plus(&after.table().discard());
        assert_eq!(hands.iter().fold(piles, |all, hand| all.plus(hand)), rules.deck());
        assert!(hands.iter().all(|hand| hand.len() <= rules.options().hand_limit.into()));
    });
}

/// Where everything is, as told by events alone.
#[derive(Debug, PartialEq)]
struct Ledger {
    places: PerColour<Vec<Place>>,
    hands: PerColour<Cards>,
    deck: Cards,
    discard: Cards,
}

impl Ledger {
    fn of(rules: &RuleSet, game: &Game) -> Self {
        Self {
            places: PerColour::from_fn(|colour| game.table().pieces(colour).iter().map(|piece| piece.place).collect()),
            hands: PerColour::from_fn(|colour| game.hand(colour)),
            deck: game.deck(rules),
            discard: game.table().discard(),
        }
    }

    fn enter(&mut self, rules: &RuleSet, players: ColourSet, event: Event) {
        match event {
            Event::Moved { route, count } => self.shift(route.colour, route.from, route.to, count),
            Event::SentHome { colour, from, to, count } => self.shift(colour, from, to, count),
            Event::Dealt { colour, card } | Event::Drew { colour, card } => {
                self.hands[colour].add(take(&mut self.deck, card.unwrap()));
            }
            Event::Stole { colour, victim, card } => {
                let card = take(&mut self.hands[victim], card.unwrap());
                self.hands[colour].add(card);
            }
            Event::DrawCancelled { card, .. } => self.discard.add(take(&mut self.deck, card)),
            Event::CardAnnounced { colour, play } => self.discard(colour, [play.card]),
            Event::HandsPassed { .. } => {
                let hands = self.hands;
                players.iter().for_each(|colour| self.hands[players.after(colour)] = hands[colour]);
            }
            Event::Answered { colour, card } | Event::Discarded { colour, card } => self.discard(colour, [card]),
            Event::Traded { colour, trade } => self.discard(colour, trade.cards().to_vec()),
            Event::HandLost { colour, cards } => self.discard(colour, cards.iter()),
            Event::Finished { colour, .. } if rules.options().play_on && !rules.options().teams => {
                self.discard(colour, self.hands[colour].iter())
            }
            Event::Reshuffled => {
                assert!(self.deck.is_empty());
                self.deck = std::mem::take(&mut self.discard);
            }
            _ => {}
        }
    }

    fn shift(&mut self, colour: Colour, from: Place, to: Place, count: u8) {
        let places = &mut self.places[colour];
        let leaving = places.iter_mut().filter(|place| **place == from).take(count.into());
        assert_eq!(leaving.map(|place| *place = to).count(), usize::from(count.max(1)));
        places.sort_unstable();
    }

    fn discard(&mut self, colour: Colour, cards: impl IntoIterator<Item = Card>) {
        cards.into_iter().for_each(|card| self.discard.add(take(&mut self.hands[colour], card)));
    }
}

fn take(pile: &mut Cards, card: Card) -> Card {
    assert!(pile.contains(card), "{card:?} is not in {pile:?}");
    pile.remove(card);
    card
}
