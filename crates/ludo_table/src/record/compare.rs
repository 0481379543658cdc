//! How two records of one game stand to each other.

use std::sync::Arc;

use super::Record;

impl Record {
    /// Whether the two began as one game and have the same dice to come. Either may have been played further.
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.id == other.id && self.seed == other.seed
    }

    /// Whether it is `earlier`, or `earlier` played on. Who sits where does not count.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.is_same_game(earlier)
            && self.undos.starts_with(&earlier.undos)
            && (!earlier.finished_early || (self.finished_early && self.len() == earlier.len()))
            && self.actions().take(earlier.len()).eq(earlier.actions())
    }

    /// Whether it is a clone of `other` that nothing has happened to. It compares no turn that is over.
    pub fn is_unchanged_since(&self, other: &Self) -> bool {
        self.has_head_of(other) && self.turn == other.turn && self.turns_shared_with(other) == self.past.len()
    }

    /// Whether all but the turns is alike in the two.
    pub fn has_head_of(&self, other: &Self) -> bool {
        // Naming every field makes the compiler ask about a new one.
        let Self {
            id,
            rules,
            seats,
            seed,
            undo_mode,
            occasion,
            undos,
            finished_early,
            former_humans,
            changed_hands,
            buzzed_after,
            past: _,
            turn: _,
            game: _,
            dice: _,
        } = self;
        Arc::ptr_eq(rules, &other.rules)
            && (*id, *seed, *undo_mode) == (other.id, other.seed, other.undo_mode)
            && (seats, undos, occasion) == (&other.seats, &other.undos, &other.occasion)
            && *finished_early == other.finished_early
            && (*former_humans, *changed_hands) == (other.former_humans, other.changed_hands)
            && *buzzed_after == other.buzzed_after
    }

    /// How many of the turns that are over it has from the same clone as `other`.
    pub fn turns_shared_with(&self, other: &Self) -> usize {
        self.past.iter().zip(&other.past).take_while(|(own, others)| Arc::ptr_eq(own, others)).count()
    }
}
