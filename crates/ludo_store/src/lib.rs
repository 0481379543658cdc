//! What Ludo keeps on disk. Both programs read and write their files through this crate.

mod folder;
mod record;
mod rule_files;
mod seat;
mod text;

pub use folder::Folder;
pub use record::{Record, StartError, Undo, UndoMode, WhyNot};
pub use rule_files::{LibraryError, RuleEntry, RuleLibrary, find_rule_file, load_rules};
pub use seat::{Player, Seat, Seats};
pub use text::{TextError, read_text};
