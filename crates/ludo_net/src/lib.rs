//! Play across devices. This crate serves only our two programs, and its API may change.
//!
//! ```text
//! sockets ─► Door ─► Runner ─► Driver ─► Host
//! sockets ◄─ frames ◄─ TableStorage ◄─┘
//! ```
//!
//! A door owns the sockets and guards them. A `Driver` runs a `Host` and its guests, with no socket, clock or file. A
//! task runs each driver, in a [`Server`] or for a [`WindowTable`], and lets no frame go before the storage has
//! synced what it tells. The protocol is in `docs/network.md`.

mod addresses;
mod client;
mod door;
mod link;
mod runner;
mod server;
mod shared_driver;
mod window_table;

pub use addresses::{Address, addresses, reachable};
pub use client::Client;
pub use door::{Limits, ListenError, Listening};
pub use link::{Link, LinkError};
pub use runner::Wake;
pub use server::{Offering, Server, ServerSettings};
pub use shared_driver::{DriverGuard, SharedDriver};
pub use window_table::{LeftTable, WindowListening, WindowTable};
