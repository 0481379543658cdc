//! One step of a composed card, a square or an event, and the table of what steps there are.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::Condition;
use crate::Face;

/// One thing that a composed card, a square or an event does.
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
    /// What must hold for it to be done.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub only_if: Option<Condition>,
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
    /// The player gets so many coins.
    Gain,
    /// A player loses so many coins, or all that they have.
    Lose,
    /// The player pays so many coins for the steps that follow, or else goes without them.
    Pay,
    /// The steps that follow are left under a piece as a [`Trap`](crate::Trap).
    Leave,
}

/// Whom a [`Step`] is done to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Whom {
    /// The player's chosen piece, or the one that a square or an event is about.
    Mine,
    /// The opponent's chosen piece, or the one that has captured.
    Theirs,
    /// The player's piece that has come furthest on the track.
    MyLeader,
    /// That of each opponent.
    TheirLeaders,
    /// That of every player.
    Leaders,
    /// Whoever [leads the race](Condition::Leading), or their leading piece.
    RaceLeader,
    /// Each of the player's pieces on the track.
    MyPieces,
    /// Each of the opponents'.
    TheirPieces,
    /// Each piece on the track.
    AllPieces,
    /// The player.
    Me,
    /// The chosen opponent, the owner of the chosen piece, or the other side of a capture.
    Opponent,
}

impl Whom {
    /// Whether it names all of a colour's pieces on the track.
    pub const fn is_group(self) -> bool {
        matches!(self, Self::MyPieces | Self::TheirPieces | Self::AllPieces)
    }
}

/// The number of a [`Step`]. One that the game gives is cut down to the most that the verb allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Amount {
    /// This one.
    Fixed(u8),
    /// The one that the player has chosen.
    Chosen,
    /// The face of the die that is thrown for the list of steps.
    Die,
    /// How many coins the player has.
    MyCoins,
    /// How many coins the opponent has.
    TheirCoins,
    /// How many of the player's pieces are [safe](Condition::Safe).
    MySafePieces,
}

impl Amount {
    /// Those that are written as a word.
    pub const NAMED: &[Self] = &[Self::Chosen, Self::Die, Self::MyCoins, Self::TheirCoins, Self::MySafePieces];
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
        Self::Gain,
        Self::Lose,
        Self::Pay,
        Self::Leave,
    ];

    /// Its row in the table of verbs.
    pub const fn spec(self) -> VerbSpec {
        use Whom::*;
        const PIECES: &[Whom] =
            &[Mine, Theirs, MyLeader, TheirLeaders, Leaders, RaceLeader, MyPieces, TheirPieces, AllPieces];
        let (whom, amounts, handles_cards): (&[Whom], _, _) = match self {
            Self::Forward | Self::Back => (PIECES, Some(1..=30), false),
            Self::SendHome => (PIECES, None, false),
            // A colour has only one shield.
            Self::Shield => (&[Mine, Theirs, MyLeader, TheirLeaders, Leaders, RaceLeader], Some(1..=5), false),
            Self::Stick => (PIECES, Some(1..=5), false),
            Self::LoseTurn => (&[Opponent, Me, RaceLeader], None, false),
            Self::Swap | Self::BringOut | Self::Jailbreak | Self::ThrowAgain => (&[], None, false),
            Self::Draw | Self::Discard => (&[], Some(1..=3), true),
            Self::Steal => (&[Opponent, RaceLeader], None, true),
            Self::PassHands => (&[], None, true),
            Self::Gain | Self::Pay => (&[], Some(1..=30), false),
            Self::Lose => (&[Opponent, Me, RaceLeader], Some(1..=30), false),
            Self::Leave => (&[Mine, MyLeader], None, false),
        };
        VerbSpec { whom, amounts, handles_cards }
    }

    /// Whether it is bad for whoever it is done to.
    pub const fn harms(self) -> bool {
        matches!(self, Self::Back | Self::SendHome | Self::Stick | Self::LoseTurn | Self::Steal | Self::Lose)
    }

    /// Whether its number may be `amount`.
    pub fn takes(self, amount: Amount) -> bool {
        self.spec().amounts.is_some_and(|range| match amount {
            Amount::Fixed(number) => range.contains(&number),
            Amount::Chosen => matches!(self, Self::Forward | Self::Back),
            // A price is known beforehand.
            _ => self != Self::Pay,
        })
    }
}

