//! Doing the steps of a composed card, a square, a trap or an event.

use super::Transition;
use crate::{
    Bonus, Card, Cause, Colour, Direction, Event, EventSink, Face, Route, Shield, Step, StepsSource, Target, Verb,
    game::{Phase, Table, script::Script, script_effects::BeatEffect},
};

impl<S: EventSink> Transition<'_, S> {
    pub(super) fn begin_script(&mut self, script: Script) {
        let table = self.table();
        table.owed.scripts += 1;
        table.script = Some(script);
    }

    /// Sets off the trap on which a throw's move has ended, or else the square, unless the piece has been driven off.
    #[cold]
    pub(super) fn fire_square(&mut self, Route { colour, to: place, .. }: Route) {
        let table = &self.game.table;
        let Some(square) = place.square().filter(|_| table.stays_on(colour, place) && !table.is_turn_full()) else {
            return;
        };
        let piece = Target::Own { place, all: false };
        if let Some(trap) = table.trap_for(self.rules, colour, square) {
            let stays = trap.is_claim(self.rules);
            if !stays {
                self.table().traps.remove(square);
            }
            self.emit(Event::TrapSprung { colour, trap, stays });
            let (before_the_trap, _) = Step::split_at_trap(trap.source.steps(self.rules));
            self.begin_script(Script {
                step: before_the_trap.len() as u8,
                opponent: trap.owner,
                ..Script::new(trap.source, piece)
            });
        } else if !self.rules.steps_on(square).is_empty() {
            self.emit(Event::SquareFired { colour, place });
            self.begin_script(Script::new(StepsSource::Square(square), piece));
        }
    }

    /// Goes on to the next beat that does anything, or else with the turn.
    #[cold]
    pub(super) fn resume_script(&mut self) {
        while let Some(mut script) = self.game.table.script {
            let Some(&step) = script.steps_left(self.rules).first() else { break };
            let is_wanted = script.beat > 0 || self.game.table.wants(self.rules, script, step);
            if is_wanted && step.needs_die() && script.face.is_none() {
                self.table().phase = Phase::Die;
                return;
            }
            if step.verb.only_steers() {
                let Some(next) = self.steered(script, step, is_wanted) else { break };
                self.table().script = Some(next);
                if next.step == script.step {
                    self.table().phase = Phase::Proposal;
                    return;
                }
                continue;
            }
            if !is_wanted || script.beat >= self.game.table.beats(self.rules, script, step) {
                if step.verb.leaves_steps() {
                    break;
                }
                self.table().script = Some(script.at_next_step());
                continue;
            }
            if script.beat == 0 || self.game.table.old_steps {
                script = self.game.table.begin_step(self.rules, script, step);
            }
            self.table().script = Some(script.at_beat(script.beat + 1));
            match self.game.effect_of_beat(self.rules, script, step) {
                Some(effect) => return self.perform(effect),
                None if step.verb == Verb::Pay => self.table().script = Some(script.past_dependents(self.rules)),
                None => {}
            }
        }
        self.end_script();
    }

    /// Where `script` goes on from a `step` that only steers, unless it ends. It stays at a proposal that must be answered.
    fn steered(&self, script: Script, step: Step, is_wanted: bool) -> Option<Script> {
        let holds = is_wanted && self.game.table.beats(self.rules, script, step) > 0;
        match step.verb {
            Verb::May if self.game.is_proposed(self.rules, script.afresh(), step) => Some(script.afresh()),
            Verb::May => Some(script.afresh().at_next_branch(self.rules)),
            Verb::Then if !holds => Some(script.past_dependents(self.rules)),
            Verb::Else => (holds && !script.has_acted).then(|| script.afresh().at_next_step()),
            Verb::Stop if holds => None,
            _ => Some(script.at_next_step()),
        }
    }

    /// If its die has hidden a throw that is yet to be moved, that is shown again.
    fn end_script(&mut self) {
        let table = self.table();
        if let Some((thrown, face)) = table.script.take().and_then(|script| script.face).zip(table.throw.face)
            && thrown != face
        {
            self.emit(Event::ThrowShown { colour: self.game.table.turn_owner(), face });
        }
        self.resume();
    }

    /// The player accepts the proposal with this choice, or with none turns it down.
    #[cold]
    pub(super) fn answer_proposal(&mut self, choice: Option<Target>) {
        let rules = self.rules;
        let script = &mut self.table().script;
        *script = script.map(|it| choice.map_or_else(|| it.at_next_branch(rules), |target| it.accepted(target)));
        self.resume();
    }

    fn perform(&mut self, effect: BeatEffect) {
        self.table().script.iter_mut().for_each(|script| script.has_acted = true);
        let player = self.turn();
        let mover = self.mover();
        match effect {
            BeatEffect::Travel(route) => {
                self.follow(route);
                self.travel(route, 1);
                let waits_for_events =
                    self.game.table.happenings.first().is_some() && self.game.table.lent_by.is_none();
                self.table().owed.finishes = self.has_finished() && !waits_for_events;
            }
            BeatEffect::Swap(routes) => routes.into_iter().for_each(|route| {
                self.follow(route);
                self.shift(route, 1);
            }),
            BeatEffect::SendHome(colour, place) => self.hit(colour, place, 1, mover, Cause::Banished),
            BeatEffect::Shield(colour, shield @ Shield { place, turns }) => {
                self.table().shields[colour] = Some(shield);
                self.emit(Event::Shielded { colour, place, turns });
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
            BeatEffect::SetCoins(colour, coins) => return self.settle_coins(colour, coins),
            BeatEffect::GiveCoins(taker, coins) => {
                self.set_coins(player, self.game.table.coins[player] - coins);
                return self.settle_coins(taker, (self.game.table.coins[taker] + coins).min(Table::MOST_COINS));
            }
            BeatEffect::Revive(route) => {
                self.table().happenings.note_revival();
                self.travel(route, 1);
            }
            BeatEffect::SetBoost(colour, squares) => {
                self.table().boosts[colour] = squares;
                self.emit(Event::Boosted { colour, squares, by: player });
            }
            BeatEffect::TurnDie(face) => {
                self.table().throw.face = Some(face);
                self.emit(Event::DieTurned { colour: player, face });
            }
            BeatEffect::MoveMonster(from, to) => {
                self.table().monster = Some(to);
                self.emit(Event::MonsterMoved { from, to });
                self.game.table.racers().iter().for_each(|colour| self.note_caught(colour));
            }
            BeatEffect::Leave(trap) => {
                self.table().traps.add(trap);
                self.emit(Event::TrapLeft { colour: player, trap });
            }
        }
        self.resume();
    }

    fn follow(&mut self, Route { colour, from, to, .. }: Route) {
        self.table().follow_piece(colour, from, Some(to));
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

    /// Sets the coins of `colour`, and goes on unless they win.
    fn settle_coins(&mut self, colour: Colour, coins: u8) {
        self.set_coins(colour, coins);
        if self.rules.coins_to_win().is_some_and(|goal| self.game.table.coins_of_side(colour) >= goal) {
            return self.end_with_win_for([colour].into_iter());
        }
        self.resume();
    }

    /// Gives `colour` so many `coins` in place of those that it has.
    fn set_coins(&mut self, colour: Colour, coins: u8) {
        let before = std::mem::replace(&mut self.table().coins[colour], coins);
        self.emit(Event::CoinsChanged { colour, before, after: coins, by: self.turn() });
    }
}
