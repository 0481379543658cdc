//! When a card can be played, and at what.

use super::{Game, Phase, Table};
use crate::{
    Card, Cell, Colour, Effect, Place, Role, Route, RuleSet, Square, Target, TargetKind, Timing, Unplayable, Way,
};

impl Game {
    /// Why `colour` cannot play `card` now, if so. In a round of answers, "now" is when it is asked.
    pub(crate) fn unplayable(&self, rules: &RuleSet, colour: Colour, card: Card) -> Option<Unplayable> {
        if !self.hands[colour].contains(card) {
            return Some(Unplayable::NotHeld);
        }
        let effect = rules.effect(card);
        self.table.check_timing(colour, effect).err().or_else(|| {
            let mut has_target = false;
            self.targets(rules, card, |_| has_target = true);
            (!has_target).then_some(Unplayable::NoTarget)
        })
    }

    /// Hands `found` each target that the player whose turn it is can play `card` at.
    pub(super) fn targets(&self, rules: &RuleSet, card: Card, mut found: impl FnMut(Target)) {
        let table = &self.table;
        let effect = rules.effect(card);
        let colour = table.mover();
        let board = table.board;
        let own = table.pieces[colour];
        let own_cells = own.places().filter_map(|place| board.cell(colour, place));
        match effect {
            Effect::Crossover => {
                if Place::DIAGONAL.iter().any(|&place| place != Place::GOAL && own.free_at(place) > 0) {
                    found(Target::None);
                }
            }
            Effect::Bomb { reach } => {
                let harms = |place| {
                    !table.is_shielded(colour, place)
                        || table.blast(place, reach).any(|(other, at)| !table.is_shielded(other, at))
                };
                let places = own.places().filter(|&place| place.is_out() && (table.old_steps || harms(place)));
                places.for_each(|place| found(Target::Own { place, all: false }));
            }
            Effect::Arrest { reach } => {
                for other in table.opponents(colour).iter() {
                    let is_near = |cell: Cell| own_cells.clone().any(|own| board.distance(own, cell) <= reach);
                    let near = table.pieces[other].places().filter(|&at| board.cell(other, at).is_some_and(is_near));
                    near.filter(|&at| !table.is_shielded(other, at))
                        .for_each(|place| found(Target::Theirs(other, place)));
                }
            }
            Effect::Thief => {
                let opponents = table.players().minus(table.side(colour)).iter();
                opponents
                    .filter(|&other| !rules.face_down(&self.hands[other]).is_empty())
                    .map(Target::Player)
                    .for_each(found);
            }
            Effect::Shoulder | Effect::Hop | Effect::Rocket { .. } => {
                for place in own.places() {
                    let Some(route) = table.card_route(rules, effect, place) else { continue };
                    found(Target::Own { place, all: false });
                    if effect.spec().target == TargetKind::OwnPieceOrTower && table.may_move_all(rules, route) {
                        found(Target::Own { place, all: true });
                    }
                }
            }
            Effect::Composed { .. } | Effect::Triggered { .. } => self.composed_targets(rules, card, &mut found),
            Effect::RollAgain
            | Effect::Speedboost { .. }
            | Effect::Six { .. }
            | Effect::Suction { .. }
            | Effect::Queen { .. }
            | Effect::Nope
            | Effect::ExtremeNope => found(Target::None),
        }
    }
}

impl Table {
    /// Whether this is a moment at which `colour` may play a card with `effect`.
    #[inline(always)]
    pub(super) fn check_timing(&self, colour: Colour, effect: Effect) -> Result<(), Unplayable> {
        let unless = |is_barred, reason| if is_barred { Err(reason) } else { Ok(()) };
        match (effect.timing(), self.phase) {
            (Timing::Never, _) => Err(Unplayable::NeverPlayed),
            (Timing::Answer, Phase::Answers(round)) if round.admits(effect) && round.asks(colour) => Ok(()),
            (Timing::Answer, Phase::ChooseMove) if effect.role() == Role::Ace && colour == self.turn => Ok(()),
            (Timing::Answer, _) => Err(Unplayable::NothingToAnswer),
            (Timing::After(wanted), phase) => {
                let has_happened = self.happening().is_some_and(|happened| self.sets_off(happened, wanted));
                unless(!has_happened || phase != Phase::AfterEvent || colour != self.turn, Unplayable::WrongMoment)
            }
            _ if colour != self.turn => Err(Unplayable::NotYourTurn),
            (Timing::BeforeThrow | Timing::InsteadOfThrow, Phase::BeforeThrow) => {
                unless(matches!(effect, Effect::Composed { .. }) && self.is_turn_full(), Unplayable::TurnIsFull)?;
                unless(self.throw.had_card, Unplayable::ThrowHasCard)
            }
            (Timing::AfterDie, Phase::BeforeAces | Phase::ChooseMove) => {
                unless(matches!(effect, Effect::Six { face } if self.throw.face == Some(face)), Unplayable::SameFace)?;
                unless(self.throw.tried_six, Unplayable::ThrowHasCard)?;
                unless(self.throw.unanswerable, Unplayable::WrongMoment)
            }
            (Timing::OwnTurn, Phase::BeforeThrow | Phase::ChooseMove | Phase::EndOfTurn) => {
                unless(self.owed.crossed, Unplayable::AfterCrossover)
            }
            _ => Err(Unplayable::WrongMoment),
        }
    }

    /// The places with pieces that a bomb reaches from the player's piece on `place`.
    pub(super) fn blast(&self, place: Place, reach: u8) -> impl Iterator<Item = (Colour, Place)> + use<> {
        let board = self.board;
        let centre = board.cell(self.mover(), place);
        let pieces = self.pieces;
        let all = self.seats.iter().flat_map(move |colour| pieces[colour].places().map(move |at| (colour, at)));
        all.filter(move |&(colour, at)| {
            board.cell(colour, at).zip(centre).is_some_and(|(cell, centre)| board.distance(cell, centre) <= reach)
        })
    }

    /// The journey that a hop, rocket or shoulder makes when it is played with the piece on `place`.
    pub(super) fn card_route(&self, rules: &RuleSet, effect: Effect, place: Place) -> Option<Route> {
        let colour = self.mover();
        let board = self.board;
        let square = place.square()?;
        if self.pieces[colour].free_at(place) == 0 {
            return None;
        }
        let leap = |way, to: Square| Route::leap(board, colour, way, place, to.into());
        let route = match effect {
            Effect::Rocket { distance } => leap(Way::Rocket, board.ahead(square, distance)),
            Effect::Hop => {
                let (owner, _, across) = board.beside_lane(square)?;
                let is_shortcut =
                    owner == colour && board.progress(colour, place) < board.progress(colour, across.into());
                (!is_shortcut).then(|| leap(Way::Hop, across))?
            }
            Effect::Shoulder => {
                let (owner, lane, across) = board.beside_lane(square)?;
                let victims = self.pieces[owner].free_at(lane);
                let route = Route::leap(board, owner, Way::Shouldered, lane, across.into());
                let is_left_over = self.has_teams() && self.finished.contains(owner);
                let has_victims = victims > 0 && self.opponents(colour).contains(owner) && !is_left_over;
                (has_victims && self.has_room(rules, route, victims)).then_some(route)?
            }
            _ => return None,
        };
        self.check_end(rules, route).ok().map(|()| route)
    }
}
