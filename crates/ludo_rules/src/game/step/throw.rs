//! A throw, from the roll to its bonus.

use super::Transition;
use crate::{
    Bonus, Cause, Colour, Direction, Effect, Event, EventSink, Face, Move, Obstacle, Place, ThirdSix, Way,
    game::{Phase, Subject, table::Cup},
};

impl<S: EventSink> Transition<'_, S> {
    pub(super) fn roll(&mut self, direction: Direction) {
        self.spend_throw();
        self.table().throw.direction = direction;
        self.table().phase = Phase::Die;
    }

    pub(super) fn show_die(&mut self, face: Face) {
        self.table().throw.face = Some(face);
        self.emit(Event::Rolled { colour: self.turn(), face, direction: self.game.table.throw.direction });
        self.resume_throw();
    }

    /// Goes on with a throw whose die is on the table.
    pub(super) fn resume_throw(&mut self) {
        let throw = self.game.table.throw;
        if !self.aces_are_due() || !self.rules.options().ace_before_move {
            self.table().phase = Phase::ChooseMove;
        } else if !throw.tried_six && self.rules.effects().any(|effect| matches!(effect, Effect::Six { .. })) {
            self.table().phase = Phase::BeforeAces;
        } else {
            self.announce_die();
        }
    }

    fn aces_are_due(&self) -> bool {
        self.rules.has_aces() && !self.game.table.throw.unanswerable
    }

    pub(super) fn announce_die(&mut self) {
        self.emit(Event::ThrowAnnounced { colour: self.turn(), route: None, count: 0 });
        self.open_round(Subject::Die);
    }

    pub(super) fn announce_throw(&mut self, step: Option<Move>) {
        if !self.aces_are_due() {
            return self.make_throw(step);
        }
        if S::LISTENS {
            let table = &self.game.table;
            let route = step.and_then(|step| table.route(self.rules, step));
            let count = step.map_or(0, |step| table.movers(step.from, step.all));
            self.emit(Event::ThrowAnnounced { colour: self.turn(), route, count });
        }
        self.open_round(Subject::Throw(step));
    }

    pub(super) fn cancel_throw(&mut self, by: Colour) {
        self.emit(Event::ThrowCancelled { colour: self.turn(), by });
        self.clear_throw();
        self.try_again();
        self.resume();
    }

    /// The throw stands: it counts in the run of sixes, moves, and earns its bonus.
    pub(super) fn make_throw(&mut self, step: Option<Move>) {
        let (colour, table) = (self.turn(), &self.game.table);
        if table.is_third_six(self.rules) {
            return self.third_six();
        }
        let throw = table.throw;
        let is_six = throw.face == Some(Face::SIX);
        let journey = match step {
            Some(step) => table.offered_route(self.rules, step).map(|route| (route, table.movers(step.from, step.all))),
            None => None,
        };
        if S::LISTENS
            && let (None, Some(face)) = (step, throw.face)
        {
            let obstacles =
                table.pieces[colour].places().filter_map(|from| table.routes(self.rules, from, |_| ()).err());
            let obstacle = obstacles.max().unwrap_or(Obstacle::NoPiece);
            self.emit(Event::RollLost { colour, face, obstacle });
        }
        self.clear_throw();
        let table = self.table();
        table.sixes[colour] = if is_six { table.sixes[colour].saturating_add(1) } else { 0 };
        if let Some(Effect::Suction { turns }) = throw.effect {
            table.owed.cup =
                Some(Cup { turns, route: journey.map(|(route, _)| route), mover: step.map(|step| step.to) });
        }
        if is_six || step.is_some() {
            table.owed.tries = 0;
        }

        let captured = journey.is_some_and(|(route, count)| self.travel(route, count));
        let reached_goal = step.is_some_and(|step| step.to == Place::GOAL);
        if reached_goal && self.has_finished() {
            return self.finish();
        }
        let options = self.rules.options();
        let entered = journey.is_some_and(|(route, _)| route.way == Way::Entry && !route.to.is_home());
        if is_six && (options.bonus_for_entering || !entered) {
            self.reward_six();
        } else if captured && options.bonus_for_capture {
            self.earn_throw(Bonus::Capture);
        } else if reached_goal && options.bonus_for_goal && !self.game.table.owed.crossed {
            self.earn_throw(Bonus::Goal);
        } else {
            self.try_again();
        }
        self.resume();
    }

    fn reward_six(&mut self) {
        if self.rules.has_cards() {
            self.table().owed.bonus = !self.game.table.owed.crossed || self.game.may_draw(self.rules);
        } else {
            self.earn_throw(Bonus::Six);
        }
    }

    fn try_again(&mut self) {
        if self.game.table.owed.tries > 0 {
            self.table().owed.tries -= 1;
            self.earn_throw(Bonus::Try);
        }
    }

    /// The run stays as it is, because the last three throws count.
    fn third_six(&mut self) {
        let colour = self.turn();
        self.emit(Event::ThirdSix { colour });
        self.clear_throw();
        self.table().owed.forfeited = true;
        if self.rules.options().third_six == ThirdSix::SendsHome {
            for place in self.game.table.pieces[colour].places().filter(|place| place.is_out() || place.is_hall()) {
                self.hit_all(colour, place, colour, Cause::Punished);
            }
        }
        self.resume();
    }
}
