//! The choices at each phase.

use arrayvec::ArrayVec;

use super::{Game, Phase, duties::CandidateMoves, table::Cup};
use crate::{Action, Actions, Card, Cards, Colour, Direction, Effect, Face, Place, Play, RuleSet, Trade};

impl Game {
    /// Every choice of the [decider](Game::decider). There is at least one until the game is over.
    pub fn actions(&self, rules: &RuleSet) -> Actions {
        let mut actions = Actions::default();
        self.list_actions(rules, &mut actions);
        actions
    }

    /// Replaces `actions` with [`Game::actions`]. A loop that keeps one list is spared copying it.
    #[inline(always)]
    pub fn list_actions(&self, rules: &RuleSet, actions: &mut Actions) {
        actions.clear();
        let table = &self.table;
        match table.phase {
            Phase::OpeningRoll => actions.push(Action::Roll(Direction::Forward)),
            Phase::OpeningDie | Phase::Die => Face::ALL.into_iter().for_each(|face| actions.push(Action::Die(face))),
            Phase::Deal { .. } | Phase::Draw | Phase::Theft { .. } => {
                self.chance_cards(rules).kinds().for_each(|card| actions.push(Action::Card(card)));
            }
            Phase::BeforeThrow => self.offer_throw(rules, actions),
            Phase::ChooseMove => self.offer_moves(rules, actions),
            Phase::BeforeAces | Phase::Answers(_) => self.offer_with_cards(rules, Action::Pass, actions),
            Phase::Bed => self.offer_beds(actions),
            Phase::Cup => table.owed.cup.into_iter().for_each(|cup| self.offer_cups(cup, actions)),
            Phase::Bonus => {
                if !table.owed.crossed {
                    actions.push(Action::Again);
                }
                if self.may_draw(rules) {
                    actions.push(Action::Draw);
                }
            }
            Phase::EndOfTurn => self.offer_with_cards(rules, Action::End, actions),
            Phase::Discard => {
                rules.face_down(&self.hands[table.turn]).kinds().for_each(|card| actions.push(Action::Discard(card)));
            }
            Phase::TurnStart => actions.push(Action::GoOn),
            Phase::AfterEvent => self.offer_with_cards(rules, Action::GoOn, actions),
            Phase::Proposal => {
                actions.push(Action::GoOn);
                if let Some(script) = table.script {
                    self.ways_to_accept(rules, script, &mut |target| actions.push(Action::Accept(target)));
                }
            }
            Phase::Over => {}
        }
    }

    pub(super) fn may_draw(&self, rules: &RuleSet) -> bool {
        let held: usize = self.table.seats.iter().map(|colour| self.hands[colour].len()).sum();
        self.hands[self.table.turn].len() < rules.options().hand_limit.into() && held < rules.deck().len()
    }

    #[inline(always)]
    fn offer_throw(&self, rules: &RuleSet, actions: &mut Actions) {
        let table = &self.table;
        actions.push(Action::Roll(Direction::Forward));
        let can_go_back = || table.pieces[table.mover()].iter().any(|piece| piece.place.is_out() && piece.is_free());
        if rules.options().backward_rolls && table.throw.effect != Some(Effect::Crossover) && can_go_back() {
            actions.push(Action::Roll(Direction::Backward));
        }
        self.offer_cards(rules, actions);
        if rules.has_cards() && table.owed.may_trade {
            let spare = rules.face_down(&self.hands[table.turn]);
            offer_trades(spare, rules.options().trade_price.into(), &mut ArrayVec::new(), actions);
        }
    }

    #[inline(always)]
    fn offer_moves(&self, rules: &RuleSet, actions: &mut Actions) {
        if rules.has_duties() && self.table.may_have_duty(rules) {
            self.offer_moves_under_duties(rules, actions);
        } else {
            self.table.open_moves(rules, |step, _| actions.push(Action::Move(step)));
        }
        if actions.is_empty() {
            actions.push(Action::Pass);
        }
        self.offer_cards(rules, actions);
    }

    fn offer_moves_under_duties(&self, rules: &RuleSet, actions: &mut Actions) {
        let mut choices = CandidateMoves::new();
        self.table.list_choices(rules, &mut choices);
        choices.iter().filter(|choice| choice.barred_by.is_none()).for_each(|choice| actions.push(choice.action));
    }

    #[inline(always)]
    fn offer_with_cards(&self, rules: &RuleSet, plain: Action, actions: &mut Actions) {
        actions.push(plain);
        self.offer_cards(rules, actions);
    }

    #[inline(always)]
    fn offer_cards(&self, rules: &RuleSet, actions: &mut Actions) {
        // Most steps of a game are passes in a round, by players who hold no answer.
        if rules.has_cards() && self.asked.is_none_or(|asked| !rules.answers(&self.hands[asked]).is_empty()) {
            self.offer_hand(rules, actions);
        }
    }

    fn offer_hand(&self, rules: &RuleSet, actions: &mut Actions) {
        let colour = self.asked.unwrap_or(self.table.turn);
        let held = if self.asked.is_some() { rules.answers(&self.hands[colour]) } else { self.hands[colour] };
        for card in held.kinds() {
            if self.table.check_timing(colour, rules.effect(card)).is_ok() {
                self.targets(rules, card, |target| actions.push(Action::Play(Play { card, target })));
            }
        }
    }

    fn offer_beds(&self, actions: &mut Actions) {
        let table = &self.table;
        let Some((colour, _)) = table.victims().next() else { return };
        for bedroom in table.pieces[colour].empty_bedrooms() {
            actions.push(Action::Bed { colour, bedroom, all: false });
            if table.victims.may_go_together() {
                actions.push(Action::Bed { colour, bedroom, all: true });
            }
        }
    }

    fn offer_cups(&self, cup: Cup, actions: &mut Actions) {
        let table = &self.table;
        let mut offer_if_none = |is_target: &dyn Fn(Colour, Place) -> bool| {
            if actions.is_empty() {
                for colour in table.seats.iter() {
                    let places = table.pieces[colour].places().filter(|&at| at != Place::GOAL && is_target(colour, at));
                    places.for_each(|place| actions.push(Action::Cup { colour, place }));
                }
            }
        };
        let is_own = |colour| colour == table.mover();
        let was_passed = |place| cup.route.is_some_and(|route| route.passes(place));
        // The cup goes on a piece that the move passed; or else on one that moved; or else on any of the player's.
        offer_if_none(&|colour, place| was_passed(place) && (is_own(colour) || place.square().is_some()));
        offer_if_none(&|colour, place| is_own(colour) && Some(place) == cup.mover);
        offer_if_none(&|colour, _| is_own(colour));
    }
}

/// Offers each way to fill `chosen` up to `price` from `spare`, once, by choosing in card order.
fn offer_trades(spare: Cards, price: usize, chosen: &mut ArrayVec<Card, { Trade::MAX_PRICE }>, actions: &mut Actions) {
    if chosen.len() == price {
        if let Some(trade) = Trade::new(chosen) {
            actions.push(Action::Trade(trade));
        }
        return;
    }
    let lowest = chosen.last().copied();
    for card in spare.kinds().filter(|&card| Some(card) >= lowest) {
        let mut rest = spare;
        rest.remove(card);
        chosen.push(card);
        offer_trades(rest, price, chosen, actions);
        chosen.pop();
    }
}
