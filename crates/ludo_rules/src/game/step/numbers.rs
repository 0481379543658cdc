//! A throw that makes several moves: one for each of two dice, and those that captures and the goal owe.

use super::Transition;
use crate::{Bonus, Event, EventSink, Face, Move, game::throw::Deeds};

impl<S: EventSink> Transition<'_, S> {
    /// One of two dice has fallen.
    pub(super) fn show_one_of_two(&mut self, face: Face) {
        let (colour, throw) = (self.turn(), &mut self.game.table.throw);
        let Some(first) = throw.face else { return throw.face = Some(face) };
        throw.second = Some(face);
        let direction = throw.direction;
        self.emit(Event::RolledTwo { colour, faces: [first, face], direction });
        self.resume_throw();
    }

    /// Makes the throw's next move, or loses what cannot be used. Such rules have no cards, so nothing answers it.
    pub(super) fn use_number(&mut self, step: Option<Move>) {
        let before = self.game.table;
        if before.is_third_six(self.rules) {
            return self.third_six();
        }
        let mut deeds = before.throw.deeds.unwrap_or_else(|| self.count_throw(step));
        let throw = &mut self.table().throw;
        if throw.capture_moves > 0 {
            throw.capture_moves -= 1;
        } else if throw.goal_moves > 0 {
            throw.goal_moves -= 1;
        } else {
            throw.face = throw.second.take().filter(|_| step.is_some());
        }
        match step.and_then(|step| Some((before.offered_route(self.rules, step)?, before.movers(step.from, step.all))))
        {
            Some((route, count)) => {
                let done = self.move_by_throw(route, count);
                if self.has_finished() {
                    return self.finish_when_settled();
                }
                self.owe_moves(done);
                deeds.entered |= done.entered;
                deeds.captured |= done.captured;
                deeds.reached_goal |= done.reached_goal;
            }
            None if S::LISTENS => self.emit(before.loss(self.rules)),
            None => {}
        }
        if self.game.table.throw.is_open() {
            self.table().throw.deeds = Some(deeds);
        } else {
            self.clear_throw();
            self.reward(deeds);
        }
        self.resume();
    }

    fn owe_moves(&mut self, done: Deeds) {
        let (colour, options) = (self.turn(), self.rules.options());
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
