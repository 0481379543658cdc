//! The people who play here.

use serde::{Deserialize, Serialize};

use crate::{Fault, Folder, Statistics, VersionedFile};

/// The contents of `profiles.ron`.
///
/// A profile goes by its name, as the statistics do. So a seat with that name is that person, in any saved game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Profiles(Vec<Profile>);

/// Somebody who plays here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    /// As it was typed, without the spaces around it.
    pub name: String,
    /// The name of a face. It is empty until one is chosen.
    #[serde(default)]
    pub face: String,
}

impl Profiles {
    /// The profiles in `folder`, and what is wrong with their file, if anything is.
    ///
    /// Until there is a file, everybody in the statistics has a profile.
    pub fn load(folder: &Folder) -> (Self, Option<Fault>) {
        let file = Self::file(folder);
        if file.path().exists() { file.load() } else { (Self::of_statistics(folder), None) }
    }

    /// Makes a change to the profiles in `folder`, with no other running copy in between, and gives them back.
    pub fn update(folder: &Folder, change: impl FnOnce(&mut Self)) -> Result<Self, Fault> {
        let file = Self::file(folder);
        file.update(|profiles| {
            if !file.path().exists() {
                *profiles = Self::of_statistics(folder);
            }
            change(profiles);
            profiles.clone()
        })
    }

    /// Everybody, in the order that they came.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Profile> {
        self.0.iter()
    }

    /// The profile with this name.
    pub fn get(&self, name: &str) -> Option<&Profile> {
        self.0.iter().find(|profile| profile.name == name.trim())
    }

    /// Gives `name` this face, and a profile if it has none. An empty name is nobody.
    pub fn set(&mut self, name: &str, face: &str) {
        let name = name.trim();
        match self.0.iter_mut().find(|profile| profile.name == name) {
            Some(profile) => face.clone_into(&mut profile.face),
            None if name.is_empty() => {}
            None => self.0.push(Profile { name: name.into(), face: face.into() }),
        }
    }

    /// Forgets a profile. Its statistics stay.
    pub fn remove(&mut self, name: &str) {
        self.0.retain(|profile| profile.name != name.trim());
    }

    fn file(folder: &Folder) -> VersionedFile<Self> {
        VersionedFile::new(folder, "profiles", 1)
    }

    fn of_statistics(folder: &Folder) -> Self {
        let (statistics, _) = Statistics::load(folder);
        Self(statistics.players().map(|(name, _)| Profile { name: name.into(), face: String::new() }).collect())
    }
}
