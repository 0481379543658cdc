//! The columns of the table of effects.

use std::ops::RangeInclusive;

use crate::Trigger;

/// All that is known of an [`Effect`](crate::Effect) without playing it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EffectSpec {
    /// The id of its standard card, by which its picture and its messages go.
    pub id: &'static str,
    /// The playing card that stands for it at a real table.
    pub rank: &'static str,
    /// When it is played.
    pub timing: Timing,
    /// What it is played at.
    pub target: TargetKind,
    /// What it is to the turn.
    pub role: Role,
    /// What it can be expected to gain if it is kept for a better moment, in squares that one piece moves.
    pub worth: f32,
}

/// The number that tunes an [`Effect`](crate::Effect).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// What it means.
    pub kind: ParameterKind,
    /// What it is now.
    pub value: u8,
    /// What it may be.
    pub range: RangeInclusive<u8>,
}

/// What the number on a card means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ParameterKind {
    /// How many times as far a piece moves.
    Factor,
    /// How many cells away it still acts.
    Reach,
    /// What the die shows.
    Face,
    /// For how many turns it lasts.
    Turns,
    /// How many copies lose the hand.
    Limit,
    /// How many squares a piece flies.
    Distance,
}

impl ParameterKind {
    /// Its name in rule files.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Factor => "factor",
            Self::Reach => "reach",
            Self::Face => "face",
            Self::Turns => "turns",
            Self::Limit => "limit",
            Self::Distance => "distance",
        }
    }
}

/// When a card is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Timing {
    /// Before a throw, as its one card.
    BeforeThrow,
    /// In place of a throw, as its one card.
    InsteadOfThrow,
    /// After the die, before the move.
    AfterDie,
    /// Before a throw, before a move, or before the turn's end.
    OwnTurn,
    /// When this has happened to its player, in anybody's turn.
    After(Trigger),
    /// As an answer.
    Answer,
    /// Never.
    Never,
}

/// The kind of [`Target`](crate::Target) that a card is played at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TargetKind {
    /// It needs none.
    Nothing,
    /// One of the player's pieces.
    OwnPiece,
    /// One of the player's pieces, or its whole tower where towers move.
    OwnPieceOrTower,
    /// An opponent's pieces on one place.
    TheirPieces,
    /// An opponent.
    Opponent,
}

/// What a card is to the turn in which it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// It gives one more throw.
    AddsThrow,
    /// It changes what the coming throw does.
    ShapesThrow,
    /// It changes the die that lies on the table.
    TurnsDie,
    /// It takes the place of a throw.
    ReplacesThrow,
    /// It does its work at once, and leaves the throws as they are.
    Strikes,
    /// It answers a card, and can be answered.
    King,
    /// It answers a card, a throw or a draw, and has the last word.
    Ace,
    /// It is held face up, and never played.
    Burden,
}
