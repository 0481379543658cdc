//! The formats of what Ludo stores. It has no disk, so a browser reads and writes the same files as a desktop.

mod fault;
pub mod file_name;
mod mod_file;
mod pack;
mod prize;
mod profiles;
pub mod ron_text;
pub mod save;
mod statistics;
pub mod text;
mod versioned;

pub use fault::{Fault, FileProblem};
pub use mod_file::{MAX_PICTURE_BYTES, MAX_RULE_FILE_BYTES, rule_file, unused_training};
pub use pack::Pack;
pub use prize::Prize;
pub use profiles::{LessonsLearned, Profile, Profiles};
pub use statistics::{Champion, Duel, PlayerStatistics, Rival, Statistics};
pub use versioned::VersionedFormat;
