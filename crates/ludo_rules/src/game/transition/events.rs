//! Events: noting what happens to a player, and then doing the steps and offering the cards that wait for it.
//!
//! A player to whom something happens in another's turn borrows the turn for as long as that takes. So every step,
//! choice and round of answers works as it does in their own.

use super::Transition;
use crate::{
    Colour, Event, EventSink, Face, Place, Route, StepsSource, Target, Trigger, Way,
    game::{
        Phase,
        happenings::{Happening, MOST_EVENTS_IN_A_TURN},
        script::Script,
    },
};

impl<S: EventSink> Transition<'_, S> {
    /// Notes a `happening` whose player is as yet the colour of the pieces. A partner may be playing those.
    fn note(&mut self, happening: Happening) {
        let table = &mut self.game.table;
        let player = if happening.player == table.mover() { table.turn } else { happening.player };
        if table.is_awaited(self.rules, happening.trigger, player) {
            table.happenings.push(Happening { player, ..happening });
        }
    }

    pub(super) fn note_turn_start(&mut self) {
        self.note(Happening::new(Trigger::TurnStart, self.mover(), None));
    }

    /// A throw's die has fallen. Its move waits for the events that this sets off.
    #[cold]
    pub(super) fn note_roll(&mut self) {
        self.note(Happening::new(Trigger::Roll, self.mover(), None));
        self.resume();
    }

    #[cold]
    pub(super) fn note_journey(&mut self, route: Route, count: u8) {
        if route.way == Way::Entry && !route.to.is_home() {
            (0..count).for_each(|_| self.note(Happening::new(Trigger::Enter, route.colour, Some(route.to))));
        }
        if route.arrives() {
            (0..count).for_each(|_| self.note(Happening::new(Trigger::Goal, route.colour, None)));
        }
    }

    /// The piece that took `route` has captured pieces of `victim` on `place`. Between partners that sets off nothing.
    #[cold]
    pub(super) fn note_capture(&mut self, route: Route, victim: Colour, place: Place) {
        if self.game.table.partner(route.colour) == Some(victim) {
            return;
        }
        self.note(Happening {
            opponent: Some(victim),
            ..Happening::new(Trigger::Capture, route.colour, Some(route.to))
        });
        let captured = Happening::new(Trigger::Captured, victim, Some(place));
        self.note(Happening { opponent: Some(route.colour), theirs: Some(route.to), ..captured });
    }

    /// A throw of `face` has stood, and taken pieces along `route` if it moved any.
    #[cold]
    pub(super) fn note_throw(&mut self, face: Face, route: Option<Route>) {
        let colour = self.mover();
        let piece = route.map(|route| route.to).filter(|&place| self.game.table.stays_on(colour, place));
        if piece.is_some() && piece == self.game.table.monster.map(Place::from) {
            self.note_caught(colour);
        }
        self.note(Happening::new(if route.is_some() { Trigger::Move } else { Trigger::NoMove }, colour, piece));
        self.note(Happening::new(Trigger::Face(face), colour, piece));
        // These come last, since there may be more of them than can wait.
        if let Some(route) = route.filter(|route| matches!(route.way, Way::Forward | Way::Lap)) {
            self.note_overtaking(route, piece);
        }
    }

    fn note_overtaking(&mut self, route: Route, piece: Option<Place>) {
        let overtaking = Happening::new(Trigger::Overtake, route.colour, piece);
        for opponent in self.game.table.opponents(route.colour).iter() {
            let on_track = self.game.table.pieces[opponent].places().filter(|place| place.square().is_some());
            for place in on_track.filter(|&place| route.passes(place)) {
                self.note(Happening { opponent: Some(opponent), theirs: Some(place), ..overtaking });
            }
        }
    }

    /// Notes the monster's meeting with any pieces of `colour` on its square.
    pub(super) fn note_caught(&mut self, colour: Colour) {
        let place = self.game.table.monster.map(Place::from).filter(|&at| self.game.table.pieces[colour].any_at(at));
        if place.is_some() {
            self.note(Happening::new(Trigger::Caught, colour, place));
        }
    }

    /// Goes on to the next event that does anything or the next chance for a card, or else with the turn.
    #[cold]
    pub(super) fn resume_events(&mut self) {
        while let Some(happening) = self.game.table.happenings.first() {
            if self.game.table.players().contains(happening.player) {
                self.hand_turn_to(happening.player);
                if self.begin_next_event(happening) {
                    return self.resume_script();
                } else if self.offer_card_once(happening) {
                    return;
                }
            }
            self.table().happenings.remove_first();
        }
        self.hand_turn_to(self.game.table.turn_owner());
        self.table().owed.finishes = self.has_finished();
        // Events before the first throw may have brought a piece out, or sent the last one home.
        if self.game.table.is_before_first_throw() {
            self.table().owed.tries = self.game.table.further_tries(self.rules);
        }
        self.resume();
    }

    fn hand_turn_to(&mut self, colour: Colour) {
        if colour != self.turn() {
            self.table().lend_turn(colour);
            self.emit(Event::TurnHandedTo { colour });
        }
    }

    /// Tells whether an event was left that `happening` sets off, and that would do anything.
    fn begin_next_event(&mut self, happening: Happening) -> bool {
        while let Some(event) = self.rules.options().events.get(usize::from(self.game.table.happenings.tried)) {
            let table = &mut self.game.table;
            let index = table.happenings.tried;
            table.happenings.tried += 1;
            let is_due = event.is_for(happening.player) && table.sets_off(happening.trigger, event.trigger);
            if !is_due || table.owed.events >= MOST_EVENTS_IN_A_TURN {
                continue;
            }
            let mut script = Script::new(StepsSource::Event(index), Target::None);
            happening.fill(&mut script);
            if self.game.would_act(self.rules, script) {
                self.table().owed.events += 1;
                self.table().script = Some(script);
                self.emit(Event::EventFired { colour: happening.player, index });
                return true;
            }
        }
        false
    }

    /// Tells whether the player is now asked for a card. That hangs on the size of their hand and not on its cards,
    /// so being asked tells nothing.
    fn offer_card_once(&mut self, happening: Happening) -> bool {
        let table = &mut self.game.table;
        if usize::from(table.happenings.tried) > self.rules.options().events.len() {
            return false;
        }
        table.happenings.tried += 1;
        let has_cards = !self.rules.face_down(&self.game.hands[happening.player]).is_empty();
        let is_asked = has_cards && !table.is_turn_full() && table.has_card_for(self.rules, happening.trigger);
        if is_asked {
            table.phase = Phase::AfterEvent;
        }
        is_asked
    }
}
