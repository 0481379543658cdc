//! Every point on which rule sets differ, but for the cards themselves.

use serde::{Deserialize, Serialize};

use crate::{Face, Square};

/// The options of a rule set. Each default is that of classic Ludo.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    /// What a colour's corner is.
    pub home: Home,
    /// How many pieces of each player begin on the start square.
    pub pieces_out_at_start: u8,
    /// How many pieces in the goal finish.
    pub pieces_to_finish: u8,
    /// Whether the others play on for places after the first winner.
    pub play_on: bool,

    /// The faces that bring a piece from home.
    pub entry_faces: Vec<Face>,
    /// How many tries a player has who begins the turn with no piece out.
    pub tries: u8,
    /// Whether a piece that enters captures everything on its start square, however protected.
    pub entry_captures_all: bool,

    /// Whether a 6 that brings a piece out earns its bonus.
    pub bonus_for_entering: bool,
    /// Whether a capture earns another roll.
    pub bonus_for_capture: bool,
    /// Whether a piece reaching the goal earns another roll.
    pub bonus_for_goal: bool,
    /// What the third 6 in a row does.
    pub third_six: ThirdSix,
    /// Whether a run of sixes carries over from turn to turn.
    pub sixes_carry_over: bool,

    /// Whether a roll too high for the goal bounces back, rather than being useless.
    pub bounce: bool,
    /// Whether a player may roll backward.
    pub backward_rolls: bool,
    /// Whether a piece may pass its gate and go round again.
    pub new_lap: bool,

    /// Whether a player's pieces may share a place, as a tower.
    pub sharing: bool,
    /// Whether a tower may move as one.
    pub towers_move: bool,
    /// What happens when another colour lands on a tower, or tries to.
    pub towers: Towers,

    /// Whether pieces on their own start square are safe, except from cards.
    pub own_start_safe: bool,
    /// Squares where colours share, and nobody is captured.
    pub safe_squares: Vec<Square>,
    /// Squares where a piece sends home whoever lands on it.
    pub globes: Vec<Square>,
    /// From where to where a move jumps on. A jump from a piece's own gate leads to the goal.
    pub jumps: Vec<(Square, Square)>,

    /// How many cards each player is dealt.
    pub deal: u8,
    /// The most cards that a hand holds.
    pub hand_limit: u8,
    /// How many cards are traded for one.
    pub trade_price: u8,
    /// Whether the others may ace a throw before its move is chosen, rather than after.
    pub ace_before_move: bool,
    /// Whether an *instead of a throw* card that is cancelled loses the throw.
    pub cancelled_card_loses_throw: bool,
}

/// What a colour's corner is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Home {
    /// One place for all pieces.
    Yard,
    /// Four bedrooms, a hall and a prison.
    Bedrooms,
}

/// What the third 6 in a row does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ThirdSix {
    /// It counts like any 6.
    Counts,
    /// It moves nothing, and ends the turn.
    EndsTurn,
    /// It ends the turn, and sends the player's pieces that are out or in the hall home.
    SendsHome,
}

/// What two or more pieces of one colour on a track square do to other colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Towers {
    /// Nothing: they are captured whole.
    Captured,
    /// They stay, and share the square.
    Safe,
    /// They send home whoever lands on them.
    Repel,
    /// No other colour may pass them or end on them.
    Block,
}

impl Options {
    /// These options as they are played: without sharing there are no towers to have rules for.
    pub(super) fn in_force(&self) -> Self {
        if self.sharing { self.clone() } else { Self { towers_move: false, towers: Towers::Captured, ..self.clone() } }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            home: Home::Yard,
            pieces_out_at_start: 0,
            pieces_to_finish: 4,
            play_on: true,
            entry_faces: vec![Face::SIX],
            tries: 1,
            entry_captures_all: false,
            bonus_for_entering: true,
            bonus_for_capture: false,
            bonus_for_goal: false,
            third_six: ThirdSix::EndsTurn,
            sixes_carry_over: false,
            bounce: false,
            backward_rolls: false,
            new_lap: false,
            sharing: false,
            towers_move: false,
            towers: Towers::Captured,
            own_start_safe: false,
            safe_squares: Vec::new(),
            globes: Vec::new(),
            jumps: Vec::new(),
            deal: 3,
            hand_limit: 5,
            trade_price: 2,
            ace_before_move: false,
            cancelled_card_loses_throw: false,
        }
    }
}
