//! What Ludo keeps on disk. Both programs read and write their files through this crate.

mod conversion;
mod disk;
mod drafts;
mod fault;
mod folder;
pub mod pack;
mod profiles;
mod ron_text;
mod rule_files;
mod save;
mod statistics;
pub mod tables;
mod text;
mod versioned;

pub use conversion::{Converted, convert_to_utf8};
pub use drafts::{Draft, Drafts};
pub use fault::{Fault, FileProblem};
pub use folder::Folder;
pub use profiles::{Profile, Profiles};
pub use rule_files::{
    Extras, LibraryError, RuleEntry, RuleLibrary, TrainedFile, find_rule_file, find_rule_files, load_rules,
    rule_file_stem,
};
pub use save::{Autosaver, Listing, OccasionKind, SavedGame, Saves, Summary, save_text};
pub use statistics::{Champion, Duel, PlayerStatistics, Rival, Statistics};
pub use versioned::VersionedFile;
