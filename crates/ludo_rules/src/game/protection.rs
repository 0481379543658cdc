//! Who is protected from capture and how, and who bars the way.

use super::Table;
use crate::{Colour, Place, Route, RuleSet, Square, Towers, Way, position::strangers_on_start};

/// What pieces do when another colour comes to their square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Defence {
    /// They go home.
    Captured,
    /// They share the square.
    Stay,
    /// The piece that came goes home.
    Repel,
}

impl Table {
    /// Whether `colour`'s pieces on `square` cannot be captured by a move that ends there.
    #[inline]
    pub fn is_protected(&self, rules: &RuleSet, colour: Colour, square: Square) -> bool {
        self.defence_on(rules, colour, square) != Defence::Captured || self.is_shielded(colour, square.into())
    }

    /// The same for a piece that enters on `square`, its start square. A block counts as any other protection.
    #[inline]
    pub fn is_protected_from_entry(&self, rules: &RuleSet, colour: Colour, square: Square) -> bool {
        (!rules.options().entry_captures_all && self.is_protected(rules, colour, square))
            || self.is_shielded(colour, square.into())
    }

    /// Whether `colour`'s pieces on `place` are a block.
    ///
    /// Those of a finished player never move again, so they must not bar the way.
    #[inline]
    pub fn is_block(&self, rules: &RuleSet, colour: Colour, place: Place) -> bool {
        let options = rules.options();
        options.towers == Towers::Block
            && (place.square().is_some() || (options.blocks_in_lane && place.lane_step().is_some()))
            && self.pieces[colour].count_at(place) > 1
            && !self.finished.contains(colour)
    }

    /// Whether an opponent's block stands on `place`, a place of `colour`.
    #[inline]
    pub(super) fn is_barred(&self, rules: &RuleSet, colour: Colour, place: Place) -> bool {
        rules.options().towers == Towers::Block
            && place.square().is_some()
            && self.opponents(colour).iter().any(|other| self.is_block(rules, other, place))
    }

    /// Whether a block is on `route`. One's own can be joined, and stops only where the rules say so.
    pub(super) fn is_blocked(&self, rules: &RuleSet, route: Route) -> bool {
        let stops_owner = |place: Place| {
            (rules.options().blocks_stop_owner || place.square().is_none())
                && place != route.from
                && self.is_block(rules, route.colour, place)
        };
        let mut passed = route.steps().take(usize::from(route.distance) - 1);
        route.steps().any(|step| self.is_barred(rules, route.colour, step))
            || ((rules.options().blocks_stop_owner || rules.options().blocks_in_lane) && passed.any(stops_owner))
    }

    /// Whether `route` goes past a piece of its colour in the lane.
    pub(super) fn passes_in_lane(&self, route: Route) -> bool {
        let mut passed = route.steps().take(usize::from(route.distance) - 1);
        passed
            .any(|place| place.lane_step().is_some() && place != route.from && self.pieces[route.colour].any_at(place))
    }

    /// Whether an opponent holds the safe square where `route` ends. A piece may always enter on its start square.
    pub(super) fn is_closed(&self, rules: &RuleSet, route: Route) -> bool {
        let Some(square) = route.to.square() else { return false };
        let holds = |other: Colour| self.pieces[other].any_at(route.to) && rules.safety(other, square).is_safe;
        let enters = route.way == Way::Entry && !route.jumps();
        !enters && route.to != route.from && self.racers().minus(self.side(route.colour)).iter().any(holds)
    }

    /// Whether `count` pieces fit where `route` ends. One that enters makes room by capturing.
    #[inline]
    pub(super) fn has_room(&self, rules: &RuleSet, route: Route, count: u8) -> bool {
        !rules.options().two_to_a_square
            || !route.to.is_out()
            || route.to == route.from
            || self.crowd(route) + count <= 2
            || (count == 1 && route.way == Way::Entry && !route.jumps() && self.evictee(rules, route).is_some())
    }

