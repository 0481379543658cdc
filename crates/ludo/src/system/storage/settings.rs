//! The settings' file. A running copy writes only what was changed in it, so that two copies can share the file.

use std::collections::BTreeSet;

use bevy::prelude::*;
use ludo_store::{Fault, Folder, VersionedFile};
use serde_json::Value;

use super::GameFolder;
use crate::{kit::settings::Settings, system::notices::Notice};

pub fn plugin(app: &mut App) {
    let (settings, fault) = settings_file(app.world().resource::<GameFolder>()).load();
    app.insert_resource(WrittenSettings(settings.clone())).insert_resource(settings);
    if let Some(fault) = fault {
        app.add_systems(Startup, move |mut notices: MessageWriter<Notice>| {
            notices.write(Notice::SetAside(fault.clone()));
        });
    }
    app.add_systems(Last, save.run_if(resource_changed::<Settings>));
}

/// This copy's settings as they were at its last write.
#[derive(Resource)]
struct WrittenSettings(Settings);

pub fn settings_file(folder: &Folder) -> VersionedFile<Settings> {
    VersionedFile::new(folder, "settings", 2)
}

fn save(
    settings: Res<Settings>,
    home: Res<GameFolder>,
    mut written: ResMut<WrittenSettings>,
    mut notices: MessageWriter<Notice>,
) {
    if written.0 == *settings {
        return;
    }
    match save_changes(&home, &written.0, &settings) {
        Ok(()) => written.0 = settings.clone(),
        Err(fault) => _ = notices.write(Notice::Unwritable(fault)),
    }
}

/// Makes in the file the changes that lead from `before` to `after`.
fn save_changes(folder: &Folder, before: &Settings, after: &Settings) -> Result<(), Fault> {
    settings_file(folder).update(|stored| {
        *stored = merged(stored, before, after).unwrap_or_else(|_| after.clone());
        // The two copies may have given one key to two seats.
        let keys: BTreeSet<_> = stored.buzzers.0.iter().map(|buzzer| &buzzer.key).collect();
        if keys.len() < stored.buzzers.0.len() {
            stored.buzzers = after.buzzers.clone();
        }
    })
}

/// It works on the settings as a tree of values, so that no setting, present or future, can be left out.
fn merged(stored: &Settings, before: &Settings, after: &Settings) -> serde_json::Result<Settings> {
    let [stored, before, after] = [stored, before, after].map(serde_json::to_value);
    let mut stored = stored?;
    carry_over(&mut stored, &before?, &after?);
    serde_json::from_value(stored)
}

/// Copies into `stored` each part that differs between `before` and `after`. It descends as far as the three have the
/// same shape.
fn carry_over(stored: &mut Value, before: &Value, after: &Value) {
    match (stored, before, after) {
        _ if before == after => {}
        (Value::Object(stored), Value::Object(before), Value::Object(after))
            if stored.keys().eq(before.keys()) && before.keys().eq(after.keys()) =>
        {
            stored.iter_mut().for_each(|(key, part)| carry_over(part, &before[key], &after[key]));
        }
        (Value::Array(stored), Value::Array(before), Value::Array(after))
            if stored.len() == before.len() && before.len() == after.len() =>
        {
            stored.iter_mut().enumerate().for_each(|(index, part)| carry_over(part, &before[index], &after[index]));
        }
        (stored, ..) => *stored = after.clone(),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use ludo_rules::Colour::{Blue, Green, Red};
    use tempfile::{TempDir, tempdir};

    use super::*;
    use crate::kit::settings::Ring;

    /// A running copy of the game, as far as its settings go.
    fn start(home: &TempDir) -> App {
        let mut app = App::new();
        app.add_message::<Notice>().insert_resource(GameFolder(Folder::new(home.path()))).add_plugins(plugin).update();
        app
    }

    fn change(copy: &mut App, change: impl Fn(&mut Settings)) {
        change(&mut copy.world_mut().resource_mut());
        copy.update();
    }

    fn stored(home: &TempDir) -> Settings {
        start(home).world().resource::<Settings>().clone()
    }

    #[test]
    fn two_copies_keep_each_others_changes_and_the_later_wins_where_they_meet() {
        let home = tempdir().unwrap();
        let mut copies = [start(&home), start(&home)];
        assert_eq!(home.path().read_dir().unwrap().count(), 0, "starting writes nothing");
        let changes: [fn(&mut Settings); 10] = [
            |settings| settings.volume = 10,
            |settings| settings.muted = true,
            |settings| settings.seats.0[Red].as_mut().unwrap().name = "Åse".into(),
            |settings| settings.seats.0[Green].as_mut().unwrap().name = "Işık".into(),
            |settings| settings.ring = Ring::UntilConfirmed,
            |settings| settings.ring = Ring::Seconds(5),
            |settings| settings.seats.0[Blue] = None,
            |settings| settings.volume = 20,
            |settings| settings.auto_roll = true,
            |settings| settings.muted = false,
        ];
        let mut expected = Settings::default();
        for (number, next) in changes.into_iter().enumerate() {
            change(&mut copies[number % 2], next);
            next(&mut expected);
            assert_eq!(stored(&home), expected, "after change {number}");
        }
    }

    #[test]
    fn two_seats_never_get_one_buzzer() {
        let home = tempdir().unwrap();
        for (mut copy, colour) in [(start(&home), Red), (start(&home), Green)] {
            change(&mut copy, |settings| settings.buzzers[colour].key = "KeyX".into());
        }
        assert_eq!(stored(&home).buzzers.0.map(|buzzer| buzzer.key), ["KeyQ", "KeyX", "KeyM", "KeyZ", "KeyV", "KeyT"]);
    }

    #[test]
    fn a_change_that_could_not_be_written_goes_with_the_next() {
        let home = tempdir().unwrap();
        let mut copy = start(&home);
        let lock = home.path().join(".lock");
        fs::create_dir(&lock).unwrap();
        change(&mut copy, |settings| settings.volume = 10);
        assert_eq!(stored(&home), Settings::default());
        fs::remove_dir(&lock).unwrap();
        change(&mut copy, |settings| settings.muted = true);
        assert_eq!(stored(&home), Settings { volume: 10, muted: true, ..Settings::default() });
    }
}
