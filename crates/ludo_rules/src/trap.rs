//! Steps that have been left on the track.

use serde::{Deserialize, Serialize};

use crate::{Card, Colour, Known, RuleSet, Square, Step, Validate, Verb};

/// Where a rule set has a list of steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum StepsSource {
    /// On a card.
    Card(Card),
    /// On a square.
    Square(Square),
    /// In the one of its [events](crate::Options::events) that has this index.
    Event(u8),
}

impl StepsSource {
    /// The whole list.
    pub fn steps(self, rules: &RuleSet) -> &[Step] {
        match self {
            Self::Card(card) => rules.card(card).steps(),
            Self::Square(square) => rules.steps_on(square),
            Self::Event(index) => &rules.options().events[usize::from(index)].steps,
        }
    }

    /// Whom its step at `index` can speak of.
    pub fn known(self, rules: &RuleSet, index: usize) -> Known {
        let at_first = match self {
            Self::Card(card) => {
                let card = rules.card(card);
                card.effect.known().with(card.recipe.as_ref().map(|recipe| recipe.choose).unwrap_or_default())
            }
            Self::Square(_) => Known::OWN_PIECE,
            Self::Event(index) => rules.options().events[usize::from(index)].trigger.known(),
        };
        at_first.at_step(self.steps(rules), index)
    }
}

impl Validate for StepsSource {
    fn is_valid(&self, rules: &RuleSet) -> bool {
        match *self {
            Self::Card(card) => card.is_valid(rules),
            Self::Square(_) => true,
            Self::Event(index) => usize::from(index) < rules.options().events.len(),
        }
    }
}

/// Steps that wait on a square for the next piece that a throw brings there. They need not be harmful.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Trap {
    /// Where it lies.
    pub square: Square,
    /// The list that [left](Verb::leaves_steps) it.
    pub source: StepsSource,
    /// The player whose side it spares, if it is an [ambush](Verb::Ambush) or a [claim](Verb::Claim).
    pub owner: Option<Colour>,
}

impl Trap {
    /// What it does.
    pub fn steps(self, rules: &RuleSet) -> &[Step] {
        Step::split_at_trap(self.source.steps(rules)).1
    }

    /// Whether it stays once it has been set off.
    pub fn is_claim(self, rules: &RuleSet) -> bool {
        self.verb(rules) == Some(Verb::Claim)
    }

    /// The verb that left it.
    pub fn verb(self, rules: &RuleSet) -> Option<Verb> {
        self.source.steps(rules).iter().map(|step| step.verb).find(|verb| verb.leaves_steps())
    }
}

impl Validate for Trap {
    fn is_valid(&self, rules: &RuleSet) -> bool {
        rules.board().has(self.square.into())
            && self.source.is_valid(rules)
            && self.verb(rules).is_some_and(|verb| self.owner.is_none() == (verb == Verb::Leave))
            && self.owner.is_none_or(|owner| rules.board().colours().contains(owner))
    }
}

/// The traps on a board, oldest first. A square has one at most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Traps([Option<Trap>; Self::MOST]);

impl Traps {
    /// How many a board can have.
    pub const MOST: usize = 8;

    /// Each of them, oldest first.
    pub fn iter(self) -> impl Iterator<Item = Trap> + Clone {
        self.0.into_iter().map_while(|trap| trap)
    }

    /// The one on `square`.
    pub fn on(self, square: Square) -> Option<Trap> {
        self.iter().find(|trap| trap.square == square)
    }

    /// Adds `trap`, in place of any on its square. If that makes too many, the oldest goes.
    pub fn add(&mut self, trap: Trap) {
        self.remove(trap.square);
        if self.iter().count() == Self::MOST {
            self.0.rotate_left(1);
            self.0[Self::MOST - 1] = None;
        }
        self.0[self.iter().count()] = Some(trap);
    }

    /// Takes away the one on `square`, if there is one.
    pub fn remove(&mut self, square: Square) {
        let mut others = self.iter().filter(|trap| trap.square != square);
        self.0 = std::array::from_fn(|_| others.next());
    }
}
