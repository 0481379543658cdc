//! A table's guests, the protocol that they speak, and the one [`Driver`] of a `Host`. It has no socket, clock or file.
//!
//! This crate serves only our programs, and its API may change. `docs/network.md` describes the protocol.

mod guest_art;
mod lesson;
pub mod page;
mod party;
pub mod protocol;
mod reader;
mod secrets;

pub use guest_art::GuestArt;
pub use lesson::Lesson;
pub use party::{
    Company, Driver, GuestId, GuestList, GuestSeat, GuestSettings, OwnPage, SeatLogLine, SeatOrder, TableSnapshot,
    TableSummary, Venue,
};
pub use protocol::{Denial, Frame, Request, USUAL_PORT};
pub use reader::{ClientEvent, Disconnection, FrameReader, RemoteTable};
pub use secrets::{Code, Invite, OwnerKey, SeatCode, SeatLink, TableId, Token};
