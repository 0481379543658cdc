//! Duties, such as the duty to capture. A duty forbids the moves that do not fulfil it, as long as another move does.

use arrayvec::ArrayVec;

use super::{Game, Phase, Table, transition::Transition};
use crate::{Action, Face, Move, Obstacle, PerColour, Pieces, Route, RuleSet, Way};

/// A move that the board allows.
#[derive(Clone, Copy)]
pub(super) struct CandidateMove {
    pub action: Action,
    pub route: Route,
    /// The duty that forbids it.
    pub barred_by: Option<Obstacle>,
}

/// For each of two numbers and for their sum, every piece with at most four moves.
const MOST_MOVES: usize = 3 * Pieces::MOST * 4;
pub(super) type CandidateMoves = ArrayVec<CandidateMove, MOST_MOVES>;

/// What a move leaves of a roll of two dice.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RestOfRoll {
    /// The player has finished.
    Wins,
    /// So many of its numbers are lost, at the least.
    Loses(usize),
}

impl Table {
    /// False where a glance shows that no duty forbids anything, as on most throws.
    #[inline]
    pub(super) fn may_have_duty(&self, rules: &RuleSet) -> bool {
        let options = rules.options();
        let mover = self.mover();
        let is_entry = || self.throw.face.is_some_and(|face| options.entry_faces.contains(&face));
        options.dice > 1
            || options.must_capture
            || (options.must_clear_start && self.pieces[mover].any_at(self.board.start(mover).into()))
            || (options.must_enter && is_entry())
            || (options.must_open_block && self.throw.face == Some(Face::SIX))
    }

    /// Every move that the board allows, each with the duty that forbids it.
    pub(super) fn choices(&self, rules: &RuleSet) -> CandidateMoves {
        let mut choices = CandidateMoves::new();
        self.list_choices(rules, &mut choices);
        choices
    }

    /// As [`Table::choices`], but into an empty list, which spares copying it.
    #[inline]
    pub(super) fn list_choices(&self, rules: &RuleSet, choices: &mut CandidateMoves) {
        self.choices_by_number(rules, choices);
        if rules.options().dice > 1 {
            self.demand_most_numbers(rules, choices);
        }
    }

    /// With two dice, the duties apply to each number's moves separately.
    #[inline]
    fn choices_by_number(&self, rules: &RuleSet, choices: &mut CandidateMoves) {
        match self.different_numbers() {
            None => self.add_choices(rules, Action::Move, choices),
            Some(faces) => faces.into_iter().for_each(|face| {
                self.using(rules, face).add_choices(rules, |step| Action::MoveBy { step, face }, choices);
            }),
        }
        if let Some(face) = self.entry_sum(rules) {
            self.using(rules, face).add_choices(rules, |step| Action::MoveBy { step, face }, choices);
        }
    }

    fn add_choices(&self, rules: &RuleSet, action: impl Fn(Move) -> Action, choices: &mut CandidateMoves) {
        let first = choices.len();
        self.open_moves(rules, |step, route| {
            choices.push(CandidateMove { action: action(step), route, barred_by: None })
        });
        let choices = &mut choices[first..];
        let options = rules.options();
        let mover = self.mover();
        if choices.len() < 2 {
            return;
        }
        if options.must_clear_start && self.pieces[mover].any_home() {
            narrow(choices, Obstacle::MustClearStart, |route| route.from == self.board.start(mover).into());
        }
        if options.must_enter {
            narrow(choices, Obstacle::MustEnter, |route| route.way == Way::Entry && !route.to.is_home());
        }
        if options.must_open_block && self.throw.face == Some(Face::SIX) && !self.throw.owes_steps() {
            narrow(choices, Obstacle::MustOpenBlock, |route| self.is_block(rules, mover, route.from));
        }
        if options.must_capture {
            narrow(choices, Obstacle::MustCapture, |route| self.captures_opponent(rules, route));
        }
    }

    /// Bars the moves that lose more of the roll's numbers than another does. A move that finishes is always open.
    fn demand_most_numbers(&self, rules: &RuleSet, choices: &mut CandidateMoves) {
        if choices.len() < 2 {
            return;
        }
        let rests: ArrayVec<_, MOST_MOVES> =
            choices.iter().map(|choice| self.rest_of_roll(rules, choice.action)).collect();
        let open = choices.iter().zip(&rests).filter(|(choice, _)| choice.barred_by.is_none());
        let fewest =
            open.filter_map(|(_, rest)| if let RestOfRoll::Loses(lost) = *rest { Some(lost) } else { None }).min();
        for (choice, rest_of_roll) in choices.iter_mut().zip(rests) {
            match rest_of_roll {
                RestOfRoll::Wins => choice.barred_by = None,
                RestOfRoll::Loses(lost) if fewest.is_some_and(|fewest| lost > fewest) => {
                    choice.barred_by = choice.barred_by.or(Some(Obstacle::MustUseBoth));
                }
                RestOfRoll::Loses(_) => {}
            }
        }
    }

    /// Tries `action` on a copy, with all that can follow it in this roll. Two dice are never played with cards.
    fn rest_of_roll(&self, rules: &RuleSet, action: Action) -> RestOfRoll {
        let mut game = Game { table: *self, hands: PerColour::default(), drawn: None, asked: None };
        Transition { rules, game: &mut game, events: &mut () }.apply(action);
        while game.table.phase == Phase::Bed {
            game.apply_offered(rules, game.actions(rules)[0], &mut ());
        }
        if game.table.finished == self.finished {
            RestOfRoll::Loses(game.table.numbers_lost(rules))
        } else {
            RestOfRoll::Wins
        }
    }

    /// How many of the numbers that are left must be lost, in the best order. One who can finish loses none.
    fn numbers_lost(&self, rules: &RuleSet) -> usize {
        let left = self.throw.numbers().count();
        if left == 0 {
            return 0;
        } else if left == 1 && !self.throw.owes_steps() {
            let mut lost = 1;
            self.open_moves(rules, |_, _| lost = 0);
            return lost;
        }
        let mut choices = CandidateMoves::new();
        self.choices_by_number(rules, &mut choices);
        let open = choices.iter().filter(|choice| choice.barred_by.is_none()).map(|choice| choice.action);
        // An owed move that no piece can take is passed over, and the dice are still to be used.
        let pass = (choices.is_empty() && self.throw.owes_steps()).then_some(Action::Pass);
        let mut fewest = left;
        for action in open.chain(pass) {
            match self.rest_of_roll(rules, action) {
                RestOfRoll::Wins | RestOfRoll::Loses(0) => return 0,
                RestOfRoll::Loses(lost) => fewest = fewest.min(lost),
            }
        }
        fewest
    }
}

/// Bars the open choices that do not fulfil `duty`, if any of them does.
fn narrow(choices: &mut [CandidateMove], duty: Obstacle, fulfils: impl Fn(Route) -> bool) {
    if choices.iter().any(|choice| choice.barred_by.is_none() && fulfils(choice.route)) {
        for choice in choices.iter_mut().filter(|choice| choice.barred_by.is_none() && !fulfils(choice.route)) {
            choice.barred_by = Some(duty);
        }
    }
}
