//! What Ludo keeps on disk. Both programs read and write their files through this crate.

mod folder;
mod record;
mod seat;

pub use folder::Folder;
pub use record::{Record, StartError, Undo, UndoMode, WhyNot};
pub use seat::{Player, Seat, Seats};
