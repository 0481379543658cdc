//! Who plays here: their profiles, and the lessons that they have done.

use bevy::{ecs::system::SystemParam, prelude::*};
use ludo_store::{Folder, LessonsLearned, Profile, Profiles, Statistics};

use super::GameFolder;
use crate::system::notices::Notice;

pub fn plugin(app: &mut App) {
    app.init_resource::<People>().init_resource::<CurrentStatistics>().init_resource::<LessonsDone>();
    app.add_systems(PreStartup, load);
}

/// Everybody's profile.
#[derive(Resource, Default, Deref)]
pub struct People(Profiles);

/// The statistics as they were after the last game or renaming, which hold the trophies and the champion.
#[derive(Resource, Default, Deref)]
pub struct CurrentStatistics(Statistics);

impl CurrentStatistics {
    /// A fault in the file is told where the statistics are shown or counted.
    pub(super) fn load(folder: &Folder) -> Self {
        Self(folder.statistics().0)
    }
}

/// Changes profiles. A change that cannot be stored is told, and holds until the game is closed.
#[derive(SystemParam)]
pub struct ProfileEditor<'w> {
    pub people: ResMut<'w, People>,
    pub statistics: ResMut<'w, CurrentStatistics>,
    home: Res<'w, GameFolder>,
    notices: MessageWriter<'w, Notice>,
}

impl ProfileEditor<'_> {
    /// Stores `profile`, which was called `old_name` until now.
    pub fn put(&mut self, old_name: &str, profile: &Profile) {
        self.change(|profiles| profiles.put(old_name, profile.clone()));
        if old_name != profile.name {
            if let Err(fault) = self.home.rename_in_statistics(old_name, &profile.name) {
                self.notices.write(Notice::Unwritable(fault));
            }
            *self.statistics = CurrentStatistics::load(&self.home);
        }
    }

    /// Notes that a first start has asked who is playing, so that it is not asked again.
    pub fn note_asked(&mut self) {
        self.change(|_| ());
    }

    pub fn remove(&mut self, name: &str) {
        self.change(|profiles| profiles.remove(name));
    }

    fn change(&mut self, change: impl Fn(&mut Profiles)) {
        match self.home.update_profiles(&change) {
            Ok(profiles) => self.people.0 = profiles,
            Err(fault) => {
                change(&mut self.people.0);
                self.notices.write(Notice::Unwritable(fault));
            }
        }
    }
}

#[derive(Resource, Default)]
pub struct LessonsDone(LessonsLearned);

impl LessonsDone {
    pub fn contains(&self, id: &str) -> bool {
        self.0.0.contains(id)
    }

    pub fn is_empty(&self) -> bool {
        self.0.0.is_empty()
    }

    pub fn add(&mut self, id: &str, folder: &Folder) -> Result<(), ludo_store::Fault> {
        self.0.0.insert(id.into());
        folder.lessons_file().update(|done| _ = done.0.insert(id.into()))
    }
}

fn load(
    home: Res<GameFolder>,
    mut people: ResMut<People>,
    mut statistics: ResMut<CurrentStatistics>,
    mut done: ResMut<LessonsDone>,
    mut notices: MessageWriter<Notice>,
) {
    let (profiles, profiles_fault) = home.profiles();
    let (lessons, lessons_fault) = home.lessons_file().load();
    people.0 = profiles;
    *statistics = CurrentStatistics::load(&home);
    done.0 = lessons;
    for fault in [profiles_fault, lessons_fault].into_iter().flatten() {
        notices.write(Notice::SetAside(fault));
    }
}

#[cfg(test)]
mod tests {
    use ludo_ai::Level;
    use ludo_look::art::Character;
    use ludo_rules::PerColour;
    use ludo_table::{Player, Seat, Seats};

    use super::*;

    #[test]
    fn a_seat_has_the_face_of_its_name_or_else_the_usual_one() {
        let mut people = People::default();
        for (name, face) in [("Ada", "Owl"), ("Bo", "A face of a later version")] {
            people.0.put(name, Profile { face: face.into(), ..Profile::named(name) });
        }
        let named = |name| Some(Seat::named(name));
        let computer = Some(Seat::new(Player::Computer(Level::Easy)));
        let seats = Seats(PerColour::from_iter([named(" Ada"), named("Bo"), named(""), computer]));
        let faces = [Character::Owl, Character::Cap, Character::Plaits, Character::Bear];
        assert_eq!(Vec::from_iter(seats.colours().iter().map(|colour| people.face(&seats, colour).character)), faces);
    }

    #[test]
    fn lessons_of_version_1_open_and_are_added_to() {
        let home = tempfile::tempdir().unwrap();
        let folder = Folder::new(home.path());
        std::fs::write(home.path().join("lessons.ron"), r#"(version: 1, data: ["bomb"])"#).unwrap();
        LessonsDone::default().add("hop", &folder).unwrap();
        assert_eq!(folder.lessons_file().load(), (LessonsLearned(["bomb".into(), "hop".into()].into()), None));
    }
}
