//! Duties: the moves that the board allows, less those that a player may not choose while a better one is open.

use arrayvec::ArrayVec;

use super::{Game, Phase, Table, step::Transition};
use crate::{Action, Face, Move, Obstacle, PerColour, Route, RuleSet, Way};

/// A move that the board allows.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub action: Action,
    pub route: Route,
    /// The duty that forbids it.
    pub barred_by: Option<Obstacle>,
}

/// For each of two numbers, four pieces with at most four moves each.
pub(super) type Choices = ArrayVec<Choice, 32>;

/// What a move leaves of a roll of two dice.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sequel {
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
        let (options, mover) = (rules.options(), self.mover());
        let is_entry = || self.throw.face.is_some_and(|face| options.entry_faces.contains(&face));
        options.dice > 1
            || options.must_capture
            || (options.must_clear_start && self.pieces[mover].any_at(self.board.start(mover).into()))
            || (options.must_enter && is_entry())
            || (options.must_open_block && self.throw.face == Some(Face::SIX))
    }

    /// Every move that the board allows, each with the duty that forbids it.
    pub(super) fn choices(&self, rules: &RuleSet) -> Choices {
        let mut choices = Choices::new();
        self.list_choices(rules, &mut choices);
        choices
    }

    /// The same into an empty list, which spares copying it.
    #[inline]
    pub(super) fn list_choices(&self, rules: &RuleSet, choices: &mut Choices) {
        self.choices_by_number(rules, choices);
        if rules.options().dice > 1 {
            self.demand_both_numbers(rules, choices);
        }
    }

    /// Duties narrow each number's moves by themselves.
    #[inline]
    fn choices_by_number(&self, rules: &RuleSet, choices: &mut Choices) {
        match self.different_numbers() {
            None => self.add_choices(rules, Action::Move, choices),
            Some(faces) => faces.into_iter().for_each(|face| {
                self.using(face).add_choices(rules, |step| Action::MoveBy { step, face }, choices);
            }),
        }
    }

    fn add_choices(&self, rules: &RuleSet, action: impl Fn(Move) -> Action, choices: &mut Choices) {
        let first = choices.len();
        self.open_moves(rules, |step, route| choices.push(Choice { action: action(step), route, barred_by: None }));
        let (choices, options, mover) = (&mut choices[first..], rules.options(), self.mover());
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

    fn demand_both_numbers(&self, rules: &RuleSet, choices: &mut Choices) {
        if choices.len() < 2 {
            return;
        }
        let sequels: ArrayVec<_, 32> = choices.iter().map(|choice| self.sequel(rules, choice.action)).collect();
        let goes_on = |(choice, &sequel): (&Choice, _)| choice.barred_by.is_none() && sequel == Sequel::GoesOn;
        let can_use_both = choices.iter().zip(&sequels).any(goes_on);
        for (choice, sequel) in choices.iter_mut().zip(sequels) {
            match sequel {
                Sequel::Wins => choice.barred_by = None,
                Sequel::Stops if can_use_both => choice.barred_by = choice.barred_by.or(Some(Obstacle::MustUseBoth)),
                Sequel::GoesOn | Sequel::Stops => {}
            }
        }
    }

    /// Tries `action` on a copy, with any moves that it owes. Two dice are never played with cards.
    fn sequel(&self, rules: &RuleSet, action: Action) -> Sequel {
        let mut game = Game { table: *self, hands: PerColour::default(), drawn: None, asked: None };
        Transition { rules, game: &mut game, events: &mut () }.apply(action);
        while game.table.phase == Phase::Bed {
            game.apply_offered(rules, game.actions(rules)[0], &mut ());
        }
        let after = game.table;
        if after.finished != self.finished {
            Sequel::Wins
        } else if after.throw.face.is_none() {
            Sequel::Stops
        } else if after.throw.owes_steps() {
            let mut choices = Choices::new();
            after.choices_by_number(rules, &mut choices);
            let open = choices.iter().filter(|choice| choice.barred_by.is_none()).map(|choice| choice.action);
            let mut owed = open.chain(choices.is_empty().then_some(Action::Pass));
            if owed.any(|action| after.sequel(rules, action) != Sequel::Stops) { Sequel::GoesOn } else { Sequel::Stops }
        } else {
            let mut sequel = Sequel::Stops;
            after.open_moves(rules, |_, _| sequel = Sequel::GoesOn);
            sequel
        }
    }
}

/// Bars the open choices that do not fulfil `duty`, if any of them does.
fn narrow(choices: &mut [Choice], duty: Obstacle, fulfils: impl Fn(Route) -> bool) {
    if choices.iter().any(|choice| choice.barred_by.is_none() && fulfils(choice.route)) {
        for choice in choices.iter_mut().filter(|choice| choice.barred_by.is_none() && !fulfils(choice.route)) {
            choice.barred_by = Some(duty);
        }
    }
}
