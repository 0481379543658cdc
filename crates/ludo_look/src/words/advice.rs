//! The coach's words.

use ludo_ai::{Hint, Reason};
use ludo_rules::{Action, Direction, Move, Phase, RuleSet, Table, View};
use ludo_table::{Seats, Seen};

use super::Words;
use crate::{geometry::Geometry, say};

/// Less than this would be written as no points at all.
const SMALLEST_GAIN: f32 = 0.0005;

impl Words {
    /// The `hint` on the choice in `view`, with its reason and its gain.
    pub fn hint(&self, seen: &Seen, view: &View, hint: Hint) -> String {
        let action = self.action(&seen.rules, &seen.seats, hint.action, view.table());
        let reason = self.reason(&seen.seats, hint.reason);
        match view.actions(&seen.rules).len() {
            1 => say!(self, "hint-only", action = action, reason = reason),
            _ if hint.gain < SMALLEST_GAIN => say!(self, "hint-close", action = action, reason = reason),
            _ => say!(self, "hint", action = action, reason = reason, gain = self.points(hint.gain)),
        }
    }

    /// A difference of two chances, in percentage points.
    pub fn points(&self, share: f32) -> String {
        let decimals = usize::from(share.abs() < 0.095);
        format!("{:.decimals$}", share.abs() * 100.0).replace('.', &say!(self, "decimal-mark"))
    }

    /// `action`, a choice at `table`, as a short order.
    pub fn action(&self, rules: &RuleSet, seats: &Seats, action: Action, table: &Table) -> String {
        match action {
            Action::Roll(Direction::Forward) => say!(self, "button-roll"),
            Action::Roll(Direction::Backward) => say!(self, "button-roll-back"),
            Action::Move(step) => self.step(step, table),
            Action::MoveBy { step, face } => {
                say!(self, "do-move-by", order = self.step(step, table), face = face.pips())
            }
            Action::Play(play) => match play.target.opponent() {
                Some(victim) => {
                    say!(self, "do-play-on", card = self.card(rules, play.card), name = self.name(seats, victim))
                }
                _ => say!(self, "do-play", card = self.card(rules, play.card)),
            },
            Action::Trade(trade) => {
                say!(self, "do-trade", cards = self.list(trade.cards().iter().map(|&card| self.card(rules, card))))
            }
            Action::Discard(card) => say!(self, "do-discard", card = self.card(rules, card)),
            Action::Again => say!(self, "button-again"),
            Action::Draw => say!(self, "button-draw"),
            Action::Bed { bedroom, .. } => say!(self, "do-bed", bedroom = bedroom.to_string()),
            Action::Cup { colour, .. } => say!(self, "do-cup", name = self.name(seats, colour)),
            Action::Accept(_) => say!(self, "button-accept"),
            Action::GoOn if table.phase() == Phase::Proposal => say!(self, "button-decline"),
            Action::End => say!(self, "button-end"),
            Action::Pass if table.round().is_some() => say!(self, "button-allow"),
            Action::Pass | Action::GoOn | Action::Die(_) | Action::Card(_) => say!(self, "button-pass"),
        }
    }

    fn step(&self, step: Move, table: &Table) -> String {
        let piece = match Geometry::new(table.board()).steps_left(table.mover(), step.from) {
            None => say!(self, "piece-at-home"),
            Some(steps) if table.board().has_goal() => say!(self, "piece-from-goal", steps = steps),
            Some(steps) => say!(self, "piece-from-end", steps = steps),
        };
        if step.all { say!(self, "do-move-all", piece = piece) } else { say!(self, "do-move", piece = piece) }
    }

    /// Why the coach likes a choice.
    pub fn reason(&self, seats: &Seats, reason: Reason) -> String {
        let name = |colour| self.name(seats, colour);
        match reason {
            Reason::Finishes => say!(self, "reason-finishes"),
            Reason::Captures { colour } => say!(self, "reason-captures", name = name(colour)),
            Reason::ReachesGoal => say!(self, "reason-goal"),
            Reason::Escapes { from, faces } => say!(self, "reason-escapes", name = name(from), faces = faces),
            Reason::Enters => say!(self, "reason-enters"),
            Reason::EntersLane => say!(self, "reason-lane"),
            Reason::BuildsTower => say!(self, "reason-tower"),
            Reason::Aims { colour, faces } => say!(self, "reason-aims", name = name(colour), faces = faces),
            Reason::EscapesTwoDice { from, rolls } => {
                say!(self, "reason-escapes-two", name = name(from), rolls = rolls)
            }
            Reason::AimsTwoDice { colour, rolls } => say!(self, "reason-aims-two", name = name(colour), rolls = rolls),
            Reason::Prepares { colour } => say!(self, "reason-prepares", name = name(colour)),
            Reason::Stops { colour } => say!(self, "reason-stops", name = name(colour)),
            Reason::Hinders { colour } => say!(self, "reason-hinders", name = name(colour)),
            Reason::GainsCard => say!(self, "reason-card"),
            Reason::GainsThrow => say!(self, "reason-throw"),
            Reason::Advances { steps } => say!(self, "reason-advances", steps = steps),
            Reason::SavesCard => say!(self, "reason-saves-card"),
            Reason::BestChance => say!(self, "reason-best"),
        }
    }
}
