//! Changing profiles.

use ludo_ai::Creature;
use ludo_files::{Prize, Profile};
use ludo_table::{Player, Seat};

use super::{Household, OpenTab, Stop};
use crate::{
    intent::{Place, ProfileDraft, ProfilePurpose},
    storage::Storage,
};

impl Household {
    /// The name that `draft` would be saved under, unless it is another's. Whoever types none is called for their face.
    pub fn name_for(&self, draft: &ProfileDraft) -> Option<String> {
        let name = match draft.profile.name.trim() {
            "" if draft.old_name.is_empty() => self.words.character(draft.profile.character()),
            "" => draft.old_name.clone(),
            typed => typed.into(),
        };
        (name == draft.old_name || self.profiles.get(&name).is_none()).then_some(name)
    }
}

impl OpenTab {
    pub(super) fn save_profile(&mut self, storage: &mut Storage) -> Result<(), Stop> {
        let Some(Place::Person(draft)) = self.places.pop() else { return Ok(()) };
        let Some(name) = self.store_profile(storage, &draft) else { return Ok(()) };
        match draft.purpose {
            ProfilePurpose::Nothing => {}
            ProfilePurpose::Seat(colour) => {
                self.choose_in_setup(storage, |setup| setup.seat(colour, Some(Seat::named(&name))))
            }
            ProfilePurpose::Campaign => self.go(Place::Rivals(name, None)),
            ProfilePurpose::Challenge(rival) => self.challenge(storage, &name, rival)?,
        }
        Ok(())
    }

    /// Gives the name that it has got.
    pub(super) fn store_profile(&mut self, storage: &mut Storage, draft: &ProfileDraft) -> Option<String> {
        let name = self.home.name_for(draft)?;
        let Household { profiles, statistics, library, .. } = &mut self.home;
        let is_first = profiles.iter().len() == 0;
        let old_name = if draft.old_name.is_empty() { &name } else { &draft.old_name };
        profiles.change(storage, |profiles| {
            profiles.put(old_name, Profile { name: name.clone(), ..draft.profile.clone() })
        });
        if *old_name != name {
            statistics.change(storage, |statistics| statistics.rename(old_name, &name));
        }
        // The first to give a name is most likely the one who has been playing without.
        let takes_over = is_first && !matches!(draft.purpose, ProfilePurpose::Seat(_));
        library.change(storage, |library| {
            let is_theirs = |seat: &&mut Seat| seat.player == Player::Human && (seat.name == *old_name || takes_over);
            if let Some(seat) = library.setup.seats.0.0.iter_mut().flatten().find(is_theirs) {
                seat.name.clone_from(&name);
            }
        });
        Some(name)
    }

    pub(super) fn forget_profile(&mut self, storage: &mut Storage, name: &str) {
        self.home.profiles.change(storage, |profiles| profiles.remove(name));
        self.home.library.change(storage, |library| {
            let seats = library.setup.seats.0.0.iter_mut().flatten();
            seats.filter(|seat| seat.name == name).for_each(|seat| seat.name.clear());
        });
        self.places.retain(|place| matches!(place, Place::People));
    }

    pub(super) fn wear(&mut self, storage: &mut Storage, name: &str, rival: Creature) {
        let Some(mut profile) = self.home.profiles.get(name).cloned() else { return };
        Prize::ALL.into_iter().for_each(|prize| *prize.choice(&mut profile) = Some(rival));
        self.home.profiles.change(storage, |profiles| profiles.put(name, profile));
    }
}
