//! The people who play here.

use std::collections::BTreeSet;

use ludo_ai::Creature;
use ludo_look::art::{Avatar, Character};
use ludo_rules::{Colour, PerColour};
use ludo_table::{Cosmetics, Help, Player, Seat, Seats};
use serde::{Deserialize, Serialize};

use crate::{Statistics, VersionedFormat};

/// The contents of `profiles.ron`.
///
/// A profile goes by its name, as the statistics do. So a seat with that name is that person, in any saved game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Profiles(Vec<Profile>);

/// Somebody who plays here.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    /// As it was typed, without the spaces around it.
    pub name: String,
    /// The name of a face. It is empty until one is chosen.
    #[serde(default)]
    pub face: String,
    /// Since version 2, as is all below.
    #[serde(default, skip_serializing_if = "Help::is_none")]
    pub help: Help,
    /// The hat and the die that they have chosen.
    #[serde(default, skip_serializing_if = "Cosmetics::is_plain")]
    pub cosmetics: Cosmetics,
    /// The rival whose board they bring to the table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<Creature>,
    /// Games that were saved before a renaming still have these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub former_names: Vec<String>,
}

impl Profile {
    /// Somebody with nothing but a name.
    pub fn named(name: &str) -> Self {
        Self { name: name.trim().into(), ..Self::default() }
    }

    /// Their face. One who has chosen none always gets the same.
    pub fn character(&self) -> Character {
        let by_name = self.name.bytes().map(usize::from).sum::<usize>() % Character::PEOPLE.len();
        ron::from_str(&self.face).unwrap_or(Character::PEOPLE[by_name])
    }

    /// The same person, with this face.
    #[must_use]
    pub fn with_face(self, face: Character) -> Self {
        Self { face: format!("{face:?}"), ..self }
    }

    /// `seat` with the name, the help and the cosmetics of `profile`, or with none if there is no profile.
    pub fn equip(mut seat: Seat, profile: Option<&Self>) -> Seat {
        let profile = profile.cloned().unwrap_or(Self { name: seat.name, ..Self::default() });
        seat.name = profile.name;
        seat.help = if seat.player == Player::Human { profile.help } else { Help::default() };
        seat.cosmetics = profile.cosmetics;
        seat
    }
}

impl Profiles {
    /// Their file.
    pub const FORMAT: VersionedFormat<Self> = VersionedFormat::new("profiles", 2);

    /// Everybody, in the order that they came.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Profile> {
        self.0.iter()
    }

    /// The profile with this name.
    pub fn get(&self, name: &str) -> Option<&Profile> {
        self.0.iter().find(|profile| profile.name == name.trim())
    }

    /// The profile that has this name, or had it until it was renamed.
    pub fn known_as(&self, name: &str) -> Option<&Profile> {
        self.get(name).or_else(|| self.0.iter().find(|profile| profile.former_names.iter().any(|it| it == name.trim())))
    }

    /// Stores `profile` in the place of the one that is called `old_name`, or else as a new one. An empty name is nobody.
    pub fn put(&mut self, old_name: &str, mut profile: Profile) {
        let old_name = old_name.trim();
        profile.name = profile.name.trim().into();
        if profile.name.is_empty() {
            return;
        }
        if old_name != profile.name {
            self.remove(&profile.name);
            profile.former_names.push(old_name.into());
        }
        let name = profile.name.clone();
        match self.0.iter_mut().find(|old| old.name == old_name) {
            Some(old) => *old = profile,
            None => self.0.push(profile),
        }
        // A name stands for one person only.
        self.0.iter_mut().for_each(|profile| profile.former_names.retain(|former| *former != name));
    }

    /// Forgets a profile. Its statistics stay.
    pub fn remove(&mut self, name: &str) {
        self.0.retain(|profile| profile.name != name.trim());
    }

    /// A profile for everybody who is in the `statistics`.
    pub fn of_statistics(statistics: &Statistics) -> Self {
        Self(statistics.players().map(|(name, _)| Profile::named(name)).collect())
    }

    /// Who is seen at a seat: its player's own face, or else the usual one for a person or a computer there.
    pub fn face(&self, seats: &Seats, colour: Colour) -> Avatar {
        let profile = seats.0[colour].as_ref().and_then(|seat| self.known_as(&seat.name));
        let character = profile.map_or_else(|| Character::usual(seats, colour), |it| self.face_of(&it.name).character);
        Avatar { character, hat: seats.cosmetics(colour).hat.or(profile.and_then(|profile| profile.cosmetics.hat)) }
    }

    /// The face of the person with this name, under their hat.
    pub fn face_of(&self, name: &str) -> Avatar {
        let profile = self.known_as(name).cloned().unwrap_or_else(|| Profile::named(name));
        Avatar { character: profile.character(), hat: profile.cosmetics.hat }
    }

    /// Each of `seats` as its profile [has it](Profile::equip).
    pub fn equipped(&self, seats: Seats) -> Seats {
        let equipped = |seat: Seat| {
            let profile = self.known_as(&seat.name);
            Profile::equip(seat, profile)
        };
        Seats(PerColour(seats.0.0.map(|seat| seat.map(equipped))))
    }

    /// The board of the first person at the table who brings one.
    pub fn board(&self, seats: &Seats) -> Option<Creature> {
        seats.0.0.iter().flatten().find_map(|seat| self.known_as(&seat.name)?.board)
    }
}

/// The ids of the lessons that have been played to their end.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct LessonsLearned(pub BTreeSet<String>);

impl LessonsLearned {
    /// Their file.
    pub const FORMAT: VersionedFormat<Self> = VersionedFormat::new("lessons", 1);
}
