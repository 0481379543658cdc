//! Who plays a training game, and who learns from it.
//!
//! A network that meets one kind of rival learns that rival's faults, and keeps its own. So with cards it plays in a league.

use ludo_rules::{Colour, ColourSet, PerColour, RuleSet};
use rand_xoshiro::rand_core::Rng;

use crate::{Level, dice::below, net::Viewer};

/// Who may sit at a training table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Member {
    /// The network as it stands.
    Learner,
    /// The same with no price on time.
    Patient,
    /// The same at school, where it may not wait at all.
    Pupil,
    /// The network as it stood at this stage of its training.
    Earlier(usize),
    Level(Level),
}

/// Whom a network learns against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rivals {
    /// From the start of each game, and with cards mostly against `medium`, whose games are short.
    School,
    League,
    /// Only `hard` as it is shipped, so that it finds what that one can be punished for.
    Shipped,
}

/// The players of one training game.
pub(super) struct Lineup {
    pub seats: ColourSet,
    pub members: PerColour<Member>,
    /// From whose sides the game is learned: one or more.
    pub viewers: Vec<Viewer>,
}

impl Lineup {
    /// `stages` is the number of earlier networks that there are.
    pub fn new(rules: &RuleSet, rivals: Rivals, stages: usize, is_late: bool, rng: &mut impl Rng) -> Self {
        let seats = match seats(rng) {
            _ if rules.options().teams || rivals == Rivals::Shipped => ColourSet::ALL,
            _ if is_late && below(2, rng.next_u64()) == 0 => [Colour::Red, Colour::Yellow].into_iter().collect(),
            seats => seats,
        };
        if rivals == Rivals::School {
            return Self::at_school(rules, seats, rng);
        }
        let mut pick = |count| below(count, rng.next_u64());
        let first = seats.iter().nth(pick(seats.len())).unwrap_or(Colour::Red);
        let is_first = |seat: Colour| seat == first || rules.options().teams && seat == first.opposite();
        let mut members = PerColour([Member::Learner; 4]);
        if rivals == Rivals::Shipped {
            members =
                PerColour::from_fn(|seat| if is_first(seat) { Member::Learner } else { Member::Level(Level::Hard) });
            let viewer = if rules.has_cards() { Viewer::Adept(first) } else { Viewer::Onlooker };
            return Self { seats, members, viewers: vec![viewer] };
        }
        if !rules.has_cards() {
            return Self { seats, members, viewers: vec![Viewer::Onlooker] };
        }
        let table = pick(10);
        if table < 2 {
            // A game among `medium` players teaches the chances that the coach shows.
            let viewers = seats.iter().filter(|_| pick(3) == 0).map(Viewer::Seat);
            let viewers = [Viewer::Onlooker].into_iter().chain(viewers).collect();
            return Self { seats, members: PerColour([Member::Level(Level::Medium); 4]), viewers };
        }
        for seat in seats.iter().filter(|&seat| !is_first(seat)) {
            members[seat] = match (table, pick(6)) {
                (2..=4, _) | (8.., 0) => Member::Level(Level::Medium),
                (5..=6, _) | (8.., 1) => Member::Level(Level::Easy),
                (8.., 2) => Member::Patient,
                (8.., 3 | 4) if stages > 0 => Member::Earlier(pick(stages)),
                _ => Member::Learner,
            };
        }
        // More than two sides of one game tell little more.
        let second = seats.without(first).iter().find(|&seat| members[seat] == Member::Learner);
        Self { seats, members, viewers: [first].into_iter().chain(second).map(Viewer::Adept).collect() }
    }

    fn at_school(rules: &RuleSet, seats: ColourSet, rng: &mut impl Rng) -> Self {
        let seated = |learners: ColourSet, viewers| {
            let member = |seat| if learners.contains(seat) { Member::Pupil } else { Member::Level(Level::Medium) };
            Self { seats, members: PerColour::from_fn(member), viewers }
        };
        if !rules.has_cards() {
            return seated(seats, vec![Viewer::Onlooker]);
        }
        let mut one_in = |odds| below(odds, rng.next_u64()) == 0;
        if one_in(3) {
            let viewers = seats.iter().filter(|_| one_in(3)).map(Viewer::Seat);
            return seated(ColourSet::default(), [Viewer::Onlooker].into_iter().chain(viewers).collect());
        }
        let learners: ColourSet = seats.iter().filter(|_| one_in(4)).collect();
        let learners = seats.iter().nth(below(seats.len(), rng.next_u64())).map_or(learners, |one| learners.with(one));
        seated(learners, learners.iter().map(Viewer::Adept).collect())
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
