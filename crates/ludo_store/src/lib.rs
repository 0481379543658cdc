//! What Ludo keeps on disk. Both programs read and write their files through this crate, in the formats of `ludo_files`.

mod conversion;
mod disk;
mod drafts;
mod folder;
pub mod pack;
mod people;
mod rule_files;
mod save;
pub mod tables;
mod text;
mod versioned;

pub use conversion::{Converted, convert_to_utf8};
pub use drafts::{Draft, Drafts};
pub use folder::Folder;
pub use ludo_files::{
    Champion, Duel, Fault, FileProblem, LessonsLearned, PlayerStatistics, Prize, Profile, Profiles, Rival, Statistics,
    file_name::PICTURE_ENDINGS, save::save_text,
};
pub use rule_files::{
    Extras, LibraryError, RuleEntry, RuleLibrary, TrainedFile, find_rule_file, find_rule_files, load_rules,
};
pub use save::{Autosaver, Listing, OccasionKind, SavedGame, Saves, Summary};
pub use versioned::VersionedFile;
