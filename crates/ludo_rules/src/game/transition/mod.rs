//! Applying one action, and finding what the turn asks for next.

mod answers;
mod board;
mod effects;
mod events;
mod hands;
mod numbers;
mod opening;
mod rounds;
mod scripts;
mod throw;

use super::{Game, Phase, Table, Throw};
use crate::{Action, Bonus, Colour, Event, EventSink, RuleSet};

/// A game while one offered action is applied to it.
pub(super) struct Transition<'a, S> {
    pub rules: &'a RuleSet,
    pub game: &'a mut Game,
    pub events: &'a mut S,
}

impl<S: EventSink> Transition<'_, S> {
    #[inline(always)]
    pub fn apply(&mut self, action: Action) {
        match (action, &self.game.table.phase) {
            (Action::Roll(_), Phase::OpeningRoll) => self.table().phase = Phase::OpeningDie,
            (Action::Roll(direction), _) => self.roll(direction),
            (Action::Die(face), Phase::OpeningDie) => self.roll_for_start(face),
            (Action::Die(face), _) if self.rules.options().dice > 1 => self.show_one_of_two(face),
            (Action::Die(face), _) if self.game.table.script.is_some() => self.show_script_die(face),
            (Action::Die(face), _) => self.show_die(face),
            (Action::Move(step), _) => self.announce_throw(Some(step)),
            (Action::MoveBy { step, face }, _) => {
                self.game.table = self.game.table.using(self.rules, face);
                self.use_number(Some(step));
            }
            (Action::Pass, &Phase::Answers(round)) => self.ask_next(round),
            (Action::Pass, Phase::BeforeAces) => self.announce_die(),
            (Action::Pass, _) => self.announce_throw(None),
            (Action::Play(play), &Phase::Answers(round)) => self.answer(round, play.card),
            (Action::Play(play), _) => self.play(play),
            (Action::Trade(trade), _) => self.trade(trade),
            (Action::Card(card), &Phase::Deal { to }) => self.deal(to, card),
            (Action::Card(card), &Phase::Theft { victim }) => self.steal(victim, card),
            (Action::Card(card), _) => self.announce_draw(card),
            (Action::Again, _) => {
                self.table().owed.bonus = false;
                self.earn_throw(Bonus::Six);
                self.resume();
            }
            (Action::Draw, _) => {
                self.table().owed.bonus = false;
                self.begin_draw();
            }
            (Action::Bed { bedroom, all, .. }, _) => self.put_to_bed(bedroom, all),
            (Action::Cup { colour, place }, _) => self.place_cup(colour, place),
            (Action::Discard(card), _) => self.give_up(card),
            (Action::GoOn, Phase::TurnStart) => {
                self.note_turn_start();
                self.resume();
            }
            (Action::GoOn, Phase::Proposal) => self.answer_proposal(None),
            (Action::Accept(target), _) => self.answer_proposal(Some(target)),
            (Action::GoOn, _) => self.resume(),
            (Action::End, _) => self.end_turn(),
        }
    }

    fn table(&mut self) -> &mut Table {
        &mut self.game.table
    }

    fn turn(&self) -> Colour {
        self.game.table.turn
    }

    fn mover(&self) -> Colour {
        self.game.table.mover()
    }

    fn emit(&mut self, event: Event) {
        self.events.emit(event);
    }

    /// Goes on to the most pressing thing that the turn still owes.
    #[inline(always)]
    fn resume(&mut self) {
        let Table { owed, throw, victims, script, happenings, .. } = &self.game.table;
        self.table().phase = if !victims.is_empty() {
            Phase::Bed
        } else if owed.finishes {
            return self.finish();
        } else if owed.forfeited {
            return self.end_turn();
        } else if script.is_some() {
            return self.resume_script();
        } else if happenings.first().is_some() {
            return self.resume_events();
        } else if throw.is_open() {
            return self.resume_throw();
        } else if owed.cup.is_some() {
            Phase::Cup
        } else if owed.bonus && (!owed.crossed || self.game.may_draw(self.rules)) {
            // After a Crossover the bonus can only be a card, and an event may have filled the hand since.
            Phase::Bonus
        } else if owed.throws > 0 {
            Phase::BeforeThrow
        } else if self.rules.has_cards() {
            Phase::EndOfTurn
        } else {
            return self.end_turn();
        };
    }

    fn earn_throw(&mut self, bonus: Bonus) {
        let owed = &mut self.table().owed;
        owed.throws = owed.throws.saturating_add(1);
        self.emit(Event::ThrowEarned { colour: self.turn(), bonus });
    }

    /// Takes an owed throw, to be made or replaced.
    fn spend_throw(&mut self) {
        let owed = &mut self.table().owed;
        owed.throws -= 1;
        owed.may_trade = false;
    }

    fn clear_throw(&mut self) {
        self.table().throw = Throw::default();
    }

    #[inline(always)]
    fn begin_turn(&mut self, colour: Colour) {
        self.table().turn = colour;
        self.game.table.reset_turn(self.rules);
        self.emit(Event::TurnBegan { colour });
    }

    #[inline(always)]
    fn end_turn(&mut self) {
        self.end_turn_of(self.mover());
    }

    #[inline(always)]
    fn end_turn_of(&mut self, mover: Colour) {
        if self.rules.has_cards() || self.rules.has_steps() {
            self.table().pieces[mover].count_down_stuck();
        }
        self.end_run_with_turn();
        if self.rules.has_steps() || self.rules.counts_rounds() {
            return self.hand_turn_on();
        }
        self.begin_turn(self.game.table.players().after(self.turn()));
    }

    fn end_run_with_turn(&mut self) {
        if !self.rules.options().sixes_carry_over {
            let colour = self.turn();
            self.table().sixes[colour] = 0;
        }
    }

    fn has_finished(&self) -> bool {
        self.game.table.arrived(self.mover()) >= self.rules.options().pieces_to_finish
    }

    /// Finishes the player once all victims have a bedroom, since the finishing move may have captured. If it has set
    /// off events, the finish waits for the end of those.
    fn finish_when_settled(&mut self) {
        self.table().owed.finishes = self.game.table.happenings.first().is_none();
        self.resume();
    }

    fn finish(&mut self) {
        let colour = self.mover();
        let options = self.rules.options();
        self.give_place(colour);
        let goes_on = match self.game.table.partner(colour) {
            Some(partner) => !self.game.table.finished.contains(partner),
            None => options.play_on && self.game.table.racers().len() > 1,
        };
        if !goes_on {
            return self.end_game();
        }
        if !options.teams {
            self.table().sixes[colour] = 0;
        }
        if self.game.table.lent_by.is_some() {
            self.table().owed.finishes = false;
            self.resume();
        } else {
            self.end_turn_of(colour);
        }
    }

    fn give_place(&mut self, colour: Colour) {
        let options = self.rules.options();
        let table = self.table();
        table.finished.push(colour);
        table.script = None;
        table.shields[colour] = None;
        self.emit(Event::Finished { colour, place: self.game.table.finished.len() as u8 });
        if options.play_on && !options.teams {
            self.game.hands[colour].iter().for_each(|card| self.discard(colour, card));
        }
    }

    fn end_game(&mut self) {
        self.table().return_turn();
        self.end_run_with_turn();
        self.game.table.end_game(self.rules);
        self.emit(Event::GameOver { ranking: self.game.table.finished });
    }
}
