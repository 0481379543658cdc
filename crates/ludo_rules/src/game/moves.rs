//! Where a throw can take a piece, and whom it meets there.

use super::Table;
use crate::{
    Action, Colour, Direction, Effect, Face, Move, Obstacle, Piece, Pieces, Place, Route, RuleSet, Towers, Way,
};

impl Table {
    /// The route of `step`, if it is a move that the board allows by the die, or by either of two.
    pub fn route(&self, rules: &RuleSet, step: Move) -> Option<Route> {
        self.each_number(rules).find_map(|table| table.next_route(rules, step))
    }

    /// The route of `action`, if it is such a move.
    pub fn route_of(&self, rules: &RuleSet, action: Action) -> Option<Route> {
        match action {
            Action::MoveBy { step, face } => self.using(rules, face).next_route(rules, step),
            _ => self.route(rules, action.as_move()?),
        }
    }

    fn next_route(&self, rules: &RuleSet, step: Move) -> Option<Route> {
        let mut found = None;
        self.routes(rules, step.from, |route| found = found.or((route.to == step.to).then_some(route))).ok()?;
        found
    }

    /// Hands `found` each move that the board allows by the number that is used next.
    #[inline(always)]
    pub(super) fn open_moves(&self, rules: &RuleSet, mut found: impl FnMut(Move, Route)) {
        match self.cached_routes(rules) {
            Some(cached) => {
                for route in cached.open_routes(self.pieces[self.mover()]) {
                    self.moves_along(rules, route, &mut found);
                }
            }
            None => self.uncached_moves(rules, found),
        }
    }

    #[inline(never)]
    fn uncached_moves(&self, rules: &RuleSet, mut found: impl FnMut(Move, Route)) {
        // Most pieces at home and in the goal can be ruled out together, which is quicker than trying each.
        let is_entry = rules.options().entry_faces.iter().fold(false, |is, &face| is | (Some(face) == self.throw.face));
        let home_may_move = is_entry | self.throw.effect.is_some();
        for piece in
            self.pieces[self.mover()].first_on_each_place(|place| place.is_out() | (place.is_home() & home_may_move))
        {
            // A piece that meets an obstacle simply offers nothing.
            let _ = self.routes_of(rules, piece, |route| self.moves_along(rules, route, &mut found));
        }
    }

    #[inline(always)]
    fn moves_along(&self, rules: &RuleSet, route: Route, found: &mut impl FnMut(Move, Route)) {
        let Route { from, to, .. } = route;
        found(Move { from, to, all: false }, route);
        if self.may_move_all(rules, route) && self.throw.effect != Some(Effect::Crossover) {
            found(Move { from, to, all: true }, route);
        }
    }

    /// The route of a `step` that has been offered, by the number that is used next.
    #[inline(always)]
    pub(super) fn offered_route(&self, rules: &RuleSet, step: Move) -> Option<Route> {
        match self.cached_routes(rules) {
            Some(cached) => cached.route(step.from),
            None if rules.options().jumps.is_empty() => self.route_without_jumps(rules, step),
            None => self.next_route(rules, step),
        }
    }

    /// Without jumps, the end of an offered `step` tells which way it goes.
    fn route_without_jumps(&self, rules: &RuleSet, step: Move) -> Option<Route> {
        let mut found = None;
        self.routes_on_empty_board(rules, step.from, |route| {
            if route.to == step.to {
                found = Some(route)
            }
        })
        .ok()?;
        found
    }

    /// Hands `found` each route that the die opens from `from`, or tells why there is none.
    pub(super) fn routes(&self, rules: &RuleSet, from: Place, found: impl FnMut(Route)) -> Result<(), Obstacle> {
        self.routes_of(rules, self.pieces[self.mover()].first_at(from).ok_or(Obstacle::NoPiece)?, found)
    }

