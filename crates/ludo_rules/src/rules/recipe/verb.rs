//! The table of what steps there are.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Amount, Trigger, Whom};
use crate::Table;

/// What a [`Step`](super::Step) does.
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
    /// The same, but only an opponent sets it off.
    Ambush,
    /// The same as an ambush, but it stays, and may have no steps.
    Claim,
    /// One of the player's pieces goes straight to the goal.
    Finish,
    /// The piece that has just been captured comes back, so many squares behind where it was.
    Revive,
    /// A player's next throw moves so many squares further.
    Boost,
    /// A player's next throw moves so many squares less.
    Slow,
    /// The throw that has just fallen shows this face.
    TurnDie,
    /// The player gives another so many coins, or all that they have.
    Give,
    /// The monster goes so many squares forward.
    Monster,
    /// It goes so many squares back.
    MonsterBack,
    /// The player is asked whether to do the steps that follow, up to the next branch: a [proposal](crate::Proposal).
    May,
    /// The steps that follow are done only if the branch before it has done nothing.
    Else,
    /// The steps that follow are skipped if this one is, by its condition or its die.
    Then,
    /// No further step is done.
    Stop,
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
        Self::Finish,
        Self::Revive,
        Self::Boost,
        Self::Slow,
        Self::TurnDie,
        Self::LoseTurn,
        Self::ThrowAgain,
        Self::Draw,
        Self::Discard,
        Self::Steal,
        Self::PassHands,
        Self::Gain,
        Self::Lose,
        Self::Give,
        Self::Pay,
        Self::Leave,
        Self::Ambush,
        Self::Claim,
        Self::Monster,
        Self::MonsterBack,
        Self::May,
        Self::Then,
        Self::Else,
        Self::Stop,
    ];

    /// Its row in the table of verbs.
    pub const fn spec(self) -> VerbSpec {
        use Whom::*;
        const PIECES: &[Whom] =
            &[Mine, Theirs, MyLeader, MyLast, TheirLeaders, Leaders, RaceLeader, MyPieces, TheirPieces, AllPieces];
        const VICTIMS: &[Whom] = &[Opponent, Me, RaceLeader, Opponents];
        const OTHERS: &[Whom] = &[Opponent, RaceLeader, Opponents];
        let (whom, amounts, handles_cards): (&[Whom], _, _) = match self {
            Self::Forward | Self::Back => (PIECES, Some(1..=30), false),
            Self::SendHome => (PIECES, None, false),
            // A colour has only one shield.
            Self::Shield => (&[Mine, Theirs, MyLeader, MyLast, TheirLeaders, Leaders, RaceLeader], Some(1..=5), false),
            Self::Stick => (PIECES, Some(1..=5), false),
            Self::LoseTurn => (VICTIMS, None, false),
            Self::Swap
            | Self::BringOut
            | Self::Jailbreak
            | Self::ThrowAgain
            | Self::May
            | Self::Then
            | Self::Else
            | Self::Stop => (&[], None, false),
            Self::Draw | Self::Discard => (&[], Some(1..=3), true),
            Self::Steal => (OTHERS, None, true),
            Self::PassHands => (&[], None, true),
            Self::Gain | Self::Pay | Self::Revive | Self::Monster | Self::MonsterBack => (&[], Some(1..=30), false),
            Self::Lose => (VICTIMS, Some(1..=30), false),
            Self::Give => (OTHERS, Some(1..=30), false),
            Self::Boost => (&[Me, Opponent, Opponents], Some(1..=Table::MOST_BOOST as u8), false),
            Self::Slow => (VICTIMS, Some(1..=Table::MOST_BOOST as u8), false),
            Self::TurnDie => (&[], Some(1..=6), false),
            Self::Leave | Self::Ambush | Self::Claim | Self::Finish => (&[Mine, MyLeader, MyLast], None, false),
        };
        VerbSpec { whom, amounts, handles_cards }
    }

    /// Whether it is bad for whoever it is done to.
    pub const fn harms(self) -> bool {
        matches!(
            self,
            Self::Back | Self::SendHome | Self::Stick | Self::LoseTurn | Self::Steal | Self::Lose | Self::Slow
        )
    }

    /// Whether the steps that follow it are left on a square.
    pub const fn leaves_steps(self) -> bool {
        matches!(self, Self::Leave | Self::Ambush | Self::Claim)
    }

    /// Whether the steps that follow it, up to the next such verb, are done or skipped together.
    pub const fn begins_branch(self) -> bool {
        matches!(self, Self::May | Self::Else)
    }

    /// Whether it does nothing itself, and only settles which other steps are done.
    pub const fn only_steers(self) -> bool {
        matches!(self, Self::May | Self::Then | Self::Else | Self::Stop)
    }

    /// Whether it needs the monster.
    pub const fn moves_monster(self) -> bool {
        matches!(self, Self::Monster | Self::MonsterBack)
    }

    /// The one event in which it has a meaning, if it has none elsewhere.
    pub const fn needs_event(self) -> Option<Trigger> {
        match self {
            Self::TurnDie => Some(Trigger::Roll),
            Self::Revive => Some(Trigger::Captured),
            _ => None,
        }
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
