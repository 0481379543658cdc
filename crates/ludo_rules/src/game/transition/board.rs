//! Moving pieces, sending them home, and sticking them down.

use super::Transition;
use crate::{
    Cause, Colour, Event, EventSink, Home, PerColour, Piece, Place, Route, Shield, ThirdSix, game::protection::Defence,
};

impl<S: EventSink> Transition<'_, S> {
    /// Takes `count` pieces along `route`, and settles the square where they end. Tells if they captured.
    #[inline(always)]
    pub(super) fn travel(&mut self, route: Route, count: u8) -> bool {
        let meets_others = self.game.table.meets_others(route);
        self.shift(route, count);
        if self.rules.has_events() {
            self.note_journey(route, count);
        }
        meets_others && self.settle_square(route, count)
    }

    /// Takes `count` pieces along `route`, and leaves alone whoever stands where they end.
    #[inline(always)]
    pub(super) fn shift(&mut self, route: Route, count: u8) {
        self.table().pieces[route.colour].replace(Piece::free(route.from), Piece::free(route.to), count);
        if self.rules.options().third_six == ThirdSix::SendsLastHome && route.colour == self.game.table.owners_pieces()
        {
            self.table().owed.last_moved = Some(route.to);
        }
        if self.rules.options().entry_captures_last {
            self.table().note_latecomer(route.from, None);
            self.table().note_latecomer(route.to, Some(route.colour));
        }
        let shield = &mut self.table().shields[route.colour];
        if let Some(old) = shield.filter(|shield| shield.place == route.from) {
            *shield = route.to.is_out().then_some(Shield { place: route.to, ..old });
        }
        self.emit(Event::Moved { route, count });
    }

    fn settle_square(&mut self, route: Route, count: u8) -> bool {
        let Route { colour, to, .. } = route;
        let defences = Colour::ALL.map(|other| (other, self.game.table.defence(self.rules, route, other)));
        let with_defence =
            |wanted| defences.into_iter().filter(move |&(_, defence)| defence == Some(wanted)).map(|(other, _)| other);
        if let Some(defender) = with_defence(Defence::Repel).next() {
            self.hit(colour, to, count, defender, Cause::Repelled);
            return false;
        }
        with_defence(Defence::Captured)
            .for_each(|other| self.capture(route, other, to, self.game.table.pieces[other].count_at(to)));
        let captured = with_defence(Defence::Captured).next().is_some();
        let table = &self.game.table;
        let is_overfull = !captured && self.rules.options().two_to_a_square && table.crowd(route) > 2;
        let evictee = if is_overfull { table.evictee(self.rules, route) } else { None };
        evictee.into_iter().for_each(|other| self.capture(route, other, to, 1));
        captured || evictee.is_some()
    }

    /// The piece that took `route` captures `count` pieces of `victim` on `place`, unless they are none or shielded.
    pub(super) fn capture(&mut self, route: Route, victim: Colour, place: Place, count: u8) {
        if count == 0 {
            return;
        }
        self.hit(victim, place, count, route.colour, Cause::Captured);
        if self.rules.has_events() && !self.game.table.is_shielded(victim, place) {
            self.note_capture(route, victim, place);
        }
    }

    pub(super) fn hit_all(&mut self, colour: Colour, place: Place, by: Colour, cause: Cause) {
        let count = self.game.table.pieces[colour].count_at(place);
        if count > 0 {
            self.hit(colour, place, count, by, cause);
        }
    }

    /// Sends the first `count` of `colour`'s pieces on `place` home, or queues them for a bedroom.
    pub(super) fn hit(&mut self, colour: Colour, place: Place, count: u8, by: Colour, cause: Cause) {
        if self.game.table.is_shielded(colour, place) {
            return self.emit(Event::ShieldHeld { colour, place });
        }
        self.emit(Event::Hit { colour, place, count, by, cause });
        let options = self.rules.options();
        let table = &mut self.game.table;
        if self.rules.has_steps() {
            table.follow_piece(colour, place, None);
        }
        if options.capture_before_lane && cause == Cause::Captured {
            table.captured = table.captured.with(by);
        }
        if colour == table.owners_pieces() {
            table.owed.last_moved.take_if(|last| *last == place);
        }
        let pieces = self.game.table.pieces[colour].iter().filter(|piece| piece.place == place).take(count.into());
        match (self.rules.options().home, cause) {
            (Home::Yard, _) => self.send_home(colour, place, pieces, Place::YARD),
            (Home::Bedrooms, Cause::Arrested) => self.send_home(colour, place, pieces, Place::PRISON),
            (Home::Bedrooms, _) => pieces.for_each(|piece| self.table().victims.push(colour, piece)),
        }
    }

    fn send_home(&mut self, colour: Colour, from: Place, pieces: impl Iterator<Item = Piece>, to: Place) {
        let table = self.table();
        let mut count = 0;
        for piece in pieces {
            table.pieces[colour].replace(piece, Piece { place: to, ..piece }, 1);
            count += 1;
        }
        if table.latecomers != PerColour::default() {
            table.note_latecomer(from, None);
        }
        // If the piece that moved was repelled, the suction cup must find it at home.
        if colour == table.owners_pieces()
            && let Some(cup) = &mut table.owed.cup
        {
            cup.mover = Some(to);
        }
        self.emit(Event::SentHome { colour, from, to, count });
    }

    pub(super) fn put_to_bed(&mut self, bedroom: Place, all: bool) {
        let mut victims = self.game.table.victims;
        let count = if all { victims.next_tower() } else { 1 };
        let next = victims.iter().next();
        if let Some((colour, first)) = next {
            let pieces = std::iter::from_fn(|| victims.pop()).take(count.into()).map(|(_, piece)| piece);
            self.send_home(colour, first.place, pieces, bedroom);
        }
        self.table().victims = victims;
        self.resume();
    }

    pub(super) fn place_cup(&mut self, colour: Colour, place: Place) {
        if let Some(cup) = self.table().owed.cup.take() {
            self.stick(colour, place, cup.turns);
        }
        self.resume();
    }

    pub(super) fn stick(&mut self, colour: Colour, place: Place, turns: u8) {
        let table = self.table();
        if let Some(piece) = table.pieces[colour].first_at(place) {
            let turns = table.stuck_count(colour, turns);
            let turns = if table.script.is_some() { turns.max(piece.stuck) } else { turns };
            table.pieces[colour].replace(piece, Piece { place, stuck: turns }, 1);
            self.emit(Event::Cupped { colour, place, turns });
        }
    }
}
