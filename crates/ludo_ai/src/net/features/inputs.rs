//! What each of the network's inputs means, and the list of those that are not zero.

use super::{
    finish_race::BLOWS,
    hands::{EFFECTS, RECIPES},
    reach::{LURKS, REACHES},
};

/// Neighbouring inputs that tell of one thing.
#[derive(Clone, Copy)]
pub(super) struct Group {
    start: usize,
    len: usize,
}

impl Group {
    const fn then(self, len: usize) -> Self {
        Self { start: self.start + self.len, len }
    }

    /// The `index`th of the group's equal parts of `len` inputs.
    #[inline(always)]
    pub const fn part(self, index: usize, len: usize) -> Self {
        Self { start: self.start + index * len, len }
    }
}

/// How finely a piece's way is told where its exact place is not: home, seven stretches, lane, goal.
pub(super) const STAGES: usize = 10;

/// The throws that a colour needs are told on a scale of so many points, or *knots*, by weighting the two nearest.
pub(super) const KNOTS: usize = 12;

/// The seat's progress.
pub(super) const RACE: Group = Group { start: 0, len: 1 };
/// The progress of the rival who has come furthest.
pub(super) const BEST_RIVAL: Group = RACE.then(1);
/// For each place, counted from the seat's own corner, its pieces there.
pub(super) const PLACE: Group = BEST_RIVAL.then(66);
/// The stage of the seat's last piece, of its last but one, and so on.
pub(super) const RANKED: Group = PLACE.then(4 * STAGES);
/// How many pieces are at home and how many on the track.
pub(super) const SPREAD: Group = RANKED.then(5 * 5);
/// The stage of each second, third and fourth piece of a tower.
pub(super) const TOWER: Group = SPREAD.then(3 * STAGES);
/// The stage of each piece that has one of its own a throw ahead.
pub(super) const FOLLOWER: Group = TOWER.then(STAGES);
/// The turns for which pieces are stuck, by stage.
pub(super) const STUCK: Group = FOLLOWER.then(STAGES);
/// How many pieces are out and free to move.
pub(super) const MOBILE: Group = STUCK.then(5);
/// What is out, by whether the run of sixes is one or two long.
pub(super) const SIXES: Group = MOBILE.then(2);
/// How many turns come before the seat's, for two, three and four racers.
pub(super) const WAIT: Group = SIXES.then(3 * 4);
/// The throws that the seat still has in this turn.
pub(super) const THROWS: Group = WAIT.then(4);
/// A bonus, a draw or a theft is due to the seat, or it is being robbed.
pub(super) const PENDING: Group = THROWS.then(4);
/// For the next rival, the one opposite and the one before: its progress, its pieces at home, and its hand's size.
pub(super) const RIVAL: Group = PENDING.then(3 * 3);
/// For each of those, how many pieces it has in the goal.
pub(super) const RIVAL_GOAL: Group = RIVAL.then(3 * 4);
/// The seat's pieces within each reach of a rival, as `threats` measures them.
pub(super) const EXPOSED: Group = RIVAL_GOAL.then(4 * REACHES);
/// Rivals' pieces within each reach of the seat.
pub(super) const PREY: Group = EXPOSED.then(2 * REACHES);
/// The first and the further copies of each effect that the seat is known to hold.
pub(super) const HELD: Group = PREY.then(2 * EFFECTS);
/// How many cards the seat holds, for a hand that is seen and for one that is not.
pub(super) const HAND_SIZE: Group = HELD.then(2 * 6);
/// How many aces and kings a hand that is not seen is likely to hold, and the chance to draw a queen.
pub(super) const LIKELY: Group = HAND_SIZE.then(3);
/// The chance to hold a crossover, for each piece by its place at home.
pub(super) const CROSSING: Group = LIKELY.then(8);
/// The chance to hold a rocket, for each piece by its stage.
pub(super) const FLYING: Group = CROSSING.then(STAGES);

/// The seat plays as `hard` does, or one of its rivals is known to.
pub(super) const STRONG_SEAT: Group = FLYING.then(2);

/// On another board of four arms than the classic, `PLACE` is only the nearest that the classic has. This is the place itself.
pub(super) const EXACT: Group = STRONG_SEAT.then(MOST_PLACES);
/// The seat has finished, and plays its partner's pieces; or its partner has, and plays the seat's.
pub(super) const HELP: Group = EXACT.then(2);
/// Whether the seat has yet to make the capture that opens its lane, and if so its progress.
pub(super) const BARRED: Group = HELP.then(2);
/// The turns for which a piece is shielded, by stage.
pub(super) const SHIELDED: Group = BARRED.then(STAGES);
/// The turns that the seat is to lose, and the worth of the steps that are under way for it.
pub(super) const OWED: Group = SHIELDED.then(2);
/// The copies of each composed card that the seat is known to hold.
pub(super) const COMPOSED: Group = OWED.then(RECIPES);
/// The seat's pieces that a rival's card could hit after one more throw, and rivals' pieces that its own could.
pub(super) const LURKING: Group = COMPOSED.then(2 * LURKS);
/// Without cards: rivals' pieces within each reach of the seat, by how far their owners have come.
pub(super) const URGENT: Group = LURKING.then(REACHES);
/// With cards: the throws that the seat needs to win, and the best of its rivals, each told by the two nearest knots.
pub(super) const NEED: Group = URGENT.then(2 * KNOTS);
/// The aces that could cancel the seat's winning throw, those that it holds when about to win, and when a rival is.
pub(super) const LAST_WORD: Group = NEED.then(3);
/// The blows that could keep the seat from winning, and those with which it could keep a rival.
pub(super) const DECISIVE: Group = LAST_WORD.then(2 * BLOWS);

/// The places of the largest board of four arms: home, track, lane and goal.
const MOST_PLACES: usize = 8 + 80 + 9 + 1;
/// How many inputs the network has.
pub(crate) const INPUTS: usize = DECISIVE.then(0).start;
/// How many of them it learns in the first part of its [training](crate::train).
pub(crate) const SCHOOL_INPUTS: usize = EXACT.start;
/// The input that tells how far the seat has come.
pub(crate) const RACE_INPUT: usize = RACE.start;

/// More inputs than one seat can have that are not zero.
const ROOM: usize = 512;

/// One seat's inputs that are not zero.
#[derive(Clone, Copy)]
pub(crate) struct Inputs {
    indices: [u16; ROOM],
    values: [f32; ROOM],
    len: u16,
}

impl Inputs {
    pub const EMPTY: Self = Self { indices: [0; ROOM], values: [0.0; ROOM], len: 0 };

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = (usize, f32)> {
        self.indices[..self.len.into()].iter().map(|&index| usize::from(index)).zip(self.values.iter().copied())
    }

    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    /// Adds `value` to the `index`th input of `group`, or to its last if it has fewer.
    #[inline(always)]
    pub(super) fn add(&mut self, group: Group, index: usize, value: f32) {
        // A zero is written and then overwritten, which is quicker than a branch that cannot be predicted.
        let next = usize::from(self.len) % ROOM;
        self.indices[next] = (group.start + index.min(group.len - 1)) as u16;
        self.values[next] = value;
        self.len += u16::from(value != 0.0);
    }

    /// Adds one to the `index`th input of `group`.
    #[inline(always)]
    pub(super) fn mark(&mut self, group: Group, index: usize) {
        self.add(group, index, 1.0);
    }
}
