//! Who plays a seat at a table with guests, and how that changes.

use ludo_rules::Cards;
use serde::{Deserialize, Serialize};

use crate::Harm;

/// How a seat stands. It is always in exactly one of these states, and every screen says which.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeatState {
    /// Its owner is at the host's screen, or at a device that answers.
    Here,
    /// Its owner's device is silent, or not connected.
    Away,
    /// A computer plays it until its owner is back, or until somebody takes it.
    StandIn,
    /// It waits for somebody to take it.
    Free,
    /// It is a computer's own.
    Computer,
}

/// Something that happened to a seat, for the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeatChange {
    /// A new device took it.
    Taken,
    /// Its owner's device fell silent.
    WentAway,
    /// That device answers again.
    CameBack,
    /// A computer began to stand in.
    StandIn,
    /// Its owner took it back from the computer.
    TakenBack,
    /// It was freed for a new device.
    Freed,
    /// Its owner gave it up, and a computer has it for good.
    GivenUp,
    /// It moved to the host's own screen.
    MovedToHost,
}

/// What happened to a seat while a computer stood in, for the owner who has come back.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StandInReport {
    /// How many moves the computer made.
    pub moves: u32,
    /// How many of the seat's pieces reached the goal.
    pub goals: u32,
    /// How many of the others' pieces it hit.
    pub hits: u32,
    /// One of each kind of card that it played.
    pub played: Cards,
    /// One of each kind that it traded, discarded or lost.
    pub given_up: Cards,
    /// One of each kind that it drew or stole.
    pub gained: Cards,
    /// The latest things that others did to the seat, oldest first.
    pub harms: Vec<Harm>,
}
