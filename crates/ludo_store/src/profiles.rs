//! The people who play here.

use ludo_ai::Creature;
use ludo_table::{Cosmetics, Help};
use serde::{Deserialize, Serialize};

use crate::{Fault, Folder, Statistics, VersionedFile};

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

    /// Whether anybody has ever said who plays in `folder`, or declined to.
    pub fn exist(folder: &Folder) -> bool {
        Self::file(folder).path().exists()
    }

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

    fn file(folder: &Folder) -> VersionedFile<Self> {
        VersionedFile::new(folder, "profiles", 2)
    }

    fn of_statistics(folder: &Folder) -> Self {
        let (statistics, _) = Statistics::load(folder);
        Self(statistics.players().map(|(name, _)| Profile::named(name)).collect())
    }
}
