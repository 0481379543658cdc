//! One step of a composed card, a square or an event.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Condition, Verb, VerbSpec};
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

/// Whom a [`Step`] is done to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Whom {
    /// The player's chosen piece, or the one that a square or an event is about.
    Mine,
    /// The opponent's chosen piece, or the one that has captured or been overtaken.
    Theirs,
    /// The player's piece that has come furthest on the track.
    MyLeader,
    /// The player's piece on the track that has come least far.
    MyLast,
    /// The leading piece of each opponent.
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
    /// The chosen opponent, the owner of the chosen piece or of a trap, or the other side of an event.
    Opponent,
    /// Each opponent.
    Opponents,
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
    /// How many of them are at home.
    MyPiecesAtHome,
    /// How many squares the player has [claimed](Verb::Claim).
    MyClaims,
    /// The face of the turn's latest throw.
    Rolled,
}

impl Amount {
    /// Those that are written as a word.
    pub const NAMED: &[Self] = &[
        Self::Chosen,
        Self::Die,
        Self::Rolled,
        Self::MyCoins,
        Self::TheirCoins,
        Self::MySafePieces,
        Self::MyPiecesAtHome,
        Self::MyClaims,
    ];
}

impl Step {
    /// The most steps that a card, a square or an event has, with those that it leaves.
    pub const MOST: usize = 8;

    /// The plainest step with `verb`.
    pub fn new(verb: Verb) -> Self {
        let VerbSpec { whom, amounts, .. } = verb.spec();
        let amount = amounts.map(|range| Amount::Fixed(*range.start()));
        Self { verb, whom: whom.first().copied(), amount, on: None, only_if: None }
    }

    /// Whether it counts, gives or takes coins.
    pub fn handles_coins(self) -> bool {
        matches!(self.verb, Verb::Gain | Verb::Lose | Verb::Give | Verb::Pay)
            || matches!(self.only_if, Some(Condition::Has(_)))
            || matches!(self.amount, Some(Amount::MyCoins | Amount::TheirCoins))
    }

    /// Whether a die must be thrown for it.
    pub fn needs_die(self) -> bool {
        self.on.is_some() || self.amount == Some(Amount::Die)
    }

    /// Whether it has no meaning where a roll can be several moves.
    pub(crate) fn needs_one_move(self) -> bool {
        self.needs_die()
            || self.verb.leaves_steps()
            || matches!(self.verb, Verb::Boost | Verb::Slow)
            || self.verb.moves_monster()
            || self.amount == Some(Amount::Rolled)
            || matches!(self.only_if, Some(Condition::Rolled(_)))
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
        self.verb == Verb::PassHands
            || self.verb.moves_monster()
            || matches!(self.whom, Some(Whom::Leaders | Whom::RaceLeader | Whom::AllPieces))
    }

    /// The `steps` that are done at once, and those that the last of them [leaves](Verb::leaves_steps) on a square.
    pub fn split_at_trap(steps: &[Self]) -> (&[Self], &[Self]) {
        steps.split_at(steps.iter().position(|step| step.verb.leaves_steps()).map_or(steps.len(), |index| index + 1))
    }

    /// The first of `steps`, up to the next that [begins a branch](Verb::begins_branch) or is left on a square.
    pub fn before_branch(steps: &[Self]) -> &[Self] {
        Self::split_at_trap(steps).0.split(|step| step.verb.begins_branch()).next().unwrap_or_default()
    }

    /// As a rule file writes it, with `left` as the steps that it leaves.
    fn written(self, left: &[Self]) -> String {
        let amount = self.amount.map(|amount| match amount {
            Amount::Fixed(number) => number.to_string(),
            named => format!("{named:?}"),
        });
        let left = self.verb.leaves_steps().then(|| listed(left));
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
