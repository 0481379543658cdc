//! Routes that are worked out once for a rule set, so that most throws only look them up.

use std::fmt;

use super::{Table, moves::needs_empty_end};
use crate::{Colour, Direction, Face, Home, Piece, Pieces, Place, Position, Route, RuleSet, Towers};

/// Where one face takes a free piece of one colour from each place, on an empty board.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct FaceRoutes {
    routes: [Option<Route>; Place::COUNT],
    /// A move from a place is impossible if the colour has a piece on that place's stop, which is usually where the
    /// move ends. A place with no route is its own stop. A move that nothing can stop has the prison, which is always
    /// empty under these rules. So one comparison tells whether a piece can move, with no branch to mispredict.
    stops: [Place; Place::COUNT],
}

impl FaceRoutes {
    #[inline]
    pub fn route(&self, from: Place) -> Option<Route> {
        self.routes[usize::from(from.rank())]
    }

    /// The routes that are open to `pieces`. Without cards, none is stuck.
    #[inline]
    pub fn open_routes(&self, pieces: Pieces) -> impl Iterator<Item = Route> {
        let movers = pieces.first_on_each_place(move |from| !pieces.any_at(self.stops[usize::from(from.rank())]));
        movers.filter_map(|piece| self.route(piece.place))
    }
}

/// The routes for each colour and face. There are none under rules where a route can fork, or depends on other pieces
/// or on cards.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct RouteCache(Option<Box<[[FaceRoutes; 6]]>>);

impl RouteCache {
    /// Asks the rules for every route.
    pub fn of(rules: &RuleSet) -> Self {
        let options = rules.options();
        let has_forks = options.new_lap || options.capture_before_lane || options.home == Home::Bedrooms;
        let others_matter = options.towers == Towers::Block
            || options.two_to_a_square
            || options.six_moves_seven
            || options.safe_squares_close
            || !options.lane_passing;
        if others_matter || has_forks || rules.has_cards() || rules.has_steps() || rules.has_several_moves() {
            return Self::default();
        }
        let mut table = Table::new(rules, &Position::empty(rules.board().colours()));
        let mut cached = |colour: Colour, face: Face| {
            table.turn = colour;
            table.throw.face = Some(face);
            let mut cached = FaceRoutes { routes: [None; Place::COUNT], stops: [Place::PRISON; Place::COUNT] };
            cached.stops[usize::from(Place::NOWHERE.rank())] = Place::NOWHERE;
            for place in rules.board().places().filter(|&place| place != Place::PRISON) {
                let index = usize::from(place.rank());
                let _ = table.routes_of(rules, Piece::free(place), |route| cached.routes[index] = Some(route));
                cached.stops[index] = match cached.routes[index] {
                    Some(route) if needs_empty_end(rules, route) => route.to,
                    Some(_) => Place::PRISON,
                    None => place,
                };
            }
            cached
        };
        Self(Some(rules.board().colours().iter().map(|colour| Face::ALL.map(|face| cached(colour, face))).collect()))
    }
}

impl fmt::Debug for RouteCache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RouteCache").finish_non_exhaustive()
    }
}

impl Table {
    /// The routes of the die that is on the table, if they are cached. Rules with cards have no cache, so no card can
    /// have changed the throw.
    #[inline]
    pub(super) fn cached_routes<'a>(&self, rules: &'a RuleSet) -> Option<&'a FaceRoutes> {
        let by_face = rules.route_cache.0.as_ref()?.get(self.mover().index())?;
        if self.throw.direction == Direction::Backward || self.is_third_six(rules) {
            return None;
        }
        by_face.get(usize::from(self.throw.face?.pips()) - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Event, Game};

    #[test]
    fn games_go_the_same_with_and_without_it() {
        let texts = [
            r#"(base: "classic")"#,
            r#"(base: "quick")"#,
            r#"(base: "danish", arms: 5, pieces: 2)"#,
            r#"(base: "german", arms: 6, pieces: 1)"#,
            r#"(base: "indian")"#,
            r#"(base: "danish")"#,
            r#"(base: "german")"#,
            r#"(base: "teams", board: Spanish, must_capture: true, capturer_finishes: true)"#,
            r#"(base: "classic", sharing: true, towers_move: true, backward_rolls: true, third_six: SendsHome)"#,
            r#"(base: "classic", bounce: true, entry_faces: [1, 6], jumps: [(T0, T9), (T7, T1), (T20, T51), (T50, T5)])"#,
        ];
        for text in texts {
            let with = RuleSet::parse(text).unwrap();
            let mut without = with.clone();
            assert!(std::mem::take(&mut without.route_cache).0.is_some(), "{text} has no cache");
            let start = Game::new(&with, with.board().colours()).unwrap();
            let mut luck = 1_u32;
            let mut game = start;
            for _ in 0..50_000 {
                let actions = game.actions(&with);
                assert_eq!(actions, game.actions(&without), "{text}: {game:?}");
                luck = luck.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                let action = actions[(luck >> 16) as usize % actions.len()];
                let after = |rules| {
                    let mut game = game;
                    let mut events = Vec::<Event>::new();
                    game.apply_offered(rules, action, &mut events);
                    (game, events)
                };
                let next = after(&with);
                assert_eq!(next, after(&without), "{text}: {game:?}");
                game = if next.0.result().is_some() { start } else { next.0 };
            }
        }
    }
}
