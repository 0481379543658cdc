//! Routes that are worked out once for a rule set, so that most throws only look them up.

use std::fmt;

use super::{Table, moves::needs_room};
use crate::{
    Colour, ColourSet, Direction, Face, Home, PerColour, Piece, Pieces, Place, Position, Route, RuleSet, Towers,
};

/// Where one face takes a free piece of one colour from each place, on an empty board.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Page {
    routes: [Option<Route>; Place::COUNT],
    /// For each place, the one on which a piece of the same colour stops the move. That is the place itself
    /// where there is no route, and the prison, which these rules lack, where nothing can stop it.
    /// So one comparison sorts out the pieces that cannot move, with no branch to mispredict.
    stops: [Place; Place::COUNT],
}

impl Page {
    #[inline]
    pub fn route(&self, from: Place) -> Option<Route> {
        self.routes[usize::from(from.rank())]
    }

    /// The routes that are open to `pieces`. Without cards, none is stuck.
    #[inline]
    pub fn open_routes(&self, pieces: Pieces) -> impl Iterator<Item = Route> {
        let movers = pieces.firsts(move |from| !pieces.any_at(self.stops[usize::from(from.rank())]));
        movers.filter_map(|piece| self.route(piece.place))
    }
}

/// A page for each colour and face, or none under rules where other pieces, forks or cards have a say.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Atlas(Option<Box<PerColour<[Page; 6]>>>);

impl Atlas {
    /// Asks the rules for every route.
    pub fn of(rules: &RuleSet) -> Self {
        let options = rules.options();
        let has_forks = options.new_lap || options.capture_before_lane || options.home == Home::Bedrooms;
        let others_matter = options.towers == Towers::Block || options.two_to_a_square || options.six_moves_seven;
        if others_matter || has_forks || rules.has_cards() || rules.has_steps() || rules.has_several_moves() {
            return Self::default();
        }
        let mut table = Table::new(rules, &Position::empty(ColourSet::ALL));
        let mut page = |colour: Colour, face: Face| {
            (table.turn, table.throw.face) = (colour, Some(face));
            let mut page = Page { routes: [None; Place::COUNT], stops: [Place::PRISON; Place::COUNT] };
            for place in rules.board().places().filter(|&place| place != Place::PRISON) {
                let index = usize::from(place.rank());
                let _ = table.routes_of(rules, Piece::free(place), |route| page.routes[index] = Some(route));
                page.stops[index] = match page.routes[index] {
                    Some(route) if needs_room(rules, route) => route.to,
                    Some(_) => Place::PRISON,
                    None => place,
                };
            }
            page
        };
        Self(Some(Box::new(PerColour::from_fn(|colour| Face::ALL.map(|face| page(colour, face))))))
    }
}

impl fmt::Debug for Atlas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Atlas").finish_non_exhaustive()
    }
}

impl Table {
    /// The routes of the die that is on the table, if the atlas has them. No card can have changed it.
    #[inline]
    pub(super) fn page<'a>(&self, rules: &'a RuleSet) -> Option<&'a Page> {
        let pages = &rules.atlas.0.as_ref()?[self.mover()];
        let is_plain = self.throw.direction == Direction::Forward && !self.is_third_six(rules);
        pages.get(usize::from(self.throw.face?.pips()) - 1).filter(|_| is_plain)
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
            assert!(std::mem::take(&mut without.atlas).0.is_some(), "{text} has no atlas");
            let (start, mut luck) = (Game::new(&with, ColourSet::ALL).unwrap(), 1_u32);
            let mut game = start;
            for _ in 0..50_000 {
                let actions = game.actions(&with);
                assert_eq!(actions, game.actions(&without), "{text}: {game:?}");
                luck = luck.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                let action = actions[(luck >> 16) as usize % actions.len()];
                let after = |rules| {
                    let (mut game, mut events) = (game, Vec::<Event>::new());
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
