//! The coach: a hint on request, the live chances to win, and the review of a game. All three think on
//! the task pool.

mod chances;
mod hint;
mod report;
mod report_card;
mod review;
mod turning_point;

use bevy::prelude::*;
pub use chances::Chances;
pub use hint::{Advice, HintWanted};
pub use review::Reviewed;

pub fn plugin(app: &mut App) {
    app.add_plugins((chances::plugin, hint::plugin, review::plugin, report::plugin));
}
