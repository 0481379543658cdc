//! A turn as an outside program is told it: with made-up cards in place of those that its seat has not seen.
//!
//! The engine protocol has no word for an unknown card. So this finds cards with which the turn could have gone as the
//! seat saw it go, from a [`SeenTurn`] alone. A card stays blank until it is shown, or the turn has been followed to its end.

#[cfg(test)]
mod tests;

use ludo_rules::{Action, Card, Cards, Colour, Game, PerColour, RuleSet};

use super::seen_turn::{CardEvent, Holder, SeenTurn};

/// The commands that lead an engine to a game which the seat cannot tell from the real one.
///
/// It is never none for a turn that was played by the rules, since the real cards are among those that are tried.
pub fn retell(rules: &RuleSet, seen_turn: &SeenTurn) -> Option<Vec<String>> {
    let dealt = Guess::at_start(rules, seen_turn);
    let guess = dealt.clone().follow(rules, &seen_turn.card_events)?;
    let mut picks = guess.picks.iter();
    let cards = guess.filled_in()?;

    let mut position = seen_turn.start.any_game(rules).position();
    position.hands = PerColour::from_fn(|colour| dealt.held_by(Holder::Hand(colour)).map(|it| cards[it]).collect());
    let mut game = Game::from_position(rules, &position).ok()?;
    let mut commands = vec![format!("position {}", position.notation(rules))];
    for seen in &seen_turn.actions {
        let action = seen.or_else(|| picks.next().map(|&index| Action::Card(cards[index])))?;
        // The engine takes a single choice by itself.
        if game.actions(rules).len() > 1 {
            commands.push(format!("do {}", action.notation(rules)));
        }
        game.apply(rules, action, &mut ()).ok()?;
    }
    Some(commands)
}

/// One way in which the cards may have gone so far.
#[derive(Clone)]
struct Guess {
    slots: Vec<CardSlot>,
    /// The face-down cards that blank slots can yet be: those unseen at the start, and then those of each reshuffle.
    pools: Vec<Cards>,
    /// The slots that chance has picked, in order.
    picks: Vec<usize>,
}

/// One card that has been in a hand, or has been drawn.
#[derive(Clone, Copy, PartialEq)]
struct CardSlot {
    /// None while it is blank.
    card: Option<Card>,
    pool: usize,
    holder: Holder,
}

impl Guess {
    fn at_start(rules: &RuleSet, SeenTurn { start, .. }: &SeenTurn) -> Self {
        let mut slots = Vec::new();
        for colour in Colour::ALL {
            let cards = start.known_cards(colour).iter().map(Some).chain(std::iter::repeat(None));
            slots.extend(cards.take(start.hand_size(colour)).map(|card| CardSlot {
                card,
                pool: 0,
                holder: Holder::Hand(colour),
            }));
        }
        Self { slots, pools: vec![rules.face_down(&start.unseen(rules))], picks: Vec::new() }
    }

    /// The first guess that goes on from this one, and agrees with all of `card_events`.
    fn follow(mut self, rules: &RuleSet, card_events: &[CardEvent]) -> Option<Self> {
        let Some((&card_event, later)) = card_events.split_first() else { return Some(self) };
        match card_event {
            CardEvent::Draw(card) => self.draw(rules, card)?,
            CardEvent::Steal { victim, thief, card } => {
                let mut ways = self.moves(rules, Holder::Hand(victim), Holder::Hand(thief), card);
                return ways.find_map(|(index, mut guess)| {
                    guess.picks.push(index);
                    guess.follow(rules, later)
                });
            }
            CardEvent::Move { from, to, card } => {
                return self.moves(rules, from, to, card).find_map(|(_, guess)| guess.follow(rules, later));
            }
            CardEvent::PassHands(players) => {
                for slot in &mut self.slots {
                    if let Holder::Hand(colour) = slot.holder
                        && players.contains(colour)
                    {
                        slot.holder = Holder::Hand(players.after(colour));
                    }
                }
            }
            CardEvent::Reshuffle(cards) => self.pools.push(rules.face_down(&cards)),
        }
        self.follow(rules, later)
    }

    fn draw(&mut self, rules: &RuleSet, card: Option<Card>) -> Option<()> {
        let index = self.slots.len();
        self.slots.push(CardSlot { card: None, pool: self.pools.len() - 1, holder: Holder::Aside });
        self.picks.push(index);
        match card {
            Some(card) if rules.is_face_up(card) => self.slots[index].card = Some(card),
            Some(card) => self.show(index, card)?,
            None => {}
        }
        Some(())
    }

    /// Each slot of `from` that can be `card`, or else any face-down card, and the guess in which it goes to `to`.
    fn moves(
        &self,
        rules: &RuleSet,
        from: Holder,
        to: Holder,
        card: Option<Card>,
    ) -> impl Iterator<Item = (usize, Self)> {
        let is_first_of_its_like = |&index: &usize| !self.slots[..index].contains(&self.slots[index]);
        self.held_by(from).filter(is_first_of_its_like).filter_map(move |index| {
            let mut guess = self.clone();
            match card {
                Some(card) => guess.show(index, card)?,
                None if self.slots[index].card.is_some_and(|card| rules.is_face_up(card)) => return None,
                None => {}
            }
            guess.slots[index].holder = to;
            Some((index, guess))
        })
    }

    /// Makes the slot at `index` this `card`, if it can be.
    fn show(&mut self, index: usize, card: Card) -> Option<()> {
        let slot = &mut self.slots[index];
        if slot.card.is_none() && self.pools[slot.pool].contains(card) {
            self.pools[slot.pool].remove(card);
            slot.card = Some(card);
        }
        (slot.card == Some(card)).then_some(())
    }

    fn held_by(&self, holder: Holder) -> impl Iterator<Item = usize> {
        (0..self.slots.len()).filter(move |&index| self.slots[index].holder == holder)
    }

    /// The card of each slot. A blank one gets the first that is left in its pool.
    fn filled_in(&self) -> Option<Vec<Card>> {
        let mut pools: Vec<_> = self.pools.iter().map(|pool| pool.iter()).collect();
        self.slots.iter().map(|slot| slot.card.or_else(|| pools[slot.pool].next())).collect()
    }
}
