//! Steps that a player may do or leave undone.

use super::{Game, Phase, Table, script::Script};
use crate::{Choose, Face, Known, RuleSet, Step, Target, Verb};

/// What the player is asked in [`Phase::Proposal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proposal<'a> {
    /// What is done if they accept, with any steps that it leaves on a square.
    pub steps: &'a [Step],
    /// Whom those steps can speak of already.
    pub known: Known,
    /// What else the player chooses in accepting.
    pub choose: Choose,
    /// What the steps' die shows, if it has been thrown.
    pub face: Option<Face>,
}

impl Script {
    /// What its step at hand, a [`Verb::May`], proposes.
    fn proposal(self, rules: &RuleSet) -> Proposal<'_> {
        let all = self.source.steps(rules);
        let index = usize::from(self.step);
        let rest = all.get(index + 1..).unwrap_or_default();
        let at_once = Step::before_branch(rest);
        let steps = if at_once.last().is_some_and(|step| step.verb.leaves_steps()) { rest } else { at_once };
        // The choice for an earlier proposal does not count, since that may have been turned down.
        let part_start = all.iter().take(index).position(|step| step.verb.leaves_steps()).map_or(0, |trap| trap + 1);
        let known = self.source.known(rules, part_start);
        Proposal { steps, known, choose: Choose::of_proposal(rest, known), face: self.face }
    }
}

impl Table {
    /// What the player may accept, if that is what the game waits for.
    pub fn proposal<'a>(&self, rules: &'a RuleSet) -> Option<Proposal<'a>> {
        self.script.filter(|_| self.phase == Phase::Proposal).map(|script| script.proposal(rules))
    }
}

impl Game {
    /// Hands `found` each choice with which the proposal that `script` is at would do something.
    #[inline(never)]
    pub(super) fn ways_to_accept(&self, rules: &RuleSet, script: Script, found: &mut dyn FnMut(Target)) {
        let Proposal { known, choose, .. } = script.proposal(rules);
        self.table.possible_choices(rules, choose, |target| {
            // A number is chosen together with a piece, which must not replace one that is named already.
            let keeps_piece = !known.mine || target.own().is_none_or(|place| Some(place) == script.mine);
            if keeps_piece && self.would_act_unasked(rules, script.accepted(target)) {
                found(target);
            }
        });
    }

    /// Whether the player is to be asked at `step`, the [`Verb::May`] that `script` is at.
    pub(super) fn is_proposed(&self, rules: &RuleSet, script: Script, step: Step) -> bool {
        debug_assert_eq!(step.verb, Verb::May);
        let mut has_way = false;
        if self.table.wants(rules, script, step) && self.table.beats(rules, script, step) > 0 {
            self.ways_to_accept(rules, script, &mut |_| has_way = true);
        }
        has_way
    }
}
