//! Kinds of card, and heaps of them.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A kind of card in one rule set's deck. Cards sort as notation lists them.
///
/// [`RuleSet::card`](crate::RuleSet::card) tells what it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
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
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Card>", into = "Vec<Card>")]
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
    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|&count| u16::from(count)).sum::<u16>().into()
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Each kind that is here, once, in card order.
    #[inline]
    pub fn kinds(self) -> impl Iterator<Item = Card> + Clone {
        let mut rest = self.kinds_as_bits();
        std::iter::from_fn(move || {
            let card = (rest != 0).then(|| Card(rest.trailing_zeros() as u8));
            rest &= rest.wrapping_sub(1);
            card
        })
    }

    /// A bit for each kind that is here. Eight counts are tested at once, as a branch for each is slow.
    #[inline]
    fn kinds_as_bits(&self) -> u32 {
        const LOW_BITS: u64 = u64::from_le_bytes([0x7f; 8]);
        /// Multiplying by this gathers the top bits of all bytes in the top byte.
        const GATHER: u64 = 0x0002_0408_1020_4081;
        self.0.as_chunks().0.iter().rfold(0, |bits, &counts| {
            let counts = u64::from_le_bytes(counts);
            let top_bits = (((counts & LOW_BITS) + LOW_BITS) | counts) & !LOW_BITS;
            bits << 8 | (top_bits.wrapping_mul(GATHER) >> 56) as u32
        })
    }

    /// Every copy, in card order.
    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        self.kinds().flat_map(move |card| std::iter::repeat_n(card, self.count(card).into()))
    }

    /// Adds a copy of `card`.
    #[inline]
    pub fn add(&mut self, card: Card) {
        self.0[card.index()] = self.count(card).saturating_add(1);
    }

    /// Takes a copy of `card` away, if there is one.
    #[inline]
    pub fn remove(&mut self, card: Card) {
        self.0[card.index()] = self.count(card).saturating_sub(1);
    }

    /// These cards and `others`.
    #[must_use]
    #[inline]
    pub fn plus(&self, others: &Self) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind].saturating_add(others.0[kind])))
    }

    /// These cards less `others`.
    #[must_use]
    #[inline]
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
