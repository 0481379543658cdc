//! Whether a step is to be done, and to which pieces.

use super::{Table, script::Script};
use crate::{Colour, Condition, Place, RuleSet, Step, StepsSource, Trigger, Verb};

impl Table {
    /// Whether `step` is to be done, die allowing.
    pub(super) fn wants(&self, rules: &RuleSet, script: Script, step: Step) -> bool {
        let is_repeat = || step.is_about_everybody() && self.is_repeat_in_round(rules, script);
        match step.only_if {
            Some(condition) if condition.is_about_a_piece() && step.names_pieces() => {
                let begun = self.begin_step(rules, script, step);
                let has_piece = |beat| self.piece_of_step(rules, begun.at_beat(beat), step).is_some();
                (0..self.beats(rules, begun, step)).any(has_piece) && !is_repeat()
            }
            Some(condition) if condition.is_about_a_piece() => {
                let holds_for = |place| self.holds(rules, script, condition, Some((self.mover(), place)));
                if script.source.known(rules, script.step.into()).mine {
                    script.mine.is_some_and(holds_for)
                } else {
                    self.pieces[self.mover()].places().any(holds_for)
                }
            }
            Some(condition @ Condition::FromRound(_)) => self.holds(rules, script, condition, None) && !is_repeat(),
            Some(condition) => self.holds(rules, script, condition, None),
            None => !is_repeat(),
        }
    }

    /// Whether `piece` meets any condition that `step` has for its pieces.
    pub(super) fn fits(&self, rules: &RuleSet, script: Script, step: Step, piece: (Colour, Place)) -> bool {
        step.only_if.is_none_or(|it| !it.is_about_a_piece() || self.holds(rules, script, it, Some(piece)))
    }

    /// Whether `condition` is true of the player, or else of `piece`.
    pub(super) fn holds(
        &self,
        rules: &RuleSet,
        script: Script,
        condition: Condition,
        piece: Option<(Colour, Place)>,
    ) -> bool {
        let on_track = || piece.and_then(|(colour, place)| Some((colour, place.square()?)));
        match condition {
            Condition::Has(coins) => self.coins[self.turn] >= coins,
            Condition::Leading => self.front_and_rear()[0].contains(self.turn),
            Condition::Last => self.front_and_rear()[1].contains(self.turn),
            Condition::Against(_) => script.opponent == condition.colour(),
            Condition::OpponentLeads => script.opponent.is_some_and(|it| self.front_and_rear()[0].contains(it)),
            Condition::Unclaimed => {
                on_track().is_some_and(|(_, square)| self.traps.on(square).is_none_or(|trap| !trap.is_claim(rules)))
            }
            Condition::Safe | Condition::Unsafe => on_track().is_some_and(|(colour, square)| {
                let safety = rules.safety(colour, square);
                (safety.is_safe || safety.is_globe) == (condition == Condition::Safe)
            }),
            Condition::Follows => on_track().is_some_and(|(colour, square)| {
                let ahead = self.board.ahead(square, 1).into();
                square != self.board.gate(colour) && self.seats.iter().any(|other| self.pieces[other].any_at(ahead))
            }),
            Condition::At(number) => on_track().is_some_and(|(_, square)| square.number() == number),
            Condition::Stacked => {
                piece.is_some_and(|(colour, place)| place.is_out() && self.pieces[colour].count_at(place) > 1)
            }
            Condition::Arrived(pieces) => self.arrived(self.mover()) >= pieces,
            Condition::Rolled(pips) => self.latest_face().is_some_and(|face| face.pips() == pips),
            Condition::FromRound(first) => self.round_count.is_some_and(|round| round.number >= first.into()),
            Condition::Near(cells) => {
                script.mine.zip(piece).is_some_and(|(mine, piece)| self.are_within(cells, mine, piece))
            }
        }
    }

    /// Whether `script` is at a step of a round's event that another player has done already. What is bought, proposed or
    /// left as a trap is each player's own.
    fn is_repeat_in_round(&self, rules: &RuleSet, script: Script) -> bool {
        let StepsSource::Event(index) = script.source else { return false };
        let event = &rules.options().events[usize::from(index)];
        let mut verbs_before = event.steps.iter().take(script.step.into()).map(|step| step.verb);
        let is_own = verbs_before.any(|verb| matches!(verb, Verb::Pay | Verb::May) || verb.leaves_steps());
        let is_for_round = matches!(event.trigger, Trigger::Round(_)) && event.colour.is_none() && !is_own;
        is_for_round && self.round_count.is_some_and(|round| !round.is_new)
    }
}
