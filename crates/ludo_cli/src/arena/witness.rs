//! What one seat has seen of the turn under way.

use ludo_rules::{Action, Card, Cards, Colour, ColourSet, Event, Game, Phase, RuleSet, View};

/// A turn, without the cards that the seat has not seen.
pub struct Witness {
    pub start: View,
    /// The turn's actions. None stands for a card that chance picked.
    pub actions: Vec<Option<Action>>,
    pub handlings: Vec<Handling>,
}

/// Something that was done with cards. A card is none where the seat did not see it.
#[derive(Clone, Copy)]
pub enum Handling {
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

impl Witness {
    /// What `seat` sees of `actions`, which are taken in a turn that begins at `game`.
    pub fn new(rules: &RuleSet, mut game: Game, actions: &[Action], seat: Colour) -> Self {
        let mut witness = Self { start: game.view(rules, seat), actions: Vec::new(), handlings: Vec::new() };
        for &action in actions {
            witness.actions.push(if let Action::Card(_) = action { None } else { Some(action) });
            if let (Action::Card(card), Phase::Draw) = (action, game.table().phase()) {
                let is_seen = game.table().turn() == seat || rules.is_face_up(card);
                witness.handlings.push(Handling::Draw(is_seen.then_some(card)));
            }
            let mut events = Vec::new();
            game.apply_offered(rules, action, &mut events);
            for event in &events {
                witness.note(rules, event.seen_by(rules, Some(seat)), &game);
            }
            if events.iter().any(|event| matches!(event, Event::HandsPassed { .. })) {
                // The seat looks at each card of its new hand.
                witness.move_seen(game.hand(seat).iter(), Holder::Hand(seat), Holder::Aside);
                witness.move_seen(game.hand(seat).iter(), Holder::Aside, Holder::Hand(seat));
            }
        }
        witness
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
            Event::Drew { colour, card } => self.handlings.push(Handling::Move { from: Aside, to: Hand(colour), card }),
            Event::Stole { colour, victim, card } => {
                self.handlings.push(Handling::Steal { victim, thief: colour, card });
            }
            Event::HandsPassed { .. } => self.handlings.push(Handling::PassHands(after.table().players())),
            Event::Reshuffled => self.handlings.push(Handling::Reshuffle(after.deck(rules))),
            _ => {}
        }
    }

    fn move_seen(&mut self, cards: impl IntoIterator<Item = Card>, from: Holder, to: Holder) {
        self.handlings.extend(cards.into_iter().map(|card| Handling::Move { from, to, card: Some(card) }));
    }
}
