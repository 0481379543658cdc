//! The throw that is on the table, and what is left of it.

use serde::{Deserialize, Serialize};

use super::Table;
use crate::{Direction, Effect, Face, RuleSet, ThirdSix};

/// The throw that is being prepared or made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Throw {
    /// What the die shows, from when it is thrown until its number is used.
    pub face: Option<Face>,
    /// What the other of two dice shows, while neither number is used.
    pub second: Option<Face>,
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
    pub entered: bool,
    pub captured: bool,
    pub reached_goal: bool,
}

impl Throw {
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

    /// Whether the dice on the table add to the run of sixes: a 6, or with two dice a double 6 of which neither is used
    /// yet.
    #[inline]
    pub(super) fn is_six(&self, rules: &RuleSet) -> bool {
        self.throw.face == Some(Face::SIX) && (rules.options().dice == 1 || self.throw.second == Some(Face::SIX))
    }

    /// Whether the die shows a third 6 that moves nothing.
    #[inline]
    pub fn is_third_six(&self, rules: &RuleSet) -> bool {
        self.sixes[self.turn] >= 2 && self.is_six(rules) && rules.options().third_six != ThirdSix::Counts
    }

    /// The two numbers, lower first, if the next move must say which it uses.
    pub(super) fn different_numbers(&self) -> Option<[Face; 2]> {
        let (first, second) = self.throw.face.zip(self.throw.second)?;
        (first != second).then(|| [first.min(second), first.max(second)])
    }

    /// The table with `face` as the number that is used next.
    pub(super) fn using(mut self, face: Face) -> Self {
        if self.throw.second == Some(face) {
            std::mem::swap(&mut self.throw.face, &mut self.throw.second);
        }
        self
    }

    /// The table once for each number that could be used next.
    pub(super) fn each_number(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::once(self).chain(self.different_numbers().and(self.throw.second).map(move |face| self.using(face)))
    }
}
