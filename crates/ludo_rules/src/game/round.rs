//! Rounds of answers: who is asked, in what order, and whether the card stands.

use serde::{Deserialize, Serialize};

use super::Table;
use crate::{Colour, Effect, Move, Play, Role};

/// A round of answers. It does not tell who is being asked, which is a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Round {
    /// What waits for the answers.
    pub subject: Subject,
    /// Who played the last card of the chain, threw, or draws.
    pub last: Colour,
    /// How many kings have been played on the subject.
    pub nopes: u8,
}

/// What waits for a round of answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Subject {
    /// A card.
    Card(Play),
    /// A throw with its move, or with a pass.
    Throw(Option<Move>),
    /// A throw whose move is yet to be chosen.
    Die,
    /// A draw.
    Draw,
}

impl Round {
    /// The round that opens when `colour` plays, throws or draws `subject`.
    pub const fn new(subject: Subject, colour: Colour) -> Self {
        Self { subject, last: colour, nopes: 0 }
    }

    /// The chain once `colour` has answered. After a king that is the next round, and after an ace only
    /// [`Round::stands`] is left to ask.
    #[must_use]
    pub const fn answered_by(self, colour: Colour) -> Self {
        Self { last: colour, nopes: self.nopes + 1, ..self }
    }

    /// Whether the subject takes effect if nobody else answers.
    pub const fn stands(self) -> bool {
        self.nopes.is_multiple_of(2)
    }

    /// Whether `colour`, if still playing, is asked in this round.
    #[inline]
    pub fn asks(self, colour: Colour) -> bool {
        self.subject == Subject::Draw || colour != self.last
    }

    /// Whether a card with `effect` is an answer in this round.
    pub const fn admits(self, effect: Effect) -> bool {
        matches!((effect.role(), self.subject), (Role::Ace, _) | (Role::King, Subject::Card(_)))
    }
}

impl Table {
    /// The players whom `round` asks, in the order in which it asks them.
    pub fn asking_order(&self, round: Round) -> impl Iterator<Item = Colour> + use<> {
        let table = *self;
        // The limit is for a `round` whose last colour does not play at this table: the asking would never come back to
        // it.
        std::iter::successors(Some(self.first_asked(round)), move |&asked| table.asked_after(round, asked))
            .take(self.players().len())
    }

    /// Who is asked first in `round`.
    #[inline]
    pub(crate) fn first_asked(&self, round: Round) -> Colour {
        if round.asks(round.last) { round.last } else { self.players().after(round.last) }
    }

    /// Who is asked once `asked` has passed, unless that ends the round.
    #[inline]
    pub(crate) fn asked_after(&self, round: Round, asked: Colour) -> Option<Colour> {
        Some(self.players().after(asked)).filter(|&next| next != round.last)
    }
}
