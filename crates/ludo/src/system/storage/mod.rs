//! The game's folder: settings, autosave, statistics and the player's rule files. A fault is told once,
//! and play goes on.

mod games;
mod rule_files;
mod watch;

use bevy::prelude::*;
pub use games::Keeping;
use ludo_store::{Folder, VersionedFile};
pub use rule_files::{Library, NewerRules};

use crate::{kit::settings::Settings, system::notices::Notice};

/// Added first, since every other plugin needs the settings.
pub struct Storage(pub Folder);

/// Where everything is stored.
#[derive(Resource, Deref)]
pub struct Home(Folder);

pub fn settings_file(folder: &Folder) -> VersionedFile<Settings> {
    VersionedFile::new(folder, "settings", 1)
}

impl Plugin for Storage {
    fn build(&self, app: &mut App) {
        let (settings, mut fault) = settings_file(&self.0).load();
        app.insert_resource(settings).insert_resource(Home(self.0.clone()));
        app.add_systems(Startup, move |mut notices: MessageWriter<Notice>| {
            _ = notices.write_batch(fault.take().map(Notice::SetAside))
        });
        app.add_systems(Last, save_settings.run_if(resource_changed::<Settings>))
            .add_plugins((games::plugin, rule_files::plugin));
    }
}

fn save_settings(
    settings: Res<Settings>,
    home: Res<Home>,
    mut notices: MessageWriter<Notice>,
    mut stored: Local<Option<Settings>>,
) {
    if stored.replace(settings.clone()).is_some_and(|old| old != *settings) {
        notices.write_batch(settings_file(&home).save(&settings).err().map(Notice::Unwritable));
    }
}
