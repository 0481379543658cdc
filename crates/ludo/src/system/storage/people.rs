//! Who plays here: their profiles, and the lessons that they have done.

use std::collections::BTreeSet;

use bevy::{ecs::system::SystemParam, prelude::*};
use ludo_ai::Creature;
use ludo_look::art::{Avatar, Character};
use ludo_rules::{Colour, PerColour};
use ludo_store::{Folder, Profile, Profiles, Statistics, VersionedFile};
use ludo_table::{Player, Seat, Seats};

use super::GameFolder;
use crate::system::notices::Notice;

pub fn plugin(app: &mut App) {
    app.init_resource::<People>().init_resource::<CurrentStatistics>().init_resource::<LessonsDone>();
    app.add_systems(PreStartup, load);
}

/// Everybody's profile.
#[derive(Resource, Default, Deref)]
pub struct People(Profiles);

impl People {
    /// Who is seen at a seat: its player's own face, or else the usual one for a person or a computer there.
    pub fn face(&self, seats: &Seats, colour: Colour) -> Avatar {
        let profile = seats.0[colour].as_ref().and_then(|seat| self.known_as(&seat.name));
        let character = profile.map_or_else(|| Character::usual(seats, colour), |it| self.face_of(&it.name).character);
        Avatar { character, hat: seats.cosmetics(colour).hat.or(profile.and_then(|profile| profile.cosmetics.hat)) }
    }

    /// The face of the person with this name. One who has chosen none always gets the same.
    pub fn face_of(&self, name: &str) -> Avatar {
        let by_name = name.trim().bytes().map(usize::from).sum::<usize>() % Character::PEOPLE.len();
        let profile = self.known_as(name);
        let chosen = profile.and_then(|profile| ron::from_str(&profile.face).ok());
        Avatar { character: chosen.unwrap_or(Character::PEOPLE[by_name]), hat: profile.and_then(|it| it.cosmetics.hat) }
    }

    /// Each of `seats` as its profile [has it](equip).
    pub fn equipped(&self, seats: Seats) -> Seats {
        let equipped = |seat: Seat| {
            let profile = self.known_as(&seat.name);
            equip(seat, profile)
        };
        Seats(PerColour(seats.0.0.map(|seat| seat.map(equipped))))
    }

    /// The board of the first person at the table who brings one.
    pub fn board(&self, seats: &Seats) -> Option<Creature> {
        seats.0.0.iter().flatten().find_map(|seat| self.known_as(&seat.name)?.board)
    }
}

/// `seat` with the name, the help and the cosmetics of `profile`, or with none if there is no profile.
pub fn equip(mut seat: Seat, profile: Option<&Profile>) -> Seat {
    let profile = profile.cloned().unwrap_or(Profile { name: seat.name, ..default() });
    seat.name = profile.name;
    seat.help = if seat.player == Player::Human { profile.help } else { default() };
    seat.cosmetics = profile.cosmetics;
    seat
}

/// The statistics as they were after the last game or renaming, which hold the trophies and the champion.
#[derive(Resource, Default, Deref)]
pub struct CurrentStatistics(Statistics);

impl CurrentStatistics {
    /// A fault in the file is told where the statistics are shown or counted.
    pub(super) fn load(folder: &Folder) -> Self {
        Self(Statistics::load(folder).0)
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
            if let Err(fault) = Statistics::rename(&self.home, old_name, &profile.name) {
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
    mut statistics: ResMut<CurrentStatistics>,
    mut done: ResMut<LessonsDone>,
    mut notices: MessageWriter<Notice>,
) {
    let (profiles, profiles_fault) = Profiles::load(&home);
    let (lessons, lessons_fault) = lessons_file(&home).load();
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
        assert_eq!(lessons_file(&folder).load(), (["bomb".into(), "hop".into()].into(), None));
    }
}