impl Step {
    /// The most steps that a card, a square or an event has, with those that it leaves.
    pub const MOST: usize = 6;

    /// The plainest step with `verb`.
    pub fn new(verb: Verb) -> Self {
        let VerbSpec { whom, amounts, .. } = verb.spec();
        let amount = amounts.map(|range| Amount::Fixed(*range.start()));
        Self { verb, whom: whom.first().copied(), amount, on: None, only_if: None }
    }

    /// Whether it counts, gives or takes coins.
    pub fn handles_coins(self) -> bool {
        matches!(self.verb, Verb::Gain | Verb::Lose | Verb::Pay)
            || matches!(self.only_if, Some(Condition::Has(_)))
            || matches!(self.amount, Some(Amount::MyCoins | Amount::TheirCoins))
    }

    /// Whether a die must be thrown for it.
    pub fn needs_die(self) -> bool {
        self.on.is_some() || self.amount == Some(Amount::Die)
    }

    /// Whether it is done to pieces, and not to a player.
    pub fn names_pieces(self) -> bool {
        self.verb.spec().whom.contains(&Whom::Mine)
    }

    /// Whether it has what its verb asks for, and nothing else.
    pub(crate) fn is_well_formed(self) -> bool {
        let VerbSpec { whom, amounts, .. } = self.verb.spec();
        let fits_amount = self.amount.map_or(amounts.is_none(), |amount| self.verb.takes(amount));
        let fits_whom = self.whom.map_or(whom.is_empty(), |one| whom.contains(&one));
        let fits_condition =
            self.only_if.is_none_or(|mut it| it.number_mut().is_none_or(|(number, range)| range.contains(number)));
        fits_whom && fits_amount && fits_condition && self.on.is_none_or(|(lowest, highest)| lowest <= highest)
    }

    /// Whether it is the same for all players, whoever does it.
    pub fn is_about_everybody(self) -> bool {
        self.verb == Verb::PassHands || matches!(self.whom, Some(Whom::Leaders | Whom::RaceLeader | Whom::AllPieces))
    }

    /// The `steps` that are done at once, up to any [`Verb::Leave`], and those that it leaves on a square.
    pub fn split_at_trap(steps: &[Self]) -> (&[Self], &[Self]) {
        steps.split_at(steps.iter().position(|step| step.verb == Verb::Leave).map_or(steps.len(), |index| index + 1))
    }

    /// As a rule file writes it, with `left` as the steps that it leaves.
    fn written(self, left: &[Self]) -> String {
        let amount = self.amount.map(|amount| match amount {
            Amount::Fixed(number) => number.to_string(),
            named => format!("{named:?}"),
        });
        let left = (self.verb == Verb::Leave).then(|| listed(left));
        let arguments: Vec<_> =
            self.whom.map(|whom| format!("{whom:?}")).into_iter().chain(amount).chain(left).collect();
        let mut text = format!("{:?}", self.verb);
        if !arguments.is_empty() {
            text = format!("{text}({})", arguments.join(", "));
        }
        if let Some((lowest, highest)) = self.on {
            text = format!("On({lowest}, {highest}, {text})");
        }
        if let Some(condition) = self.only_if {
            text = format!("If({condition}, {text})");
        }
        text
    }
}

/// As a rule file writes it: `Swap`, `Back(Theirs, 4)`, or `On(1, 3, SendHome(Mine))`.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written(&[]))
    }
}

/// `steps` as a rule file writes them.
pub(crate) fn listed(steps: &[Step]) -> String {
    let (at_once, left) = Step::split_at_trap(steps);
    format!("[{}]", at_once.iter().map(|step| step.written(left)).collect::<Vec<_>>().join(", "))
}
