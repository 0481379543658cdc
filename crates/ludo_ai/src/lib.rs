//! Computer players and seeded dice for Ludo.
//!
//! A computer player gets a seat's [`View`](ludo_rules::View), never the game, and a seed that tells
//! nothing of the dice.

mod dice;
mod level;

pub use dice::{Dice, computer_seed};
pub use level::{Level, UnknownLevel};
