//! Rules that have been changed in the menu, and are neither saved nor thrown away.

use ludo_rules::Rules;
use serde::{Deserialize, Serialize};

use crate::{Fault, Folder, VersionedFile};

/// The contents of `drafts.ron`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Drafts(Vec<Draft>);

/// An edit of a rule set.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    /// Tells it from all others, also those of another running copy.
    pub id: u64,
    /// The id of the set that it began as, which may have changed or gone since.
    pub source: String,
    /// The rules in full. They need not be fit to play.
    pub rules: Rules,
}

impl Draft {
    /// A new draft of the set with the id `source`.
    pub fn new(source: &str, rules: Rules) -> Self {
        Self { id: rand::random(), source: source.into(), rules }
    }
}

impl Drafts {
    /// The drafts in `folder`, and what is wrong with their file, if anything is.
    pub fn load(folder: &Folder) -> (Self, Option<Fault>) {
        Self::file(folder).load()
    }

    /// Makes in `folder` the changes that lead from `before` to these, and leaves another running copy's drafts alone.
    pub fn store_changes(&self, before: &Self, folder: &Folder) -> Result<(), Fault> {
        Self::file(folder).update(|stored| {
            for gone in before.0.iter().filter(|draft| self.get(draft.id).is_none()) {
                stored.remove(gone.id);
            }
            for changed in self.0.iter().filter(|&draft| before.get(draft.id) != Some(draft)) {
                stored.put(changed.clone());
            }
        })
    }

    /// All of them, the one that was changed last first.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Draft> {
        self.0.iter().rev()
    }

    /// The one with this id.
    pub fn get(&self, id: u64) -> Option<&Draft> {
        self.0.iter().find(|draft| draft.id == id)
    }

    /// Keeps `draft`, in place of any with its id.
    pub fn put(&mut self, draft: Draft) {
        self.remove(draft.id);
        self.0.push(draft);
    }

    /// Throws away the one with this id.
    pub fn remove(&mut self, id: u64) {
        self.0.retain(|draft| draft.id != id);
    }

    fn file(folder: &Folder) -> VersionedFile<Self> {
        VersionedFile::new(folder, "drafts", 1)
    }
}
