//! Whether steps would change anything. A card, an event or a proposal that would not is never offered or begun.

use super::{Game, script::Script, script_effects::BeatEffect};
use crate::{Card, RuleSet, Step, Target, Verb};

impl Game {
    /// Whether `effect` would leave the game as it is. It depends on no hidden card.
    fn is_in_vain(&self, effect: BeatEffect) -> bool {
        let table = &self.table;
        match effect {
            BeatEffect::SendHome(colour, place) => table.is_shielded(colour, place),
            BeatEffect::Shield(colour, shield) => table.shields[colour] == Some(shield),
            BeatEffect::Stick(colour, place, turns) => {
                let count = table.stuck_count(colour, turns);
                table.pieces[colour].first_at(place).is_none_or(|piece| piece.stuck >= count)
            }
            BeatEffect::PassHands => table.players().iter().all(|colour| self.hands[colour].is_empty()),
            BeatEffect::Leave(trap) => table.traps.on(trap.square) == Some(trap),
            BeatEffect::SetCoins(..)
            | BeatEffect::GiveCoins(..)
            | BeatEffect::Revive(_)
            | BeatEffect::SetBoost(..)
            | BeatEffect::TurnDie(_)
            | BeatEffect::MoveMonster(..)
            | BeatEffect::Travel(_)
            | BeatEffect::Swap(_)
            | BeatEffect::LoseTurn(_)
            | BeatEffect::ThrowAgain
            | BeatEffect::Draw
            | BeatEffect::Discard
            | BeatEffect::Steal(_) => false,
        }
    }

    /// Hands `found` each choice with which `card`, a composed one in the player's hand, would do something.
    #[inline(never)]
    pub(super) fn composed_targets(&self, rules: &RuleSet, card: Card, found: &mut dyn FnMut(Target)) {
        let Some(recipe) = &rules.card(card).recipe else { return };
        let mut played = *self;
        played.hands[self.table.turn].remove(card);
        played.table.discard.add(card);
        self.table.possible_choices(rules, recipe.choose, |target| {
            if played.would_act(rules, self.table.script_of_card(card, target)) {
                found(target);
            }
        });
    }

    /// Whether any of the steps that `script` has left would change the game as it stands, if the player agreed to all.
    pub(super) fn would_act(&self, rules: &RuleSet, mut script: Script) -> bool {
        while let Some(&step) = script.steps_left(rules).first() {
            script = match step.verb {
                Verb::May if self.is_proposed(rules, script, step) => return true,
                Verb::May => script.at_next_branch(rules),
                Verb::Else if self.table.wants(rules, script, step) => script.at_next_step(),
                Verb::Else => return false,
                _ => match self.outlook(rules, script) {
                    Outlook::GoesOn(next) => next,
                    outlook => return outlook == Outlook::Acts,
                },
            };
        }
        false
    }

    /// Whether any would before its next branch.
    pub(super) fn would_act_unasked(&self, rules: &RuleSet, script: Script) -> bool {
        self.outlook(rules, script) == Outlook::Acts
    }

    fn outlook(&self, rules: &RuleSet, mut script: Script) -> Outlook {
        let first = script;
        for &step in Step::before_branch(script.steps_left(rules)) {
            let is_wanted = self.table.wants(rules, script, step);
            if step.verb == Verb::Then && (!is_wanted || self.table.beats(rules, script, step) == 0) {
                return Outlook::GoesOn(script.past_dependents(rules));
            } else if is_wanted {
                let beats = self.table.beats(rules, script, step);
                let begun = self.table.begin_step(rules, script, step);
                let mut effects = (0..beats).filter_map(|beat| self.effect_of_beat(rules, begun.at_beat(beat), step));
                if effects.any(|effect| self.table.old_steps || !self.is_in_vain(effect)) {
                    return Outlook::Acts;
                }
                // Nothing follows a stop, or a price that is not paid, unless the die may waive it.
                let may_be_waived = beats == 0 || (step.on.is_some() && script.face.is_none());
                match step.verb {
                    Verb::Pay if !may_be_waived => return Outlook::GoesOn(script.past_dependents(rules)),
                    Verb::Stop if !may_be_waived => return Outlook::Stops,
                    _ => {}
                }
            }
            script = script.at_next_step();
        }
        Outlook::GoesOn(first.at_next_branch(rules))
    }
}

/// What the steps up to a script's next branch would come to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outlook {
    Acts,
    /// They would change nothing, and leave the script at its next branch or its end.
    GoesOn(Script),
    /// They would change nothing, and end the script.
    Stops,
}
