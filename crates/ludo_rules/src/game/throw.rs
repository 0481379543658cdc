//! The throw that is on the table, and what is left of it.

use serde::{Deserialize, Serialize};

use super::{Table, parting::PartingBlocks};
use crate::{Direction, Effect, Face, RuleSet, ThirdSix};

/// The throw that is being prepared or made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Throw {
    /// What the die shows, from when it is thrown until its number is used.
    pub face: Option<Face>,
    /// The numbers that are left beside that: the other of two dice, and the undersides of a double.
    pub(super) others: [Option<Face>; 3],
    /// Two dice count as a 6, and no number of them is used yet.
    pub(super) counts_as_six: bool,
    /// `face` is the sum of two dice, which only brings a piece out.
    pub(super) is_sum: bool,
    pub(super) blocks: PartingBlocks,
    /// Which way it moves.
    pub direction: Direction,
    /// The speedboost, Crossover or suction cup that stands for it.
    pub effect: Option<Effect>,
    pub(super) had_card: bool,
    pub(super) tried_six: bool,
    /// The others have had their chance to cancel it.
    pub(super) unanswerable: bool,
    /// How many moves it owes for captures, and for pieces that reached the goal.
    pub(super) capture_moves: u8,
    pub(super) goal_moves: u8,
    /// What it has done, once it has made the first of several moves.
    pub(super) deeds: Option<ThrowOutcome>,
}

/// All that a throw's bonus depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct ThrowOutcome {
    pub is_six: bool,
    /// One of two dice showed a 6.
    pub has_six: bool,
    pub entered: bool,
    pub captured: bool,
    pub reached_goal: bool,
}

impl Throw {
    /// The numbers that are yet to be used.
    pub fn numbers(self) -> impl Iterator<Item = Face> + Clone {
        self.face.into_iter().chain(self.others.into_iter().flatten())
    }

    /// Whether a move for a capture or the goal comes next.
    #[inline]
    pub(super) fn owes_steps(&self) -> bool {
        self.capture_moves | self.goal_moves != 0
    }

    /// Whether a move of it is yet to be chosen.
    #[inline]
    pub(super) fn is_open(&self) -> bool {
        self.face.is_some() | self.owes_steps()
    }
}

impl Table {
    /// The length of the move for a capture or the goal that comes next, if one does.
    #[inline]
    pub fn steps_owed(&self, rules: &RuleSet) -> Option<u8> {
        let options = rules.options();
        self.throw.owes_steps().then_some(if self.throw.capture_moves > 0 {
            options.capture_move
        } else {
            options.goal_move
        })
    }

    /// How many squares `face` moves the player's pieces: its pips, or 7 for a 6 where the rules say so.
    #[inline]
    pub fn worth(&self, rules: &RuleSet, face: Face) -> u8 {
        face.pips()
            + u8::from(rules.options().six_moves_seven && face == Face::SIX && !self.pieces[self.mover()].any_home())
    }

    /// The face of the turn's latest throw, under rules with steps.
    pub(super) fn latest_face(&self) -> Option<Face> {
        self.throw.face.or(self.owed.last_face)
    }

    /// Whether the dice on the table add to the run of sixes.
    #[inline]
    pub(super) fn is_six(&self, rules: &RuleSet) -> bool {
        if rules.options().dice == 1 { self.throw.face == Some(Face::SIX) } else { self.throw.counts_as_six }
    }

    /// Whether the die shows a third 6 that moves nothing.
    #[inline]
    pub fn is_third_six(&self, rules: &RuleSet) -> bool {
        self.sixes[self.turn] >= 2 && self.is_six(rules) && rules.options().third_six != ThirdSix::Counts
    }

    /// The two numbers, lower first, if the next move must say which it uses.
    pub(super) fn different_numbers(&self) -> Option<[Face; 2]> {
        let first = self.throw.face.filter(|_| !self.throw.owes_steps())?;
        let other = self.throw.numbers().find(|&other| other != first)?;
        Some([first.min(other), first.max(other)])
    }

    /// What two dice add up to, if together they can bring a piece out.
    pub fn entry_sum(&self, rules: &RuleSet) -> Option<Face> {
        let options = rules.options();
        let Throw { face: Some(first), others: [Some(second), None, None], deeds: None, .. } = self.throw else {
            return None;
        };
        Face::new(first.pips() + second.pips()).filter(|sum| options.entry_by_sum && options.entry_faces.contains(sum))
    }

    /// The table with `face` as the number that is used next: one of those that are left, or their sum.
    pub(super) fn using(mut self, rules: &RuleSet, face: Face) -> Self {
        if self.entry_sum(rules) == Some(face) {
            self.throw = Throw { face: Some(face), others: Default::default(), is_sum: true, ..self.throw };
        } else if let Some(other) = self.throw.others.iter_mut().find(|other| **other == Some(face)) {
            std::mem::swap(&mut self.throw.face, other);
        }
        self
    }

    /// The table once for each number that could be used next.
    pub(super) fn each_number(self, rules: &RuleSet) -> impl Iterator<Item = Self> + Clone {
        let other = self.different_numbers().into_iter().flatten().find(|&face| Some(face) != self.throw.face);
        std::iter::once(self)
            .chain(other.into_iter().chain(self.entry_sum(rules)).map(move |face| self.using(rules, face)))
    }
}
