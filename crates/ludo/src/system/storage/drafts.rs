//! The drafts of house rules, which are written whenever they change.

use bevy::prelude::*;

use super::GameFolder;
use crate::system::notices::Notice;

pub fn plugin(app: &mut App) {
    app.init_resource::<CurrentDrafts>().init_resource::<WrittenDrafts>().add_systems(Startup, load);
    app.add_systems(Last, save.run_if(resource_changed::<CurrentDrafts>));
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct CurrentDrafts(ludo_store::Drafts);

/// This copy's drafts as they were at its last write.
#[derive(Resource, Default)]
struct WrittenDrafts(ludo_store::Drafts);

fn load(
    home: Res<GameFolder>,
    mut drafts: ResMut<CurrentDrafts>,
    mut written: ResMut<WrittenDrafts>,
    mut notices: MessageWriter<Notice>,
) {
    let (stored, fault) = ludo_store::Drafts::load(&home);
    written.0 = stored.clone();
    drafts.0 = stored;
    notices.write_batch(fault.map(Notice::SetAside));
}

fn save(
    drafts: Res<CurrentDrafts>,
    home: Res<GameFolder>,
    mut written: ResMut<WrittenDrafts>,
    mut notices: MessageWriter<Notice>,
) {
    if written.0 == drafts.0 {
        return;
    }
    match drafts.store_changes(&written.0, &home) {
        Ok(()) => written.0 = drafts.0.clone(),
        Err(fault) => _ = notices.write(Notice::Unwritable(fault)),
    }
}
