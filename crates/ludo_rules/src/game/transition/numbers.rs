//! A throw that makes several moves: one for each of two dice, and those that captures and the goal owe.

use super::Transition;
use crate::{Bonus, Event, EventSink, Face, Move, game::throw::ThrowOutcome};

impl<S: EventSink> Transition<'_, S> {
    /// One of two dice has fallen.
    pub(super) fn show_one_of_two(&mut self, face: Face) {
        let colour = self.turn();
        let throw = &mut self.game.table.throw;
        let Some(first) = throw.face else {
            throw.face = Some(face);
            return;
        };
        let options = self.rules.options();
        throw.others[0] = Some(face);
        throw.counts_as_six = face == first && (face == Face::SIX || options.any_double);
        let direction = throw.direction;
        self.emit(Event::RolledTwo { colour, faces: [first, face], direction });
        let table = &self.game.table;
        let is_all_out = !table.pieces[table.mover()].any_home();
        if options.undersides && face == first && is_all_out && !table.is_third_six(self.rules) {
            let underside = face.underside();
            self.table().throw.others[1..].fill(Some(underside));
            self.emit(Event::UndersidesGiven { colour, face: underside });
        }
        self.resume_throw();
    }

    /// Makes the throw's next move, or loses what cannot be used. Such rules have no cards, so nothing answers it.
    pub(super) fn use_number(&mut self, step: Option<Move>) {
        let before = self.game.table;
        if before.is_third_six(self.rules) {
            return self.third_six();
        }
        let mut outcome = before.throw.deeds.unwrap_or_else(|| {
            let has_six = !before.throw.is_sum && before.throw.numbers().filter(|&face| face == Face::SIX).count() == 1;
            ThrowOutcome { has_six, ..self.count_throw(step) }
        });
        self.spend_number(step.is_some());
        if let Some(step) = step
            && let Some(route) = before.offered_route(self.rules, step)
        {
            let count = before.movers(step.from, step.all);
            self.table().throw.blocks.follow(before.pieces[route.colour], route, count);
            let done = self.move_by_throw(route, count);
            if self.has_finished() {
                return self.finish_when_settled();
            }
            self.owe_moves(done);
            outcome.entered |= done.entered;
            outcome.captured |= done.captured;
            outcome.reached_goal |= done.reached_goal;
        } else if S::LISTENS {
            self.emit(before.loss(self.rules));
        }
        if self.game.table.throw.is_open() {
            self.table().throw.deeds = Some(outcome);
        } else {
            self.clear_throw();
            self.reward(outcome);
        }
        self.resume();
    }

    /// Takes the next move off the throw: first those that are owed, and then a die. A pass loses all the dice.
    fn spend_number(&mut self, is_used: bool) {
        let throw = &mut self.table().throw;
        if throw.capture_moves > 0 {
            throw.capture_moves -= 1;
        } else if throw.goal_moves > 0 {
            throw.goal_moves -= 1;
        } else {
            let [next, third, fourth] = if is_used { throw.others } else { Default::default() };
            throw.face = next;
            throw.others = [third, fourth, None];
            throw.counts_as_six = false;
            throw.is_sum = false;
        }
    }

    fn owe_moves(&mut self, done: ThrowOutcome) {
        let colour = self.turn();
        let options = self.rules.options();
        if done.captured && options.capture_move > 0 {
            self.table().throw.capture_moves += 1;
            self.emit(Event::StepsOwed { colour, steps: options.capture_move, bonus: Bonus::Capture });
        }
        if done.reached_goal && options.goal_move > 0 {
            self.table().throw.goal_moves += 1;
            self.emit(Event::StepsOwed { colour, steps: options.goal_move, bonus: Bonus::Goal });
        }
    }
}
