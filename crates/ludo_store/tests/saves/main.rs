//! Records, saved games, statistics and versioned files.

mod autosave;
mod cups;
mod drafts;
mod faults;
mod folder;
mod frozen;
mod games;
mod history;
mod processes;
mod profiles;
mod statistics;
mod undo;
mod versioned;
