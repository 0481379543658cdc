//! Who plays a training game, and who learns from it.

use ludo_rules::{Colour, ColourSet, RuleSet};
use rand::Rng;

use crate::{dice::below, net::Viewer};

/// The players of one training game.
pub(super) struct Lineup {
    pub seats: ColourSet,
    /// The seats that the network plays. `medium` plays the rest.
    pub learners: ColourSet,
    /// From whose sides the game is learned: one or more.
    pub viewers: Vec<Viewer>,
}

impl Lineup {
    /// Without cards, the network plays every seat. With cards, four of a kind learn to lie in wait for
    /// each other rather than to race, so `medium` takes some seats.
    pub fn new(rules: &RuleSet, rng: &mut impl Rng) -> Self {
        let seats = seats(rng);
        if !rules.has_cards() {
            return Self { seats, learners: seats, viewers: vec![Viewer::Onlooker] };
        }
        let mut one_in = |odds| below(odds, rng.next_u64()) == 0;
        if one_in(3) {
            // A game among equals teaches the chances that the coach shows.
            let viewers = seats.iter().filter(|_| one_in(3)).map(Viewer::Seat);
            let viewers = [Viewer::Onlooker].into_iter().chain(viewers).collect();
            return Self { seats, learners: ColourSet::default(), viewers };
        }
        let learners: ColourSet = seats.iter().filter(|_| one_in(4)).collect();
        let learners = seats.iter().nth(below(seats.len(), rng.next_u64())).map_or(learners, |one| learners.with(one));
        Self { seats, learners, viewers: learners.iter().map(Viewer::Adept).collect() }
    }

    /// The viewer who sees the hand of `seat`, if there is one.
    pub fn viewer_at(&self, seat: Colour) -> Option<Viewer> {
        self.viewers.iter().copied().find(|viewer| viewer.seat() == Some(seat))
    }
}

/// Mostly four players, and else two or three.
fn seats(rng: &mut impl Rng) -> ColourSet {
    let three = ColourSet::ALL.without(Colour::Blue);
    match below(20, rng.next_u64()) {
        0 => three.without(Colour::Yellow),
        1..=3 => three.without(Colour::Green),
        4..=5 => three,
        _ => ColourSet::ALL,
    }
}
