//! Telling why a piece may not move.

use super::{Phase, Table};
use crate::{Action, Event, Face, Obstacle, Place, RuleSet};

impl Table {
    /// Why the piece on `from` may not move, when a move is to be chosen and it may not: a duty, or what is in its way.
    pub fn obstacle(&self, rules: &RuleSet, from: Place) -> Option<Obstacle> {
        if self.phase != Phase::ChooseMove {
            return None;
        }
        let choices = self.choices(rules);
        let duties = choices.iter().filter(|choice| choice.route.from == from).map(|choice| choice.barred_by);
        duties.min().unwrap_or_else(|| self.in_the_way(rules, from))
    }

    /// The most pressing duty that forbids a move, when one is to be chosen.
    pub fn duty(&self, rules: &RuleSet) -> Option<Obstacle> {
        if self.phase != Phase::ChooseMove {
            return None;
        }
        self.choices(rules).iter().filter_map(|choice| choice.barred_by).min()
    }

    /// Why the move `action` is not offered, if its duty or its piece tells.
    pub(super) fn obstacle_to(&self, rules: &RuleSet, action: Action) -> Option<Obstacle> {
        if self.phase != Phase::ChooseMove {
            return None;
        }
        let from = action.as_move()?.from;
        match (self.choices(rules).iter().find(|choice| choice.action == action), action) {
            (Some(choice), _) => choice.barred_by,
            (None, Action::MoveBy { face, .. })
                if self.different_numbers().is_some_and(|both| both.contains(&face)) =>
            {
                self.using(rules, face).routes(rules, from, |_| ()).err()
            }
            (None, _) => self.obstacle(rules, from),
        }
    }

    /// What stops the piece on `from` where it comes nearest to moving.
    fn in_the_way(&self, rules: &RuleSet, from: Place) -> Option<Obstacle> {
        self.each_number(rules).filter_map(|table| table.routes(rules, from, |_| ()).err()).max()
    }

    /// The event that tells what a pass loses.
    pub(super) fn loss(&self, rules: &RuleSet) -> Event {
        let obstacles = self.pieces[self.mover()].places().filter_map(|from| self.in_the_way(rules, from));
        let colour = self.turn;
        let obstacle = obstacles.max().unwrap_or(Obstacle::NoPiece);
        match (self.steps_owed(rules), self.throw.face.unwrap_or(Face::SIX), self.throw.others[0]) {
            (Some(steps), ..) => Event::StepsLost { colour, steps, obstacle },
            (None, first, Some(second)) => Event::BothLost { colour, faces: [first, second], obstacle },
            (None, face, None) => Event::RollLost { colour, face, obstacle },
        }
    }
}
