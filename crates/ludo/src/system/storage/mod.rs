//! The game's folder: settings, autosave, statistics and the player's rule files. A fault is told once,
//! and play goes on.

mod drafts;
mod games;
mod people;
mod rule_files;
mod settings;
mod watch;

use bevy::prelude::*;
pub use drafts::CurrentDrafts;
pub use games::{SaveRequest, SealedRecord};
use ludo_store::Folder;
pub use people::{CurrentStatistics, LessonsDone, People, ProfileEditor};
pub use rule_files::{CurrentExtras, DraftFolder, ExtrasFinder, FolderChanged, Library, NewerRules};
#[cfg(test)]
pub use settings::settings_file;

/// Added first, since every other plugin needs the settings.
pub struct StoragePlugin(pub Folder);

/// Where everything is stored.
#[derive(Resource, Deref)]
pub struct GameFolder(pub Folder);

impl Plugin for StoragePlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(GameFolder(self.0.clone())).add_plugins((
            settings::plugin,
            drafts::plugin,
            games::plugin,
            people::plugin,
            rule_files::plugin,
        ));
    }
}