    /// Hands `found` each route that the die opens for `piece`, one of the player's, or tells why there is none.
    #[inline]
    pub(super) fn routes_of(
        &self,
        rules: &RuleSet,
        piece: Piece,
        mut found: impl FnMut(Route),
    ) -> Result<(), Obstacle> {
        let from = piece.place;
        if from == Place::GOAL {
            return Err(Obstacle::InGoal);
        } else if self.is_third_six(rules) {
            return Err(Obstacle::ThirdSix);
        } else if !piece.is_free() {
            return Err(Obstacle::Stuck(piece.stuck));
        }
        let mut outcome = Err(Obstacle::NoPiece);
        let mut last_end = None;
        self.routes_on_empty_board(
            rules,
            from,
            #[inline(always)]
            |route| match self.complete_route(rules, route) {
                // A jump can bring the lane and the new lap to one square, and notation has one name for both.
                Ok(route) if last_end == Some(route.to) => {}
                Ok(route) => {
                    outcome = Ok(());
                    last_end = Some(route.to);
                    found(route);
                }
                Err(obstacle) => outcome = outcome.or(Err(obstacle)),
            },
        )?;
        outcome
    }

    /// The routes from `from` on an empty board.
    #[inline]
    fn routes_on_empty_board(&self, rules: &RuleSet, from: Place, mut each: impl FnMut(Route)) -> Result<(), Obstacle> {
        let board = self.board;
        let colour = self.mover();
        // A move that a capture or the goal owes has a distance, but no face.
        let (mut distance, face) = match self.steps_owed(rules) {
            Some(steps) => (steps, None),
            None => {
                let face = self.throw.face.ok_or(Obstacle::NoPiece)?;
                (self.worth(rules, face), Some(face))
            }
        };
        if self.throw.is_sum && !from.is_home() {
            return Err(Obstacle::NoPiece);
        }
        let is_backward = self.throw.direction == Direction::Backward && face.is_some();
        match (self.throw.effect, face) {
            (Some(Effect::Crossover), Some(face)) => {
                from.diagonal_index().ok_or(Obstacle::OffDiagonal)?;
                each(Route::walk(board, colour, Way::Diagonal, from, face.pips()));
                return Ok(());
            }
            (Some(Effect::Speedboost { factor }), _) => distance *= factor,
            _ => {}
        }
        match board.progress(colour, from) {
            None if is_backward => return Err(Obstacle::BackwardFromHome),
            None => self.routes_from_home(rules, colour, from, face.ok_or(Obstacle::NotOut)?, each)?,
            Some(progress) if is_backward && progress < distance => return Err(Obstacle::BehindStart),
            Some(_) if is_backward => each(Route::walk(board, colour, Way::Backward, from, distance)),
            Some(progress) => {
                if self.boosts[self.turn] != 0 {
                    distance = self.boosted_from(rules, from, progress, distance);
                }
                self.forward_routes(rules, colour, from, progress, distance, each);
            }
        }
        Ok(())
    }

    /// A boost takes a piece no further than the goal. Else a lasting one would keep it from ever landing there.
    #[cold]
    fn boosted_from(&self, rules: &RuleSet, from: Place, progress: u8, distance: u8) -> u8 {
        let colour = self.mover();
        let must_lap = self.board.is_past_gate(colour, from) || !self.is_lane_open(rules, colour);
        let room = if must_lap { u8::MAX } else { self.board.end_progress().saturating_sub(progress) };
        distance.saturating_add_signed(self.boosts[self.turn]).clamp(1, room.max(distance))
    }

    #[inline(always)]
    fn routes_from_home(
        &self,
        rules: &RuleSet,
        colour: Colour,
        from: Place,
        face: Face,
        mut each: impl FnMut(Route),
    ) -> Result<(), Obstacle> {
        if !rules.options().entry_faces.contains(&face) {
            return Err(Obstacle::NeedsEntryFace);
        }
        let enter = |to| Route::leap(self.board, colour, Way::Entry, from, to);
        if from == Place::PRISON {
            self.pieces[colour].empty_bedrooms().for_each(|bedroom| each(enter(bedroom)));
        } else {
            each(enter(self.board.start(colour).into()));
        }
        Ok(())
    }

    /// A move that passes the gate turns into the lane, goes round again, or may do either.
    #[inline(always)]
    fn forward_routes(
        &self,
        rules: &RuleSet,
        colour: Colour,
        from: Place,
        progress: u8,
        distance: u8,
        mut each: impl FnMut(Route),
    ) {
        let gate = self.board.gate_progress();
        let passes_gate = from.square().is_some() && progress + distance > gate;
        let must_lap = passes_gate && (progress > gate || !self.is_lane_open(rules, colour));
        if !must_lap {
            each(Route::walk(self.board, colour, Way::Forward, from, distance));
        }
        if must_lap || (passes_gate && rules.options().new_lap) {
            each(Route::walk(self.board, colour, Way::Lap, from, distance));
        }
    }

