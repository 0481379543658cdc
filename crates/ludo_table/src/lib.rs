//! A game's [`Record`], and the [`Host`] that runs it for any number of screens.
//! It serves only our two programs, and its API may change.
//!
//! A [`Host`] takes commands and the passing of time, and gives each [`Screen`] a [`Seen`]. It has no
//! clock, thread or file: whoever holds it says how much time has passed, throws the dice that it asks
//! for, and lets its computers think.
//!
//! ```
//! use std::{sync::Arc, time::Duration};
//!
//! use ludo_ai::Level;
//! use ludo_rules::{PerColour, RuleSet};
//! use ludo_table::{TableSettings, Host, Player, Record, Screen, Seat, Seats, Ticket, UndoMode};
//!
//! let seats = Seats(PerColour::from_iter([Level::Easy; 4].map(|level| Some(Seat::new(Player::Computer(level))))));
//! let record = Record::new(Arc::new(RuleSet::classic()), seats, 7, None, UndoMode::Off)?;
//! let mut host = Host::new(record, TableSettings::default(), Ticket::default());
//! while host.seen(Screen::Onlooker).result.is_none() {
//!     host.tick(host.next_wake().unwrap_or(Duration::ZERO));
//!     if let Some(pending_chance) = host.pending_chance() {
//!         host.chance(pending_chance.ticket, pending_chance.decide())?;
//!     }
//!     for thought in host.take_thoughts() {
//!         host.computer_chose(thought.ticket, thought.seat, thought.think())?;
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod briefing;
mod command;
mod cup;
mod help;
mod host;
mod news;
mod numbers;
mod occasion;
mod question;
mod record;
mod screen;
mod seat;
mod seat_state;
mod seen;
mod settings;
mod stakes;
mod timing;
mod wire;
mod work;

pub use briefing::{Briefing, is_memorable};
pub use command::{Claim, Command, Exposure, Order, Refusal, Ticket};
pub use cup::{Cup, CupGame, CupStanding};
pub use help::{Cosmetics, Help};
pub use host::Host;
pub use news::{LogEntry, News, Reaction, Remark, TimedEvent, UnfilteredNews};
pub use numbers::Number;
pub use occasion::Occasion;
pub use question::{AnswerLength, Asked, Countdown, Offer, Question, Topic, needs_card};
pub use record::{EngineCommands, NoUndo, Record, RecordNotes, StartError, TimelineStep, Turn, Undo, UndoMode};
pub use screen::{Screen, Secrecy};
pub use seat::{Player, Seat, Seats};
pub use seat_state::{SeatChange, SeatState, StandInReport};
pub use seen::{Activity, Hand, Harm, Look, Seen, Showing};
pub use settings::{Ring, Speed, Stops, TableSettings};
pub use timing::{TRAVEL_SHARE, usual_seconds};
pub use work::{PendingChance, Thought};
