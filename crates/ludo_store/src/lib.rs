//! What Ludo keeps on disk. Both programs read and write their files through this crate.

mod conversion;
mod disk;
mod drafts;
mod fault;
mod folder;
mod profiles;
mod record;
mod ron_text;
mod rule_files;
mod save;
mod seat;
mod statistics;
mod text;
mod versioned;

pub use conversion::{Converted, convert_to_utf8};
pub use drafts::{Draft, Drafts};
pub use fault::{Fault, FileProblem};
pub use folder::Folder;
pub use profiles::{Profile, Profiles};
pub use record::{EngineCommands, Record, StartError, Step, Undo, UndoMode, WhyNot};
pub use rule_files::{
    Extras, LibraryError, RuleEntry, RuleLibrary, TrainedFile, find_rule_file, find_rule_files, load_rules,
    rule_file_stem,
};
pub use save::{Autosaver, Listing, SaveParts, SavedGame, Saves, Summary};
pub use seat::{Player, Seat, Seats};
pub use statistics::{Duel, PlayerStatistics, Rival, Statistics};
pub use versioned::VersionedFile;
