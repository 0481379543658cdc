//! Playing a card on one's own turn, and what it does once it stands.

use super::Transition;
use crate::{
    Bonus, Cause, Colour, Effect, Event, EventSink, Place, Play, Target, Timing, Way,
    game::{Phase, Subject},
};

impl<S: EventSink> Transition<'_, S> {
    pub(super) fn play(&mut self, play: Play) {
        let colour = self.turn();
        self.discard(colour, play.card);
        match self.rules.effect(play.card).timing() {
            // An ace on one's own throw, which nothing answers.
            Timing::Answer => {
                self.emit(Event::Answered { colour, card: play.card });
                return self.cancel_throw(colour);
            }
            Timing::BeforeThrow | Timing::InsteadOfThrow => self.table().throw.had_card = true,
            Timing::AfterDie => self.table().throw.tried_six = true,
            Timing::OwnTurn | Timing::After(_) | Timing::Never => {}
        }
        self.emit(Event::CardAnnounced { colour, play });
        self.open_round(Subject::Card(play));
    }

    pub(super) fn settle_card(&mut self, play: Play, stands: bool) {
        let colour = self.turn();
        let effect = self.rules.effect(play.card);
        self.emit(Event::CardSettled { colour, play, stands });
        if effect.timing() == Timing::InsteadOfThrow && (stands || self.rules.options().cancelled_card_loses_throw) {
            self.spend_throw();
            self.clear_throw();
        }
        if stands { self.carry_out(play) } else { self.resume() }
    }

    fn carry_out(&mut self, Play { card, target }: Play) {
        let colour = self.turn();
        let effect = self.rules.effect(card);
        match effect {
            Effect::RollAgain => self.earn_throw(Bonus::Card),
            Effect::Crossover => {
                let table = self.table();
                table.throw.effect = Some(effect);
                table.owed.throws = 1;
                table.owed.tries = 0;
                table.owed.crossed = true;
            }
            Effect::Speedboost { .. } | Effect::Suction { .. } => self.table().throw.effect = Some(effect),
            Effect::Six { face } => {
                self.table().throw.face = Some(face);
                self.emit(Event::DieTurned { colour, face });
            }
            Effect::Bomb { reach } => {
                if let Target::Own { place, .. } = target {
                    self.explode(place, reach);
                }
            }
            Effect::Shoulder | Effect::Hop | Effect::Rocket { .. } => {
                if let Target::Own { place, all } = target {
                    self.leap(effect, place, all);
                }
            }
            Effect::Arrest { .. } => {
                if let Target::Theirs(victim, place) = target {
                    self.hit_all(victim, place, self.mover(), Cause::Arrested);
                }
            }
            Effect::Thief => {
                if let Target::Player(victim) = target {
                    return self.rob(victim);
                }
            }
            Effect::Composed { .. } | Effect::Triggered { .. } => {
                self.begin_script(self.game.table.script_of_card(card, target));
            }
            // No round of answers waits for these.
            Effect::Queen { .. } | Effect::Nope | Effect::ExtremeNope => {}
        }
        self.resume();
    }

    fn rob(&mut self, victim: Colour) {
        if self.rules.face_down(&self.game.hands[victim]).is_empty() {
            self.emit(Event::NothingToSteal { colour: self.turn(), victim });
            self.resume();
        } else {
            self.table().phase = Phase::Theft { victim };
        }
    }

    fn explode(&mut self, place: Place, reach: u8) {
        let by = self.mover();
        self.emit(Event::Exploded { colour: by, place, reach });
        for (colour, place) in self.game.table.blast(place, reach) {
            self.hit_all(colour, place, by, Cause::Bombed);
        }
    }

    /// A hop, a rocket or a shoulder.
    fn leap(&mut self, effect: Effect, place: Place, all: bool) {
        let table = &self.game.table;
        let Some(route) = table.card_route(self.rules, effect, place) else { return };
        let count = match route.way {
            Way::Shouldered => table.pieces[route.colour].free_at(route.from),
            _ => table.movers(place, all),
        };
        self.travel(route, count);
        if route.way == Way::Hop
            && let Some((owner, lane, _)) = place.square().and_then(|square| route.board.beside_lane(square))
            && self.game.table.opponents(route.colour).contains(owner)
        {
            self.capture(route, owner, lane, self.game.table.pieces[owner].count_at(lane));
        }
    }
}
