//! Computer players, seeded dice and simulation for Ludo.
//!
//! A computer player, a [`Level`], gets a seat's [`View`](ludo_rules::View), never the game, and a
//! [seed of its own](computer_seed). A [`Simulation`] plays whole games between computers with seeded
//! [`Dice`], and a [`Lab`] measures what a rule set does to them.

mod arena;
mod coach;
mod computer;
mod creature;
mod dice;
mod endgame;
mod estimate;
mod evaluation_cache;
mod evaluator;
mod habits;
mod hurry;
mod lab;
mod level;
mod lookahead;
mod loyalty;
mod luck;
mod net;
mod preferences;
mod rolls;
mod search;
mod shares;
mod side_race;
mod sides;
mod simulation;
mod train;
mod waiting;

pub use arena::{OutsidePlayers, PlayerScore, Standings};
pub use coach::{ChancePoint, Coach, Hint, Mistake, Reason, Review, TurningPoint, chances, hint};
pub use computer::Computer;
pub use creature::Creature;
pub use dice::{Dice, computer_seed};
pub use estimate::Estimate;
pub use hurry::HURRY_AFTER_TURNS;
pub use lab::{CardReport, Distribution, Histogram, Lab, Length, Report, Skill, Trials};
pub use level::{Level, UnknownLevel};
pub use net::{MissingNetwork, Network, Trained, TrainedFileError};
pub use simulation::{Simulation, TURN_CAP};
pub use train::{ModTraining, Training, Verdict};
