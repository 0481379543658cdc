//! Computer players, seeded dice and simulation for Ludo.
//!
//! A computer player, a [`Level`], gets a seat's [`View`](ludo_rules::View), never the game, and a
//! [seed of its own](computer_seed). A [`Simulation`] plays whole games between computers with seeded
//! [`Dice`], and a [`Lab`] measures what a rule set does to them.

mod arena;
mod coach;
mod creature;
mod dice;
mod ending;
mod estimate;
mod evaluator;
mod habits;
mod hurry;
mod lab;
mod leaning;
mod level;
mod loyalty;
mod memo;
mod mind;
mod net;
mod search;
mod shares;
mod sides;
mod sight;
mod simulation;
mod throws;
mod train;
mod waiting;

pub use arena::{Guests, Score, Standings};
pub use coach::{Hint, Mistake, Point, Reason, Review, TurningPoint, chances, hint};
pub use creature::Creature;
pub use dice::{Dice, computer_seed};
pub use estimate::Estimate;
pub use hurry::HURRY_AFTER_TURNS;
pub use lab::{CardReport, Histogram, Lab, Length, Report, Skill, Spread, Trials};
pub use level::{Level, UnknownLevel};
pub use mind::Mind;
pub use net::{Network, Trained, Unfit};
pub use simulation::{Simulation, TURN_CAP};
pub use train::{Practice, Training};
