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
    /// The network as it stands, with no price on time.
    Patient,
    /// The network at school, where it has no price on time, and may not roll backward just to wait.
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
        let seats = match seats(rules, rng) {
            _ if rules.options().teams || rivals == Rivals::Shipped => rules.board().colours(),
            _ if is_late && below(2, rng.next_u64()) == 0 => rules.usual_seats(2),
            seats => seats,
        };
        match rivals {
            Rivals::School => Self::at_school(rules, seats, rng),
            Rivals::League => Self::in_league(rules, seats, stages, rng),
            Rivals::Shipped => Self::against_shipped(rules, seats, rng),
        }
    }

    fn against_shipped(rules: &RuleSet, seats: ColourSet, rng: &mut impl Rng) -> Self {
        let first = any_seat(seats, rng);
        let learners = with_partner(rules, first);
        let member = |seat| if learners.contains(seat) { Member::Learner } else { Member::Level(Level::Hard) };
        let viewer = if rules.has_cards() { Viewer::StrongSeat(first) } else { Viewer::Onlooker };
        Self { seats, members: PerColour::from_fn(member), viewers: vec![viewer] }
    }

    fn in_league(rules: &RuleSet, seats: ColourSet, stages: usize, rng: &mut impl Rng) -> Self {
        let first = any_seat(seats, rng);
        let mut members = PerColour::all(Member::Learner);
        if !rules.has_cards() {
            return Self { seats, members, viewers: vec![Viewer::Onlooker] };
        }
        // Of ten tables, two have only `medium`. The learner meets `medium` at three, `easy` at two, itself at one, and a mix at two.
        let kind_of_table = below(10, rng.next_u64());
        if kind_of_table < 2 {
            return Self::of_medium_players(seats, rng);
        }
        for seat in seats.minus(with_partner(rules, first)).iter() {
            let kind_in_mix = below(6, rng.next_u64());
            members[seat] = match (kind_of_table, kind_in_mix) {
                (2..=4, _) | (8.., 0) => Member::Level(Level::Medium),
                (5..=6, _) | (8.., 1) => Member::Level(Level::Easy),
                (8.., 2) => Member::Patient,
                (8.., 3 | 4) if stages > 0 => Member::Earlier(below(stages, rng.next_u64())),
                _ => Member::Learner,
            };
        }
        // More than two sides of one game tell little more.
        let second = seats.without(first).iter().find(|&seat| members[seat] == Member::Learner);
        Self { seats, members, viewers: [first].into_iter().chain(second).map(Viewer::StrongSeat).collect() }
    }

    /// A game among `medium` players teaches the chances that the coach shows.
    fn of_medium_players(seats: ColourSet, rng: &mut impl Rng) -> Self {
        let mut viewers = vec![Viewer::Onlooker];
        viewers.extend(some_seats(seats, 3, rng).iter().map(Viewer::Seat));
        Self { seats, members: PerColour::all(Member::Level(Level::Medium)), viewers }
    }

    fn at_school(rules: &RuleSet, seats: ColourSet, rng: &mut impl Rng) -> Self {
        let seated = |learners: ColourSet, viewers| {
            let member = |seat| if learners.contains(seat) { Member::Pupil } else { Member::Level(Level::Medium) };
            Self { seats, members: PerColour::from_fn(member), viewers }
        };
        if !rules.has_cards() {
            return seated(seats, vec![Viewer::Onlooker]);
        }
        if below(3, rng.next_u64()) == 0 {
            return Self::of_medium_players(seats, rng);
        }
        let learners = some_seats(seats, 4, rng).with(any_seat(seats, rng));
        seated(learners, learners.iter().map(Viewer::StrongSeat).collect())
    }

    /// The viewer who sees the hand of `seat`, if there is one.
    pub fn viewer_at(&self, seat: Colour) -> Option<Viewer> {
        self.viewers.iter().copied().find(|viewer| viewer.seat() == Some(seat))
    }
}

fn any_seat(seats: ColourSet, rng: &mut impl Rng) -> Colour {
    seats.iter().nth(below(seats.len(), rng.next_u64())).unwrap_or(Colour::Red)
}

/// Each of `seats`, with a chance of one in `odds`.
fn some_seats(seats: ColourSet, odds: usize, rng: &mut impl Rng) -> ColourSet {
    let mut picked = ColourSet::default();
    for seat in seats.iter() {
        if below(odds, rng.next_u64()) == 0 {
            picked = picked.with(seat);
        }
    }
    picked
}

fn with_partner(rules: &RuleSet, seat: Colour) -> ColourSet {
    let alone = ColourSet::default().with(seat);
    if rules.options().teams { alone.with(rules.board().opposite(seat)) } else { alone }
}

/// Mostly a full table, and else two or three players.
fn seats(rules: &RuleSet, rng: &mut impl Rng) -> ColourSet {
    let three = ColourSet::first(3);
    match below(20, rng.next_u64()) {
        0 => three.without(Colour::Yellow),
        1..=3 => three.without(Colour::Green),
        4..=5 => three,
        _ => rules.board().colours(),
    }
}
