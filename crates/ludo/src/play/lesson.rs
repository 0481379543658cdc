//! The lesson that is being played.

use bevy::prelude::*;

/// The number of the lesson on the table.
#[derive(Resource, Default)]
pub struct CurrentLesson(pub Option<usize>);
