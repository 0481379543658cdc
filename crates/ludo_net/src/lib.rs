//! Play across devices. This crate serves only our two programs, and its API may change.
//!
//! ```text
//! sockets ─► Door ─► Arrival ─► Hosting ─► Party ─► commands ─► Host
//! sockets ◄─ Outbox ◄─ frames ◄─ Hosting ◄─ journal ◄─ Seen ◄───┘
//! ```
//!
//! A [`Door`] owns the sockets and guards them. A [`Hosting`] stands beside a `Host` that somebody else
//! owns: a task of the [`Server`], or the window's referee. The protocol is in `docs/network.md`.

mod addresses;
mod attire;
mod client;
mod door;
mod hosting;
mod link;
mod page;
mod party;
mod protocol;
mod secrets;
mod server;
mod shelf;

pub use addresses::{Address, addresses, reachable};
pub use attire::Attire;
pub use client::{Client, Ending, Heard, Reader, Snapshot};
pub use door::{Directory, Door, DoorError, Limits, Listening, Wake};
pub use hosting::Hosting;
pub use link::{Link, LinkError, USUAL_PORT};
pub use party::{Company, GuestId, Presence};
pub use protocol::Denial;
pub use secrets::{Code, Invite};
pub use server::{Offering, Server, Terms};
pub use shelf::{Shelf, ShelfError, Stored};
