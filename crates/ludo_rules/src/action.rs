//! What a player, or chance, can do.

use std::ops::Deref;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::{Card, Colour, Face, Place};

/// One decision of a player or of chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
// One machine word is copied faster than six bytes.
#[repr(align(8))]
pub enum Action {
    /// Throw the die.
    Roll(Direction),
    /// Chance: what the die shows.
    Die(Face),
    /// Chance: the card that is dealt, drawn or stolen.
    Card(Card),
    /// Move by the throw.
    Move(Move),
    /// No move is possible, or no answer is given.
    Pass,
    /// Play a card, on one's own turn or as an answer.
    Play(Play),
    /// Give up cards for one from the deck.
    Trade(Trade),
    /// Take one more throw for a 6.
    Again,
    /// Take a card for a 6.
    Draw,
    /// Choose where the next victim goes.
    Bed {
        /// The victim's colour.
        colour: Colour,
        /// An empty bedroom.
        bedroom: Place,
        /// Whether its whole tower goes there.
        all: bool,
    },
    /// Choose who gets the suction cup.
    Cup {
        /// The piece's colour.
        colour: Colour,
        /// Where it stands.
        place: Place,
    },
    /// End the turn.
    End,
    /// Move by one of two dice that show different numbers.
    MoveBy {
        /// The move.
        step: Move,
        /// The die that it uses.
        face: Face,
    },
    /// Give up a card, as a step asks.
    Discard(Card),
    /// Go on to a turn's events, or past the chance to play a card for one.
    GoOn,
    /// Takes a [proposal](crate::Proposal), with what it lets the player choose. [`Action::GoOn`] turns it down.
    Accept(Target),
}

impl Action {
    /// The move, if this is one, by whichever die.
    pub const fn as_move(self) -> Option<Move> {
        if let Self::Move(step) | Self::MoveBy { step, .. } = self { Some(step) } else { None }
    }
}

/// Which way a throw moves a piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    /// Towards the goal.
    #[default]
    Forward,
    /// Towards the start square.
    Backward,
}

/// A move of one piece, or of a tower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move {
    /// Where it begins.
    pub from: Place,
    /// Where it ends, after any bounce or jump.
    pub to: Place,
    /// Whether every piece there that is not stuck goes along.
    pub all: bool,
}

/// A card, and what it is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Play {
    /// The card.
    pub card: Card,
    /// Its aim.
    pub target: Target,
}

/// What a card is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Target {
    /// The card needs no aim.
    None,
    /// The player's own piece.
    Own {
        /// Where it stands.
        place: Place,
        /// Whether its whole tower goes along.
        all: bool,
    },
    /// An opponent's pieces on one place.
    Theirs(Colour, Place),
    /// An opponent.
    Player(Colour),
    /// The player's own piece on the first place, and an opponent's on the second.
    Both(Place, Colour, Place),
    /// The player's own piece, and a number.
    OwnAndNumber(Place, u8),
}

impl Target {
    /// Where the player's own piece stands, if one is aimed at.
    pub const fn own(self) -> Option<Place> {
        if let Self::Own { place, .. } | Self::Both(place, ..) | Self::OwnAndNumber(place, _) = self {
            Some(place)
        } else {
            None
        }
    }

    /// The opponent's piece, if one is aimed at.
    pub const fn theirs(self) -> Option<(Colour, Place)> {
        if let Self::Theirs(colour, place) | Self::Both(_, colour, place) = self { Some((colour, place)) } else { None }
    }

    /// The opponent who is aimed at, or whose piece is.
    pub const fn opponent(self) -> Option<Colour> {
        if let Self::Player(colour) | Self::Theirs(colour, _) | Self::Both(_, colour, _) = self {
            Some(colour)
        } else {
            None
        }
    }
}

/// The cards given up in a trade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Card>", into = "Vec<Card>")]
pub struct Trade {
    cards: [Card; Self::MAX_PRICE],
    len: u8,
}

impl Trade {
    /// The most cards that a trade can cost.
    pub const MAX_PRICE: usize = 4;

    /// A trade of these cards, given in any order, unless they are too many for any rule set.
    pub fn new(given: &[Card]) -> Option<Self> {
        let mut cards = [Card(0); Self::MAX_PRICE];
        let used = cards.get_mut(..given.len())?;
        used.copy_from_slice(given);
        used.sort_unstable();
        Some(Self { cards, len: given.len() as u8 })
    }

    /// The cards, in card order.
    pub fn cards(&self) -> &[Card] {
        &self.cards[..self.len.into()]
    }
}

/// Every choice at one decision, in a list that needs no heap. A plain choice comes first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Actions(ArrayVec<Action, MOST_ACTIONS>);

/// Two rolls, 126 ways to trade four cards of nine, and nine cards with twelve targets each. Composed cards that
/// could have more are refused.
pub(crate) const MOST_ACTIONS: usize = 2 + 126 + 9 * 12;

impl Actions {
    #[inline]
    pub(crate) fn push(&mut self, action: Action) {
        self.0.push(action);
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    /// The action, if there is no other.
    #[inline]
    pub fn only(&self) -> Option<Action> {
        if let [only] = self.0[..] { Some(only) } else { None }
    }
}

impl Deref for Actions {
    type Target = [Action];

    fn deref(&self) -> &[Action] {
        &self.0
    }
}

impl<'a> IntoIterator for &'a Actions {
    type Item = Action;
    type IntoIter = std::iter::Copied<std::slice::Iter<'a, Action>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter().copied()
    }
}
