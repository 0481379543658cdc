//! What one seat has seen of the turn under way.

use ludo_rules::{Action, Card, Cards, Colour, ColourSet, Event, Game, Phase, RuleSet, View};

/// A turn, without the cards that the seat has not seen.
pub struct SeenTurn {
    pub start: View,
    /// The turn's actions. None stands for a card that chance picked.
    pub actions: Vec<Option<Action>>,
    pub card_events: Vec<CardEvent>,
}

/// Something that was done with cards. A card is none where the seat did not see it.
#[derive(Clone, Copy)]
pub enum CardEvent {
    /// Chance takes a card from the deck, and lays it aside.
    Draw(Option<Card>),
    /// Chance takes a card from one hand to another.
    Steal {
        victim: Colour,
        thief: Colour,
        card: Option<Card>,
    },
    Move {
        from: Holder,
        to: Holder,
        card: Option<Card>,
    },
    /// The hand of each of these players goes to the next.
    PassHands(ColourSet),
    /// These cards of the discard pile become the deck.
    Reshuffle(Cards),
}

/// Where a card is that has left the deck.
#[derive(Clone, Copy, PartialEq)]
pub enum Holder {
    Hand(Colour),
    Aside,
    DiscardPile,
}

impl SeenTurn {
    /// What `seat` sees of `actions`, which are taken in a turn that begins at `game`.
    pub fn new(rules: &RuleSet, mut game: Game, actions: &[Action], seat: Colour) -> Self {
        let mut seen_turn = Self { start: game.view(rules, seat), actions: Vec::new(), card_events: Vec::new() };
        for &action in actions {
            seen_turn.actions.push(if let Action::Card(_) = action { None } else { Some(action) });
            if let (Action::Card(card), Phase::Draw) = (action, game.table().phase()) {
                let is_seen = game.table().turn() == seat || rules.is_face_up(card);
                seen_turn.card_events.push(CardEvent::Draw(is_seen.then_some(card)));
            }
            let mut events = Vec::new();
            game.apply_offered(rules, action, &mut events);
            for event in &events {
                seen_turn.note(rules, event.seen_by(rules, Some(seat)), &game);
            }
            if events.iter().any(|event| matches!(event, Event::HandsPassed { .. })) {
                // The seat looks at each card of its new hand.
                seen_turn.move_seen(game.hand(seat).iter(), Holder::Hand(seat), Holder::Aside);
                seen_turn.move_seen(game.hand(seat).iter(), Holder::Aside, Holder::Hand(seat));
            }
        }
        seen_turn
    }

    /// `after` is the game once the action that caused `event` is done.
    fn note(&mut self, rules: &RuleSet, event: Event, after: &Game) {
        use Holder::*;
        match event {
            Event::CardAnnounced { colour, play } => self.move_seen([play.card], Hand(colour), DiscardPile),
            Event::Answered { colour, card } | Event::Discarded { colour, card } => {
                self.move_seen([card], Hand(colour), DiscardPile);
            }
            Event::Traded { colour, trade } => self.move_seen(trade.cards().iter().copied(), Hand(colour), DiscardPile),
            Event::HandLost { colour, cards } => self.move_seen(cards.iter(), Hand(colour), DiscardPile),
            Event::DrawCancelled { card, .. } => self.move_seen([card], Aside, DiscardPile),
            Event::Drew { colour, card } => {
                self.card_events.push(CardEvent::Move { from: Aside, to: Hand(colour), card })
            }
            Event::Stole { colour, victim, card } => {
                self.card_events.push(CardEvent::Steal { victim, thief: colour, card });
            }
            Event::HandsPassed { .. } => self.card_events.push(CardEvent::PassHands(after.table().players())),
            Event::Reshuffled => self.card_events.push(CardEvent::Reshuffle(after.deck(rules))),
            _ => {}
        }
    }

    fn move_seen(&mut self, cards: impl IntoIterator<Item = Card>, from: Holder, to: Holder) {
        self.card_events.extend(cards.into_iter().map(|card| CardEvent::Move { from, to, card: Some(card) }));
    }
}
