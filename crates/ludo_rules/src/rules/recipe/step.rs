//! One step of a composed card or a square, and the table of what steps there are.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use crate::Face;

/// One thing that a composed card or a square does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// What is done.
    pub verb: Verb,
    /// To whom, if the verb [asks for that](VerbSpec::whom).
    pub whom: Option<Whom>,
    /// How much, if the verb [asks for that](VerbSpec::amounts).
    pub amount: Option<Amount>,
    /// The lowest and the highest face on which it is done, if it hangs on the die.
    pub on: Option<(Face, Face)>,
}

/// What a [`Step`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Verb {
    /// A piece goes so many squares forward.
    Forward,
    /// A piece goes so many squares back.
    Back,
    /// The two chosen pieces change places.
    Swap,
    /// A piece goes home.
    SendHome,
    /// Nothing sends a piece home for so many turns.
    Shield,
    /// A piece is stuck for so many turns.
    Stick,
    /// One of the player's pieces at home goes to the start square.
    BringOut,
    /// The player's pieces in prison go to the start square.
    Jailbreak,
    /// A player's next turn is skipped.
    LoseTurn,
    /// One more throw this turn.
    ThrowAgain,
    /// The player draws so many cards.
    Draw,
    /// The player discards so many cards.
    Discard,
    /// The player takes a random card from an opponent.
    Steal,
    /// Every hand goes to the next player.
    PassHands,
}

/// Whom a [`Step`] is done to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Whom {
    /// The player's chosen piece, or the one that has landed on the square.
    Mine,
    /// The opponent's chosen piece.
    Theirs,
    /// The player's piece that has come furthest on the track.
    MyLeader,
    /// That of each opponent.
    TheirLeaders,
    /// That of every player.
    Leaders,
    /// The player.
    Me,
    /// The chosen opponent, or the owner of the chosen piece.
    Opponent,
}

/// The number of a [`Step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Amount {
    /// This one.
    Fixed(u8),
    /// The one that the player has chosen.
    Chosen,
}

/// What a [`Verb`] asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VerbSpec {
    /// Whom it can be done to. It names nobody if this is empty.
    pub whom: &'static [Whom],
    /// What its number may be, if it has one.
    pub amounts: Option<RangeInclusive<u8>>,
    /// Whether it needs a deck.
    pub handles_cards: bool,
}

impl Verb {
    /// In the order in which they are offered.
    pub const ALL: &[Self] = &[
        Self::Forward,
        Self::Back,
        Self::Swap,
        Self::SendHome,
        Self::Shield,
        Self::Stick,
        Self::BringOut,
        Self::Jailbreak,
        Self::LoseTurn,
        Self::ThrowAgain,
        Self::Draw,
        Self::Discard,
        Self::Steal,
        Self::PassHands,
    ];

    /// Its row in the table of verbs.
    pub const fn spec(self) -> VerbSpec {
        use Whom::*;
        const PIECES: &[Whom] = &[Mine, Theirs, MyLeader, TheirLeaders, Leaders];
        let (whom, amounts, handles_cards): (&[Whom], _, _) = match self {
            Self::Forward | Self::Back => (PIECES, Some(1..=30), false),
            Self::SendHome => (PIECES, None, false),
            Self::Shield => (&[Mine, MyLeader], Some(1..=5), false),
            Self::Stick => (PIECES, Some(1..=5), false),
            Self::LoseTurn => (&[Opponent, Me], None, false),
            Self::Swap | Self::BringOut | Self::Jailbreak | Self::ThrowAgain => (&[], None, false),
            Self::Draw | Self::Discard => (&[], Some(1..=3), true),
            Self::Steal => (&[Opponent], None, true),
            Self::PassHands => (&[], None, true),
        };
        VerbSpec { whom, amounts, handles_cards }
    }

    /// Whether its number may be [`Amount::Chosen`].
    pub const fn lets_choose(self) -> bool {
        matches!(self, Self::Forward | Self::Back)
    }
}

impl Step {
    /// The most steps that a card or a square has.
    pub const MOST: usize = 6;

    /// The plainest step with `verb`.
    pub fn new(verb: Verb) -> Self {
        let VerbSpec { whom, amounts, .. } = verb.spec();
        Self { verb, whom: whom.first().copied(), amount: amounts.map(|range| Amount::Fixed(*range.start())), on: None }
    }

    /// Whether it has what its verb asks for, and nothing else.
    pub(crate) fn is_well_formed(self) -> bool {
        let VerbSpec { whom, amounts, .. } = self.verb.spec();
        let fits_amount = match (self.amount, amounts) {
            (Some(Amount::Fixed(number)), Some(range)) => range.contains(&number),
            (Some(Amount::Chosen), _) => self.verb.lets_choose(),
            (amount, range) => amount.is_none() && range.is_none(),
        };
        let fits_whom = self.whom.map_or(whom.is_empty(), |one| whom.contains(&one));
        fits_whom && fits_amount && self.on.is_none_or(|(lowest, highest)| lowest <= highest)
    }

    /// The chance that it is done.
    pub fn odds(self) -> f32 {
        self.on.map_or(1.0, |(lowest, highest)| f32::from((highest.pips() + 1).saturating_sub(lowest.pips())) / 6.0)
    }

    /// Roughly what it gains, in squares that one piece moves, if it is aimed well.
    pub fn worth(self) -> f32 {
        let number = if let Some(Amount::Fixed(number)) = self.amount { f32::from(number) } else { 3.0 };
        // What is good for a piece is bad if it is an opponent's, and matters little if it is done to all.
        let side = match self.whom {
            Some(Whom::Theirs | Whom::Opponent) => -0.6,
            Some(Whom::TheirLeaders) => -1.0,
            Some(Whom::Leaders) => 0.0,
            _ => 1.0,
        };
        let gain = match self.verb {
            Verb::Forward => number,
            Verb::Back => -number,
            Verb::SendHome if side > 0.0 => -12.0,
            Verb::SendHome => -30.0,
            Verb::Swap => 22.0,
            Verb::BringOut => 10.0,
            Verb::Shield => 1.5 * number,
            Verb::Stick => -number,
            Verb::LoseTurn => -5.0,
            Verb::Steal => -11.0,
            Verb::ThrowAgain => 6.0,
            Verb::Draw => 5.0 * number,
            Verb::Discard => -3.0 * number,
            Verb::Jailbreak | Verb::PassHands => 3.0,
        };
        self.odds() * side * gain
    }
}

/// As a rule file writes it: `Swap`, `Back(Theirs, 4)`, or `On(1, 3, SendHome(Mine))`.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((lowest, highest)) = self.on {
            return write!(f, "On({lowest}, {highest}, {})", Self { on: None, ..*self });
        }
        let amount = self.amount.map(|amount| match amount {
            Amount::Fixed(number) => number.to_string(),
            Amount::Chosen => "Chosen".into(),
        });
        let arguments: Vec<_> = self.whom.map(|whom| format!("{whom:?}")).into_iter().chain(amount).collect();
        if arguments.is_empty() {
            write!(f, "{:?}", self.verb)
        } else {
            write!(f, "{:?}({})", self.verb, arguments.join(", "))
        }
    }
}

/// `steps` as a rule file writes them.
pub(crate) fn listed(steps: &[Step]) -> String {
    format!("[{}]", steps.iter().map(Step::to_string).collect::<Vec<_>>().join(", "))
}
