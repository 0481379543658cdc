//! A throw, from the roll to its bonus.

use super::Transition;
use crate::{
    Bonus, Cause, Colour, Direction, Effect, Event, EventSink, Face, Move, Place, Route, ThirdSix, Way,
    game::{Phase, Subject, parting::PartingBlocks, table::Cup, throw::ThrowOutcome},
};

impl<S: EventSink> Transition<'_, S> {
    pub(super) fn roll(&mut self, direction: Direction) {
        self.spend_throw();
        self.table().throw.direction = direction;
        self.table().phase = Phase::Die;
        if self.rules.options().blocks_must_part {
            self.table().throw.blocks = PartingBlocks::of(self.rules, &self.game.table);
        }
    }

    pub(super) fn show_die(&mut self, face: Face) {
        self.table().throw.face = Some(face);
        self.emit(Event::Rolled { colour: self.turn(), face, direction: self.game.table.throw.direction });
        if self.rules.has_events() { self.note_roll() } else { self.resume_throw() }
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
        if self.rules.has_several_moves() {
            return self.use_number(step);
        } else if !self.aces_are_due() {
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
        self.use_up_boost();
        self.try_again();
        self.resume();
    }

    /// The throw stands: it counts in the run of sixes, moves, and earns its bonus.
    pub(super) fn make_throw(&mut self, step: Option<Move>) {
        let table = &self.game.table;
        if table.is_third_six(self.rules) {
            return self.third_six();
        }
        let journey = match step {
            Some(step) => table.offered_route(self.rules, step).map(|route| (route, table.movers(step.from, step.all))),
            None => None,
        };
        if S::LISTENS && step.is_none() {
            self.emit(table.loss(self.rules));
        }
        let mut outcome = self.count_throw(step);
        let table = self.table();
        let face = table.throw.face;
        if let Some(Effect::Suction { turns }) = table.throw.effect {
            table.owed.cup =
                Some(Cup { turns, route: journey.map(|(route, _)| route), mover: step.map(|step| step.to) });
        }
        self.clear_throw();
        if self.rules.has_steps() {
            self.use_up_boost();
            self.table().owed.last_face = face;
        }
        if let Some((route, count)) = journey {
            outcome = ThrowOutcome { is_six: outcome.is_six, ..self.move_by_throw(route, count) };
            if (outcome.reached_goal || route.board.has_arrived(route.to)) && self.has_finished() {
                return self.finish_when_settled();
            } else if self.rules.has_steps() {
                self.fire_square(route);
            }
        }
        if self.rules.has_events()
            && let Some(face) = face
        {
            self.note_throw(face, journey.map(|(route, _)| route));
        }
        self.reward(outcome);
        self.resume();
    }

    fn use_up_boost(&mut self) {
        let table = self.table();
        table.boosts[table.turn] = 0;
    }

    /// Counts the throw in the run of sixes and among the tries, as its first move, `step`, is made.
    #[inline(always)]
    pub(super) fn count_throw(&mut self, step: Option<Move>) -> ThrowOutcome {
        let table = &mut self.game.table;
        let colour = table.turn;
        let is_six = table.is_six(self.rules);
        table.sixes[colour] = if is_six { table.sixes[colour].saturating_add(1) } else { 0 };
        if is_six || step.is_some() {
            table.owed.tries = 0;
        }
        ThrowOutcome { is_six, ..ThrowOutcome::default() }
    }

    #[inline(always)]
    pub(super) fn move_by_throw(&mut self, route: Route, count: u8) -> ThrowOutcome {
        let captured = self.travel(route, count);
        let is_promoted = captured && self.rules.options().capturer_finishes;
        if is_promoted {
            self.promote(route, count);
        }
        let entered = route.way == Way::Entry && !route.to.is_home();
        ThrowOutcome {
            entered,
            captured,
            reached_goal: is_promoted || route.to == Place::GOAL,
            ..ThrowOutcome::default()
        }
    }

    fn promote(&mut self, route: Route, count: u8) {
        self.travel(Route::leap(route.board, route.colour, Way::Promotion, route.to, Place::GOAL), count);
    }

    /// Gives the throw its bonus. It earns one further throw at most, whatever it did.
    #[inline(always)]
    pub(super) fn reward(&mut self, ThrowOutcome { is_six, has_six, entered, captured, reached_goal }: ThrowOutcome) {
        let options = self.rules.options();
        if (is_six || (has_six && options.bonus_for_either_six)) && (options.bonus_for_entering || !entered) {
            self.reward_six(if is_six && options.any_double { Bonus::Double } else { Bonus::Six });
        } else if captured && options.bonus_for_capture {
            self.earn_throw(Bonus::Capture);
        } else if reached_goal && options.bonus_for_goal && !self.game.table.owed.crossed {
            self.earn_throw(Bonus::Goal);
        } else {
            self.try_again();
        }
    }

    fn reward_six(&mut self, bonus: Bonus) {
        if self.rules.has_cards() && self.rules.options().card_for_six {
            self.table().owed.bonus = !self.game.table.owed.crossed || self.game.may_draw(self.rules);
        } else if !self.game.table.owed.crossed {
            self.earn_throw(bonus);
        }
    }

    fn try_again(&mut self) {
        if self.game.table.owed.tries > 0 {
            self.table().owed.tries -= 1;
            self.earn_throw(Bonus::Try);
        }
    }

    /// Punishes a third 6. The run of sixes stays at two, so that a fourth 6 in a row is punished too.
    pub(super) fn third_six(&mut self) {
        self.emit(Event::ThirdSix { colour: self.turn() });
        self.clear_throw();
        self.use_up_boost();
        self.table().owed.forfeited = true;
        let colour = self.mover();
        match self.rules.options().third_six {
            ThirdSix::SendsHome => {
                let places = self.game.table.pieces[colour].places();
                for place in places.filter(|place| place.is_out() || place.is_hall()) {
                    self.hit_all(colour, place, colour, Cause::Punished);
                }
            }
            ThirdSix::SendsLastHome => {
                if let Some(place) = self.game.table.owed.last_moved.filter(|place| place.square().is_some()) {
                    self.hit(colour, place, 1, colour, Cause::Punished);
                }
            }
            ThirdSix::SendsLeaderHome => {
                if let Some(place) = self.game.table.leader_under_way(colour) {
                    self.hit(colour, place, 1, colour, Cause::Punished);
                }
            }
            ThirdSix::Counts | ThirdSix::EndsTurn => {}
        }
        self.resume();
    }
}
