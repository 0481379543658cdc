//! Doing the steps of a composed card or a square, and what they leave behind: shields and lost turns.

use super::Transition;
use crate::{
    Bonus, Card, Cause, Colour, Direction, Event, EventSink, Face, Route, Shield, Target,
    game::{
        Phase,
        script::{BeatEffect, Script, Source},
    },
};

impl<S: EventSink> Transition<'_, S> {
    pub(super) fn begin_script(&mut self, source: Source, target: Target) {
        let table = self.table();
        table.owed.scripts += 1;
        table.script = Some(Script::new(source, target));
    }

    /// Sets off the square on which a throw's move has ended, unless the piece has been driven off it.
    #[inline(never)]
    pub(super) fn fire_square(&mut self, Route { colour, to: place, .. }: Route) {
        let table = &self.game.table;
        let is_there = table.pieces[colour].any_at(place) && table.victims().all(|(victim, _)| victim != colour);
        if let Some(square) = place.square().filter(|&square| !self.rules.steps_on(square).is_empty())
            && is_there
            && !table.is_turn_full()
        {
            self.emit(Event::SquareFired { colour, place });
            self.begin_script(Source::Square(square), Target::Own { place, all: false });
        }
    }

    /// Goes on to the next beat that does anything, or else with the turn.
    #[inline(never)]
    pub(super) fn resume_script(&mut self) {
        while let Some(mut script) = self.game.table.script {
            let Some(&step) = script.steps(self.rules).get(usize::from(script.step)) else { break };
            if step.on.is_some() && script.face.is_none() {
                self.table().phase = Phase::Die;
                return;
            }
            if script.beat >= script.beats(self.rules, step) {
                self.table().script = Some(Script { step: script.step + 1, beat: 0, ..script });
                continue;
            }
            if script.beat == 0 || self.game.table.old_steps {
                script.leaders = self.game.table.leading_pieces();
            }
            self.table().script = Some(Script { beat: script.beat + 1, ..script });
            if let Some(effect) = self.game.effect_of_beat(self.rules, script, step) {
                return self.perform(effect);
            }
        }
        self.table().script = None;
        self.resume();
    }

    fn perform(&mut self, effect: BeatEffect) {
        let player = self.turn();
        let mover = self.mover();
        match effect {
            BeatEffect::Travel(route) => {
                self.follow(route);
                self.travel(route, 1);
                self.table().owed.finishes = self.has_finished();
            }
            BeatEffect::Swap(routes) => routes.into_iter().for_each(|route| {
                self.follow(route);
                self.shift(route, 1);
            }),
            BeatEffect::SendHome(colour, place) => self.hit(colour, place, 1, mover, Cause::Banished),
            BeatEffect::Shield(place, turns) => {
                self.table().shields[mover] = Some(Shield { place, turns });
                self.emit(Event::Shielded { colour: mover, place, turns });
            }
            BeatEffect::Stick(colour, place, turns) => self.stick(colour, place, turns),
            BeatEffect::LoseTurn(colour) => {
                self.table().skips[colour] += 1;
                self.emit(Event::MustSkip { colour });
            }
            BeatEffect::ThrowAgain => self.earn_throw(Bonus::Card),
            BeatEffect::Draw => return self.begin_draw(),
            BeatEffect::Discard => {
                self.table().phase = Phase::Discard;
                return;
            }
            BeatEffect::Steal(victim) => {
                self.table().phase = Phase::Theft { victim };
                return;
            }
            BeatEffect::PassHands => {
                let players = self.game.table.players();
                let hands = self.game.hands;
                players.iter().for_each(|colour| self.game.hands[players.after(colour)] = hands[colour]);
                self.emit(Event::HandsPassed { colour: player });
            }
        }
        self.resume();
    }

    fn follow(&mut self, Route { colour, from, to, .. }: Route) {
        let mover = self.mover();
        self.table().script.iter_mut().for_each(|script| script.follow(mover, colour, from, Some(to)));
    }

    /// The die that a step hangs on has fallen. It is no throw: it counts in no run of sixes, earns nothing, and no ace
    /// answers it.
    pub(super) fn show_script_die(&mut self, face: Face) {
        self.table().script.iter_mut().for_each(|script| script.face = Some(face));
        self.emit(Event::Rolled { colour: self.turn(), face, direction: Direction::Forward });
        self.resume();
    }

    pub(super) fn give_up(&mut self, card: Card) {
        let colour = self.turn();
        self.discard(colour, card);
        self.emit(Event::Discarded { colour, card });
        self.resume();
    }

    /// Skips the turns that are lost, beginning with `player`, and tells who plays next. A lost turn wears shields and
    /// cups down as any other.
    #[inline(never)]
    pub(super) fn skip_lost_turns(&mut self, mut player: Colour) -> Colour {
        loop {
            let table = &mut self.game.table;
            let mover = table.pieces_played_by(player);
            let worn_down = |shield: Shield| (shield.turns > 1).then_some(Shield { turns: shield.turns - 1, ..shield });
            table.shields[mover] = table.shields[mover].and_then(worn_down);
            let Some(skips) = table.skips[player].checked_sub(1) else {
                table.old_steps &= player == table.turn;
                return player;
            };
            table.skips[player] = skips;
            table.pieces[mover].count_down_stuck();
            self.emit(Event::TurnSkipped { colour: player });
            player = self.game.table.players().after(player);
        }
    }
}
