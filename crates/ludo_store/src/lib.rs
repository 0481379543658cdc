//! What Ludo keeps on disk. Both programs read and write their files through this crate.

mod folder;
mod seat;

pub use folder::Folder;
pub use seat::{Player, Seat, Seats};
