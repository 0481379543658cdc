//! Helpers for testing the rules and the built programs.

mod engine;
pub mod page;
mod program;
pub mod random;
mod scenario;
pub mod window;

pub use engine::Engine;
pub use program::program;
pub use scenario::Scenario;
