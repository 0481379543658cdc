//! What matters happens in the middle of the table: a card and its chain of Nopes, a countdown, and the news that
//! nobody may miss.

mod banners;
mod chain;
mod harm;
mod slam;

use bevy::prelude::*;
pub use chain::{FollowChain, Middle, Swept};

pub fn plugin(app: &mut App) {
    app.add_plugins((chain::plugin, slam::plugin, harm::plugin, banners::plugin));
}
