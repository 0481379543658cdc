//! Play across devices. This crate serves only our two programs, and its API may change.
//!
//! ```text
//! sockets ─► Door ─► Runner ─► Driver ─► Host
//! sockets ◄─ frames ◄─ Storage ◄─┘
//! ```
//!
//! A door owns the sockets and guards them. A [`Driver`] runs a `Host` and its guests, with no socket, clock or file. A
//! task runs each driver, in a [`Server`] or for a [`WindowTable`], and lets no frame go before the [`Storage`] has
//! synced what it tells. The protocol is in `docs/network.md`.

mod addresses;
mod attire;
mod client;
mod door;
mod link;
mod page;
mod party;
mod protocol;
mod runner;
mod secrets;
mod server;
mod shared_driver;
mod storage;
mod window_table;

pub use addresses::{Address, addresses, reachable};
pub use attire::Attire;
pub use client::{Client, Ending, Heard, Reader, Snapshot};
pub use door::{Limits, ListenError, Listening};
pub use link::{Link, LinkError, USUAL_PORT};
pub use party::{Company, Driver, GuestId, GuestList, GuestSettings, SeatOrder, TableSnapshot, Venue};
pub use protocol::{Denial, Frame, Request};
pub use runner::Wake;
pub use secrets::{Code, Invite, SeatLink};
pub use server::{Offering, Server, ServerSettings};
pub use shared_driver::{DriverGuard, SharedDriver};
pub use storage::{AskedGame, Location, Program, Storage, StoredTable, TableEntry, TableLabel, Warn};
pub use window_table::{LeftTable, WindowListening, WindowTable};
