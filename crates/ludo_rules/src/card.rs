//! Kinds of card, and heaps of them.

use std::fmt;

/// A kind of card in one rule set's deck. Cards sort as notation lists them.
///
/// [`RuleSet::card`](crate::RuleSet::card) tells what it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(pub(crate) u8);

impl Card {
    /// The most kinds that a deck can have.
    pub const MAX_KINDS: usize = 32;

    /// The card's place in its deck's order.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A hand, the deck or the discard pile: a count for each kind, so there is no order to hide.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cards([u8; Card::MAX_KINDS]);

impl Cards {
    /// How many copies of `card` there are.
    pub const fn count(&self, card: Card) -> u8 {
        self.0[card.index()]
    }

    /// Whether there is a copy of `card`.
    pub const fn contains(&self, card: Card) -> bool {
        self.count(card) > 0
    }

    /// How many cards there are in all.
    pub fn len(&self) -> usize {
        self.0.iter().map(|&count| usize::from(count)).sum()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Each kind that is here, once, in card order.
    pub fn kinds(self) -> impl Iterator<Item = Card> + Clone {
        (0..Card::MAX_KINDS as u8).map(Card).filter(move |&card| self.contains(card))
    }

    /// Every copy, in card order.
    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        self.kinds().flat_map(move |card| std::iter::repeat_n(card, self.count(card).into()))
    }

    /// Adds a copy of `card`.
    pub fn add(&mut self, card: Card) {
        self.0[card.index()] = self.count(card).saturating_add(1);
    }

    /// Takes a copy of `card` away, if there is one.
    pub fn remove(&mut self, card: Card) {
        self.0[card.index()] = self.count(card).saturating_sub(1);
    }

    /// These cards and `others`.
    #[must_use]
    pub fn plus(&self, others: &Self) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind].saturating_add(others.0[kind])))
    }

    /// These cards less `others`.
    #[must_use]
    pub fn minus(&self, others: &Self) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind].saturating_sub(others.0[kind])))
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut heap = Self::default();
        cards.into_iter().for_each(|card| heap.add(card));
        heap
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter().map(Card::index)).finish()
    }
}
