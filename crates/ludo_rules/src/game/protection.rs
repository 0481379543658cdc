//! Who is protected from capture, and how.

use super::Table;
use crate::{Colour, Place, Route, RuleSet, Square, Towers, Way};

/// What pieces do when another colour comes to their square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    Captured,
    Stay,
    Repel,
}

impl Table {
    /// Whether `colour`'s pieces on `square` cannot be captured by a move that ends there.
    #[inline]
    pub fn is_protected(&self, rules: &RuleSet, colour: Colour, square: Square) -> bool {
        self.fate_on(rules, colour, square) != Fate::Captured
    }

    /// The same for a piece that enters on `square`, its start square. A block counts as any other protection.
    #[inline]
    pub fn is_protected_from_entry(&self, rules: &RuleSet, colour: Colour, square: Square) -> bool {
        !rules.options().entry_captures_all && self.is_protected(rules, colour, square)
    }

    /// Whether `colour`'s pieces on `place` are a block.
    ///
    /// Those of a finished player never move again, so they must not bar the way.
    #[inline]
    pub fn is_block(&self, rules: &RuleSet, colour: Colour, place: Place) -> bool {
        rules.options().towers == Towers::Block
            && place.square().is_some()
            && self.pieces[colour].count_at(place) > 1
            && !self.finished.contains(colour)
    }

    /// What `other`'s pieces do where `route` ends, if any stand there.
    pub(super) fn fate(&self, rules: &RuleSet, route: Route, other: Colour) -> Option<Fate> {
        let square = route.to.square().filter(|_| other != route.colour && self.pieces[other].any_at(route.to))?;
        let enters = route.way == Way::Entry && !route.jumps();
        let is_overrun = route.way == Way::Rocket || (enters && !self.is_protected_from_entry(rules, other, square));
        Some(if is_overrun { Fate::Captured } else { self.fate_on(rules, other, square) })
    }

    #[inline]
    fn fate_on(&self, rules: &RuleSet, colour: Colour, square: Square) -> Fate {
        let ground = rules.ground(colour, square);
        let is_tower = || self.pieces[colour].count_at(square.into()) > 1;
        // A finished player's pieces would repel for ever.
        let is_racing = || !self.finished.contains(colour);
        match rules.options().towers {
            _ if ground.is_globe && is_racing() => Fate::Repel,
            _ if ground.is_safe => Fate::Stay,
            Towers::Safe if is_tower() => Fate::Stay,
            Towers::Repel if is_tower() && is_racing() => Fate::Repel,
            Towers::Block if self.is_block(rules, colour, square.into()) => Fate::Stay,
            Towers::Captured | Towers::Safe | Towers::Repel | Towers::Block => Fate::Captured,
        }
    }
}
