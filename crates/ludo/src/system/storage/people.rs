//! Who plays here: their profiles, and the lessons that they have done.

use std::collections::BTreeSet;

use bevy::{ecs::system::SystemParam, prelude::*};
use ludo_look::art::Character;
use ludo_rules::Colour;
use ludo_store::{Folder, Profiles, VersionedFile};
use ludo_table::Seats;

use super::GameFolder;
use crate::system::notices::Notice;

pub fn plugin(app: &mut App) {
    app.init_resource::<People>().init_resource::<LessonsDone>().add_systems(Startup, load);
}

/// Everybody's profile.
#[derive(Resource, Default, Deref)]
pub struct People(Profiles);

impl People {
    /// The face at a seat: its player's own, or else the usual one for a person or a computer there.
    pub fn face(&self, seats: &Seats, colour: Colour) -> Character {
        let profile = seats.0[colour].as_ref().and_then(|seat| self.get(&seat.name));
        profile.map_or_else(|| Character::usual(seats, colour), |profile| self.face_of(&profile.name))
    }

    /// The face of the person with this name. One who has chosen none always gets the same.
    pub fn face_of(&self, name: &str) -> Character {
        let by_name = name.trim().bytes().map(usize::from).sum::<usize>() % Character::PEOPLE.len();
        self.get(name).and_then(|profile| ron::from_str(&profile.face).ok()).unwrap_or(Character::PEOPLE[by_name])
    }
}

/// Changes profiles. A change that cannot be stored is told, and holds until the game is closed.
#[derive(SystemParam)]
pub struct ProfileEditor<'w> {
    pub people: ResMut<'w, People>,
    home: Res<'w, GameFolder>,
    notices: MessageWriter<'w, Notice>,
}

impl ProfileEditor<'_> {
    pub fn set(&mut self, name: &str, face: Character) {
        self.change(|profiles| profiles.set(name, &format!("{face:?}")));
    }

    pub fn remove(&mut self, name: &str) {
        self.change(|profiles| profiles.remove(name));
    }

    fn change(&mut self, change: impl Fn(&mut Profiles)) {
        match Profiles::update(&self.home, &change) {
            Ok(profiles) => self.people.0 = profiles,
            Err(fault) => {
                change(&mut self.people.0);
                self.notices.write(Notice::Unwritable(fault));
            }
        }
    }
}

/// The ids of the lessons that have been played to their end.
#[derive(Resource, Default, Deref)]
pub struct LessonsDone(BTreeSet<String>);

impl LessonsDone {
    pub fn add(&mut self, id: &str, folder: &Folder) -> Result<(), ludo_store::Fault> {
        self.0.insert(id.into());
        lessons_file(folder).update(|done| _ = done.insert(id.into()))
    }
}

fn lessons_file(folder: &Folder) -> VersionedFile<BTreeSet<String>> {
    VersionedFile::new(folder, "lessons", 1)
}

fn load(
    home: Res<GameFolder>,
    mut people: ResMut<People>,
    mut done: ResMut<LessonsDone>,
    mut notices: MessageWriter<Notice>,
) {
    let (profiles, profiles_fault) = Profiles::load(&home);
    let (lessons, lessons_fault) = lessons_file(&home).load();
    people.0 = profiles;
    done.0 = lessons;
    for fault in [profiles_fault, lessons_fault].into_iter().flatten() {
        notices.write(Notice::SetAside(fault));
    }
}

#[cfg(test)]
mod tests {
    use ludo_ai::Level;
    use ludo_rules::PerColour;
    use ludo_table::{Player, Seat};

    use super::*;

    #[test]
    fn a_seat_has_the_face_of_its_name_or_else_the_usual_one() {
        let mut people = People::default();
        people.0.set("Ada", "Owl");
        people.0.set("Bo", "A face of a later version");
        let named = |name: &str| {
            let mut seat = Seat::new(Player::Human);
            seat.name = name.into();
            Some(seat)
        };
        let computer = Some(Seat::new(Player::Computer(Level::Easy)));
        let seats = Seats(PerColour([named(" Ada"), named("Bo"), named(""), computer]));
        let faces = [Character::Owl, Character::Cap, Character::Plaits, Character::Bear];
        assert_eq!(Colour::ALL.map(|colour| people.face(&seats, colour)), faces);
    }

    #[test]
    fn lessons_of_version_1_open_and_are_added_to() {
        let home = tempfile::tempdir().unwrap();
        let folder = Folder::new(home.path());
        std::fs::write(home.path().join("lessons.ron"), r#"(version: 1, data: ["bomb"])"#).unwrap();
        LessonsDone::default().add("hop", &folder).unwrap();
        assert_eq!(lessons_file(&folder).load(), (["bomb".into(), "hop".into()].into(), None));
    }
}