    /// Adds the jump, if there is one, and checks the route against the goal and the other pieces.
    #[inline(always)]
    fn complete_route(&self, rules: &RuleSet, mut route: Route) -> Result<Route, Obstacle> {
        let options = rules.options();
        if !self.board.has_goal() && route.steps_to_goal().is_some_and(|steps| route.distance >= steps) {
            return Err(Obstacle::BeyondLane);
        } else if route.bounces() {
            // A move that is owed is taken whole.
            if !options.bounce || self.throw.owes_steps() {
                return Err(Obstacle::NeedsExactly(route.steps_to_goal().unwrap_or(0)));
            }
        } else if !options.jumps.is_empty() {
            route.to = self.jump(rules, route.colour, route.landing).unwrap_or(route.landing);
        }
        self.check_way(rules, route)?;
        self.check_end(rules, route).map(|()| route)
    }

    /// Whether a piece may pass all that stands along `route`.
    #[inline(always)]
    pub(super) fn check_way(&self, rules: &RuleSet, route: Route) -> Result<(), Obstacle> {
        let options = rules.options();
        if options.towers == Towers::Block && self.is_blocked(rules, route) {
            Err(Obstacle::Blocked)
        } else if !options.lane_passing && self.passes_in_lane(route) {
            Err(Obstacle::PassesInLane)
        } else {
            Ok(())
        }
    }

    /// Where a move of `colour` that ends on `place` jumps on to. From its gate that is the goal, once its lane is open.
    pub fn jump(&self, rules: &RuleSet, colour: Colour, place: Place) -> Option<Place> {
        if self.is_lane_open(rules, colour) { rules.jump(colour, place) } else { rules.jump_on_track(place) }
    }

    /// Whether a piece may come to rest where `route` ends.
    #[inline(always)]
    pub(super) fn check_end(&self, rules: &RuleSet, route: Route) -> Result<(), Obstacle> {
        let Route { colour, to, .. } = route;
        if needs_empty_end(rules, route) && self.pieces[colour].any_at(to) {
            Err(Obstacle::OwnPiece)
        } else if self.is_barred(rules, colour, to) {
            Err(Obstacle::Blocked)
        } else if !self.has_room(rules, route, 1) {
            Err(Obstacle::Full)
        } else if rules.options().safe_squares_close && self.is_closed(rules, route) {
            Err(Obstacle::SafeSquareHeld)
        } else if rules.options().blocks_must_part && self.throw.blocks.would_meet(self.pieces[colour], route) {
            Err(Obstacle::BlockMustPart)
        } else {
            Ok(())
        }
    }

    /// Whether `route` ends on a square where another colour stands.
    #[inline]
    pub(super) fn meets_others(&self, Route { colour, to, .. }: Route) -> bool {
        let is_there = |(other, pieces): (Colour, &Pieces)| (other != colour) & pieces.any_at(to);
        let on_board = self.pieces.iter().take(self.board.arms().into());
        on_board.fold(false, |meets, other| meets | is_there(other)) & to.square().is_some()
    }

    /// Whether the player's pieces may take `route` as one.
    #[inline(always)]
    pub(super) fn may_move_all(&self, rules: &RuleSet, route: Route) -> bool {
        let is_tower = || self.pieces[route.colour].free_at(route.from) > 1;
        rules.options().towers_move
            && route.from != Place::YARD
            && is_tower()
            && rules.lets_share(route.to)
            && self.has_room(rules, route, self.movers(route.from, true))
    }

    /// How many of the player's pieces leave `place`.
    #[inline]
    pub(super) fn movers(&self, place: Place, all: bool) -> u8 {
        if all { self.pieces[self.mover()].free_at(place) } else { 1 }
    }
}

/// Whether `route` may not end where another piece of its colour stands.
#[inline]
pub(super) fn needs_empty_end(rules: &RuleSet, route: Route) -> bool {
    !rules.lets_share(route.to) && route.to != route.from
}
