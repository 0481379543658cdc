//! The game's folder: settings, autosave, statistics and the player's rule files. A fault is told once,
//! and play goes on.

mod drafts;
mod games;
mod people;
mod rule_files;
mod settings;
mod watch;

use bevy::prelude::*;
pub use drafts::Drafts;
pub use games::{Keeping, Sealed};
use ludo_store::Folder;
pub use people::{LessonsDone, People, Register};
pub use rule_files::{DraftFolder, Extras, ExtrasFinder, FolderChanged, Library, NewerRules};
#[cfg(test)]
pub use settings::settings_file;

/// Added first, since every other plugin needs the settings.
pub struct Storage(pub Folder);

/// Where everything is stored.
#[derive(Resource, Deref)]
pub struct Home(pub Folder);

impl Plugin for Storage {
    fn build(&self, app: &mut App) {
        app.insert_resource(Home(self.0.clone())).add_plugins((
            settings::plugin,
            drafts::plugin,
            games::plugin,
            people::plugin,
            rule_files::plugin,
        ));
    }
}
