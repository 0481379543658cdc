//! Duties, such as the duty to capture. A duty forbids the moves that do not fulfil it, as long as another move does.

use arrayvec::ArrayVec;

use super::{Game, Phase, Table, transition::Transition};
use crate::{Action, Face, Move, Obstacle, PerColour, Route, RuleSet, Way};

/// A move that the board allows.
#[derive(Clone, Copy)]
pub(super) struct CandidateMove {
    pub action: Action,
    pub route: Route,
    /// The duty that forbids it.
    pub barred_by: Option<Obstacle>,
}

/// For each of two numbers, four pieces with at most four moves each.
pub(super) type CandidateMoves = ArrayVec<CandidateMove, 32>;

/// What a move leaves of a roll of two dice.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RestOfRoll {
    /// The player has finished.
    Wins,
    /// The other number can be used.
    GoesOn,
    /// The other number is lost, or there is none.
    Stops,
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
            self.demand_both_numbers(rules, choices);
        }
    }

    /// With two dice, the duties apply to each number's moves separately.
    #[inline]
    fn choices_by_number(&self, rules: &RuleSet, choices: &mut CandidateMoves) {
        match self.different_numbers() {
            None => self.add_choices(rules, Action::Move, choices),
            Some(faces) => faces.into_iter().for_each(|face| {
                self.using(face).add_choices(rules, |step| Action::MoveBy { step, face }, choices);
            }),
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

    fn demand_both_numbers(&self, rules: &RuleSet, choices: &mut CandidateMoves) {
        if choices.len() < 2 {
            return;
        }
        let rests: ArrayVec<_, 32> = choices.iter().map(|choice| self.rest_of_roll(rules, choice.action)).collect();
        let goes_on = |(choice, &rest_of_roll): (&CandidateMove, _)| {
            choice.barred_by.is_none() && rest_of_roll == RestOfRoll::GoesOn
        };
        let can_use_both = choices.iter().zip(&rests).any(goes_on);
        for (choice, rest_of_roll) in choices.iter_mut().zip(rests) {
            match rest_of_roll {
                RestOfRoll::Wins => choice.barred_by = None,
                RestOfRoll::Stops if can_use_both => {
                    choice.barred_by = choice.barred_by.or(Some(Obstacle::MustUseBoth))
                }
                RestOfRoll::GoesOn | RestOfRoll::Stops => {}
            }
        }
    }

    /// Tries `action` on a copy, with any moves that it owes. Two dice are never played with cards.
    fn rest_of_roll(&self, rules: &RuleSet, action: Action) -> RestOfRoll {
        let mut game = Game { table: *self, hands: PerColour::default(), drawn: None, asked: None };
        Transition { rules, game: &mut game, events: &mut () }.apply(action);
        while game.table.phase == Phase::Bed {
            game.apply_offered(rules, game.actions(rules)[0], &mut ());
        }
        let after = game.table;
        if after.finished != self.finished {
            RestOfRoll::Wins
        } else if after.throw.face.is_none() {
            RestOfRoll::Stops
        } else if after.throw.owes_steps() {
            let mut choices = CandidateMoves::new();
            after.choices_by_number(rules, &mut choices);
            let open = choices.iter().filter(|choice| choice.barred_by.is_none()).map(|choice| choice.action);
            let mut owed = open.chain(choices.is_empty().then_some(Action::Pass));
            if owed.any(|action| after.rest_of_roll(rules, action) != RestOfRoll::Stops) {
                RestOfRoll::GoesOn
            } else {
                RestOfRoll::Stops
            }
        } else {
            let mut rest_of_roll = RestOfRoll::Stops;
            after.open_moves(rules, |_, _| rest_of_roll = RestOfRoll::GoesOn);
            rest_of_roll
        }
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
