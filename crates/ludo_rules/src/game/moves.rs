//! Where a throw can take a piece, and whom it meets there.

use super::{Phase, Table};
use crate::{Colour, Direction, Effect, Face, Move, Obstacle, Piece, Pieces, Place, Route, RuleSet, Towers, Way};

impl Table {
    /// The route of `step`, if it is a move that the die allows.
    pub fn route(&self, rules: &RuleSet, step: Move) -> Option<Route> {
        let mut found = None;
        self.routes(rules, step.from, |route| found = found.or((route.to == step.to).then_some(route))).ok()?;
        found
    }

    /// The same for a `step` that has been offered.
    #[inline]
    pub(super) fn offered_route(&self, rules: &RuleSet, step: Move) -> Option<Route> {
        match self.page(rules) {
            Some(page) => page.route(step.from),
            None if rules.options().jumps.is_empty() => self.route_without_jumps(rules, step),
            None => self.route(rules, step),
        }
    }

    /// Without jumps, the end of an offered `step` tells which way it goes.
    fn route_without_jumps(&self, rules: &RuleSet, step: Move) -> Option<Route> {
        let mut found = None;
        self.candidates(rules, step.from, self.throw.face?, |route| {
            if route.to == step.to {
                found = Some(route)
            }
        })
        .ok()?;
        found
    }

    /// Why the piece on `from` cannot use the die, when a move is to be chosen and it cannot.
    pub fn obstacle(&self, rules: &RuleSet, from: Place) -> Option<Obstacle> {
        if self.phase == Phase::ChooseMove { self.routes(rules, from, |_| ()).err() } else { None }
    }

    /// Hands `found` each route that the die opens from `from`, or tells why there is none.
    pub(super) fn routes(&self, rules: &RuleSet, from: Place, found: impl FnMut(Route)) -> Result<(), Obstacle> {
        self.routes_of(rules, self.pieces[self.turn].first_at(from).ok_or(Obstacle::NoPiece)?, found)
    }

    /// The same for one of the player's pieces.
    #[inline]
    pub(super) fn routes_of(
        &self,
        rules: &RuleSet,
        piece: Piece,
        mut found: impl FnMut(Route),
    ) -> Result<(), Obstacle> {
        let (from, face) = (piece.place, self.throw.face.ok_or(Obstacle::NoPiece)?);
        if from == Place::GOAL {
            return Err(Obstacle::InGoal);
        } else if self.is_third_six(rules) {
            return Err(Obstacle::ThirdSix);
        } else if !piece.is_free() {
            return Err(Obstacle::Stuck(piece.stuck));
        }
        let mut outcome = Err(Obstacle::NoPiece);
        let mut last_end = None;
        self.candidates(
            rules,
            from,
            face,
            #[inline(always)]
            |route| match self.finish(rules, route) {
                // A jump can bring the lane and the new lap to one square, and notation has one name for both.
                Ok(route) if last_end == Some(route.to) => {}
                Ok(route) => {
                    (outcome, last_end) = (Ok(()), Some(route.to));
                    found(route);
                }
                Err(obstacle) => outcome = outcome.or(Err(obstacle)),
            },
        )?;
        outcome
    }

    /// The routes from `from` on an empty board.
    #[inline]
    fn candidates(
        &self,
        rules: &RuleSet,
        from: Place,
        face: Face,
        mut each: impl FnMut(Route),
    ) -> Result<(), Obstacle> {
        let (colour, options) = (self.turn, rules.options());
        let backward = self.throw.direction == Direction::Backward;
        let distance = match self.throw.effect {
            Some(Effect::Crossover) => {
                from.diagonal_index().ok_or(Obstacle::OffDiagonal)?;
                each(Route::walk(colour, Way::Diagonal, from, face.pips()));
                return Ok(());
            }
            Some(Effect::Speedboost { factor }) => face.pips() * factor,
            _ => face.pips(),
        };
        let walk = |way| Route::walk(colour, way, from, distance);
        match from.progress(colour) {
            None if backward => return Err(Obstacle::BackwardFromHome),
            None if !options.entry_faces.contains(&face) => return Err(Obstacle::NeedsEntryFace),
            None if from == Place::PRISON => {
                self.pieces[colour].empty_bedrooms().for_each(|to| each(Route::leap(colour, Way::Entry, from, to)));
            }
            None => each(Route::leap(colour, Way::Entry, from, colour.start().into())),
            Some(progress) if backward && progress < distance => return Err(Obstacle::BehindStart),
            Some(_) if backward => each(walk(Way::Backward)),
            Some(progress) => {
                let on_track = from.square().is_some();
                let past_gate = on_track && progress > Place::GATE_PROGRESS;
                if !past_gate {
                    each(walk(Way::Forward));
                }
                if past_gate || (options.new_lap && on_track && progress + distance > Place::GATE_PROGRESS) {
                    each(walk(Way::Lap));
                }
            }
        }
        Ok(())
    }

    /// Adds the jump, if there is one, and checks the route against the goal and the other pieces.
    #[inline(always)]
    fn finish(&self, rules: &RuleSet, mut route: Route) -> Result<Route, Obstacle> {
        let options = rules.options();
        if !route.bounces() {
            route.to = rules.jump(route.colour, route.landing).unwrap_or(route.landing);
        } else if !options.bounce {
            return Err(Obstacle::NeedsExactly(route.steps_to_goal().unwrap_or(0)));
        }
        if options.towers == Towers::Block && route.steps().any(|step| self.is_barred(rules, route.colour, step)) {
            return Err(Obstacle::Blocked);
        }
        self.check_end(rules, route).map(|()| route)
    }

    /// Whether a piece may come to rest where `route` ends.
    #[inline]
    pub(super) fn check_end(&self, rules: &RuleSet, route: Route) -> Result<(), Obstacle> {
        let Route { colour, to, .. } = route;
        if needs_room(rules, route) && self.pieces[colour].any_at(to) {
            Err(Obstacle::OwnPiece)
        } else if self.is_barred(rules, colour, to) {
            Err(Obstacle::Blocked)
        } else {
            Ok(())
        }
    }

    #[inline]
    fn is_barred(&self, rules: &RuleSet, colour: Colour, place: Place) -> bool {
        rules.options().towers == Towers::Block
            && self.seats.without(colour).iter().any(|other| self.is_block(rules, other, place))
    }

    /// Whether `route` ends on a square where another colour stands.
    #[inline]
    pub(super) fn meets_others(&self, Route { colour, to, .. }: Route) -> bool {
        let is_there = |(other, pieces): (Colour, &Pieces)| (other != colour) & pieces.any_at(to);
        self.pieces.iter().fold(false, |meets, other| meets | is_there(other)) & to.square().is_some()
    }

    /// Whether the player's pieces on `place` may travel as one.
    #[inline]
    pub(super) fn may_move_all(&self, rules: &RuleSet, place: Place) -> bool {
        rules.options().towers_move && place != Place::YARD && self.pieces[self.turn].free_at(place) > 1
    }

    /// How many of the player's pieces leave `place`.
    #[inline]
    pub(super) fn movers(&self, place: Place, all: bool) -> u8 {
        if all { self.pieces[self.turn].free_at(place) } else { 1 }
    }
}

/// Whether `route` may not end where another piece of its colour stands.
#[inline]
pub(super) fn needs_room(rules: &RuleSet, route: Route) -> bool {
    !rules.options().sharing && route.to != route.from && !route.to.is_roomy()
}