    /// How many pieces take up room where `route` ends. Those of a finished player never leave, so they take none.
    pub(super) fn crowd(&self, Route { colour, to, .. }: Route) -> u8 {
        let sharers = self.racers().iter().filter(|&other| other == colour || to.square().is_some());
        sharers.map(|other| self.pieces[other].count_at(to)).sum()
    }

    /// Who must make room for a piece that enters along `route`: of two colours, the one that came last if that is
    /// known, and else the one that has come less far.
    pub(super) fn evictee(&self, rules: &RuleSet, Route { colour, to, .. }: Route) -> Option<Colour> {
        let there = self.racers().iter().filter(|&other| self.pieces[other].any_at(to));
        there
            .filter(|&other| self.may_capture(rules, colour, other) && !self.is_shielded(other, to))
            .min_by_key(|&other| (self.latecomers[colour] != Some(other), self.board.progress(other, to)))
    }

    /// Notes who came last to `place`, if it is a start square, after a piece has left it or `arrival` has come.
    pub(super) fn note_latecomer(&mut self, place: Place, arrival: Option<Colour>) {
        let board = self.board;
        let Some(owner) = board.colours().iter().find(|&owner| place == board.start(owner).into()) else { return };
        let strangers = strangers_on_start(board, self.seats, &self.pieces, owner);
        let last = arrival.filter(|&colour| colour != owner).or(self.latecomers[owner]);
        self.latecomers[owner] = last.filter(|&last| strangers.len() > 1 && strangers.contains(last));
    }

    /// Whether pieces of `colour` ever capture those of `other`.
    #[inline]
    pub fn may_capture(&self, rules: &RuleSet, colour: Colour, other: Colour) -> bool {
        other != colour && (self.partner(colour) != Some(other) || rules.options().partners_capture)
    }

    /// Whether a move along `route` would capture a piece that is not the partner's.
    pub(super) fn captures_opponent(&self, rules: &RuleSet, route: Route) -> bool {
        let opponents = self.opponents(route.colour);
        let meets = |wanted| opponents.iter().any(|other| self.defence(rules, route, other) == Some(wanted));
        let evicts = || {
            rules.options().two_to_a_square
                && route.to != route.from
                && self.crowd(route) > 1
                && self.evictee(rules, route).is_some_and(|other| opponents.contains(other))
        };
        self.meets_others(route) && !meets(Defence::Repel) && (meets(Defence::Captured) || evicts())
    }

    /// What `other`'s pieces do where `route` ends, if any stand there.
    pub(super) fn defence(&self, rules: &RuleSet, route: Route, other: Colour) -> Option<Defence> {
        let square = route.to.square()?;
        if other == route.colour || !self.pieces[other].any_at(route.to) {
            return None;
        }
        let enters = route.way == Way::Entry && !route.jumps();
        let is_overrun = route.way == Way::Rocket || (enters && !self.is_protected_from_entry(rules, other, square));
        let defence = if is_overrun { Defence::Captured } else { self.defence_on(rules, other, square) };
        Some(match defence {
            Defence::Captured if !self.may_capture(rules, route.colour, other) || self.is_shielded(other, route.to) => {
                Defence::Stay
            }
            Defence::Repel if self.partner(route.colour) == Some(other) => Defence::Stay,
            defence => defence,
        })
    }

    #[inline]
    fn defence_on(&self, rules: &RuleSet, colour: Colour, square: Square) -> Defence {
        let safety = rules.safety(colour, square);
        let is_tower = || self.pieces[colour].count_at(square.into()) > 1;
        // A finished player's pieces would repel for ever.
        let is_racing = || !self.finished.contains(colour);
        match rules.options().towers {
            _ if safety.is_globe && is_racing() => Defence::Repel,
            _ if safety.is_safe => Defence::Stay,
            Towers::Safe if is_tower() => Defence::Stay,
            Towers::Repel if is_tower() && is_racing() => Defence::Repel,
            Towers::Block if self.is_block(rules, colour, square.into()) => Defence::Stay,
            Towers::Captured | Towers::Safe | Towers::Repel | Towers::Block => Defence::Captured,
        }
    }
}
