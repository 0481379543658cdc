//! The rules of Ludo, Extreme Ludo and their variants.
//!
//! A [`Game`] is a small `Copy` value that is played beside a validated [`RuleSet`]. It says who
//! decides and among which actions, applies one, and reports what happened as [`Event`]s. The crate
//! has no dice of its own: chance is one more decider, whose actions the caller picks.
//!
//! ```
//! use ludo_rules::{Action, Game, RuleSet};
//!
//! let rules = RuleSet::classic();
//! let mut game = Game::parse("red yard yard T3 T17 / yellow yard yard yard T8 / turn red", &rules)?;
//! for action in ["roll", "die 5", "move T3 T8"] {
//!     game.apply(&rules, Action::parse(action, &rules)?, &mut ())?;
//! }
//! assert_eq!(
//!     game.position().notation(&rules),
//!     "red yard yard T8 T17 / yellow yard yard yard yard / turn yellow",
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod board;
mod card;
mod cell;
mod colour;
mod die;
mod event;
mod game;
mod notation;
mod piece;
mod place;
mod position;
mod ranking;
mod refusal;
mod round_count;
mod route;
mod rules;
mod tally;
mod trap;
mod validation;
mod view;
mod wire;

pub use action::{Action, Actions, Direction, Move, Play, Target, Trade};
pub use board::{Board, BoardError, Measures};
pub use card::{Card, Cards};
pub use cell::Cell;
pub use colour::{Colour, ColourSet, PerColour};
pub use die::Face;
pub use event::{Bonus, Cause, Event, EventSink};
pub use game::{Chance, Decider, Game, Phase, Proposal, Round, Subject, Table, Throw};
pub use notation::NotationError;
pub use piece::{Piece, Pieces, Shield};
pub use place::{Place, Square};
pub use position::{Position, PositionError};
pub use ranking::Ranking;
pub use refusal::{IllegalAction, Obstacle, Unplayable};
pub use round_count::RoundCount;
pub use route::{Route, Way};
pub use rules::*;
pub use tally::{Counts, Tally};
pub use trap::{StepsSource, Trap, Traps};
pub use validation::Validate;
pub use view::View;
