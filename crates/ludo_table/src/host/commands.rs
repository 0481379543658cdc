//! What screens ask for their seats. Whatever a screen is not offered, it is refused.

use ludo_rules::{Action, Colour, Phase, Timing};

use super::{Host, parts::AnswerTime};
use crate::{Claim, Command, Refusal, Remark, Screen, Ticket, Topic, needs_card, timing::Tempo};

impl Host {
    /// Carries out `command` from `screen`, or refuses it and leaves the game as it is.
    pub fn command(&mut self, screen: Screen, command: Command) -> Result<(), Refusal> {
        self.admit(screen, command)?;
        let question = self.question(screen);
        let offers = |seat, action| question.offers.iter().any(|offer| (offer.seat, offer.action) == (seat, action));
        let is_card = |action, card| matches!(action, Action::Play(play) if play.card == card);
        match (command, screen) {
            (Command::Choose(_, seat, action), _) if offers(seat, action) => self.choose(seat, action)?,
            (Command::Say(_, seat, claim), _) if self.claims(seat).contains(&claim) => self.say(seat, claim)?,
            (Command::Enter(_, face), _) if matches!(question.topic, Topic::RealDie(_)) => {
                self.apply(Action::Die(face))?;
            }
            (Command::GoOn(_), _) if question.may_go_on && self.timeline.is_replay() => self.resume(),
            (Command::GoOn(_), _) if question.may_go_on => {
                if matches!(question.topic, Topic::Deal(_)) {
                    self.looks.waive_deal();
                }
                for seat in self.humans_at(screen).iter() {
                    self.buzzers.note_tried(seat);
                    self.change_answer_time(|time| time.let_go(seat));
                }
            }
            (Command::Wait(_, seat), _) if question.topic == Topic::LostRoll(seat) => _ = self.hold_lost_roll(seat),
            (Command::BedAll(_, seat), _) if question.may_bed_all && question.topic == Topic::Turn(seat) => {
                self.bed_all()?;
            }
            (Command::Press(seat), Screen::Table) => self.press(seat),
            (Command::Release(seat), Screen::Table) => self.release(seat),
            (Command::Look(seat), Screen::Table) => self.toggle_look(seat),
            (Command::Show, Screen::Table) if matches!(question.topic, Topic::LookAway(_)) => self.looks.confirm(),
            (Command::Aim(card), Screen::Table) if question.offers.iter().any(|offer| is_card(offer.action, card)) => {
                if !self.looks.aim(card, self.timeline.game()) {
                    return Err(Refusal::NotOffered);
                }
            }
            (Command::Hide, Screen::Table) => self.end_look(),
            _ => return Err(Refusal::NotOffered),
        }
        Ok(())
    }

    /// Checks that `command` is for a seat of `screen`, and for the decision at hand.
    fn admit(&mut self, screen: Screen, command: Command) -> Result<(), Refusal> {
        let (ticket, seat): (Option<Ticket>, _) = match command {
            Command::Choose(ticket, seat, _)
            | Command::Say(ticket, seat, _)
            | Command::Wait(ticket, seat)
            | Command::BedAll(ticket, seat) => (Some(ticket), Some(seat)),
            Command::Enter(ticket, _) | Command::GoOn(ticket) => (Some(ticket), None),
            Command::Press(seat) | Command::Release(seat) | Command::Look(seat) => (None, Some(seat)),
            Command::Show | Command::Aim(_) | Command::Hide => (None, None),
        };
        if seat.is_some_and(|seat| !self.humans_at(screen).contains(seat)) {
            return Err(Refusal::NotYourSeat);
        }
        match (ticket.map_or(Ok(()), |ticket| self.check_ticket(ticket)), seat) {
            (Ok(()), _) if self.is_paused() => Err(Refusal::NotOffered),
            (Err(_), Some(seat)) if self.is_answer(command) => {
                // A guest is told alone, since nobody else knows that they tried.
                if screen == Screen::Table {
                    self.remark(Remark::TooLate(seat));
                }
                Err(Refusal::TooLate)
            }
            (checked, _) => checked,
        }
    }

    fn is_answer(&self, command: Command) -> bool {
        match command {
            Command::Choose(_, seat, Action::Play(play)) => {
                self.game().hand(seat).contains(play.card) && self.rules().effect(play.card).timing() == Timing::Answer
            }
            _ => matches!(command, Command::Say(..)),
        }
    }

    fn choose(&mut self, seat: Colour, action: Action) -> Result<(), Refusal> {
        if self.looks.current().is_some_and(|look| look.seat() == seat) {
            self.end_look();
            if needs_card(action) {
                self.stage.call_everybody();
            }
        }
        match (self.answer_time(), action) {
            (None, _) => self.apply(action),
            (Some(_), Action::Pass) => {
                self.change_answer_time(|time| time.let_go(seat));
                Ok(())
            }
            (Some(_), _) => self.hear(seat, action),
        }
    }

    /// Puts every victim to bed as a computer would.
    fn bed_all(&mut self) -> Result<(), Refusal> {
        let mut events = Vec::new();
        while self.game().table().phase() == Phase::Bed {
            let bed = self.good_choice(&self.view(self.game().table().turn()));
            events.extend(self.apply_unshown(bed.ok_or(Refusal::NotOffered)?)?);
        }
        self.put_on_stage(&events, Tempo::Usual);
        self.open_decision();
        Ok(())
    }

    /// The card with which `seat` can make `claim` good.
    fn card_for(&self, seat: Colour, claim: Claim) -> Option<Action> {
        let is_it =
            |action: &Action| matches!(action, Action::Play(play) if self.rules().effect(play.card) == claim.effect());
        self.actions(seat).into_iter().find(is_it)
    }

    /// What `seat` may say as an answer now. A hidden hand may say whatever could answer.
    pub(super) fn claims(&self, seat: Colour) -> Vec<Claim> {
        let Some(round) = self.begun_answer_time().and_then(AnswerTime::round) else { return Vec::new() };
        if !self.may_buzz(seat) {
            return Vec::new();
        }
        let may_bluff = self.hides_hand(seat);
        let may_say =
            |&claim: &Claim| round.admits(claim.effect()) && (may_bluff || self.card_for(seat, claim).is_some());
        Claim::ALL.into_iter().filter(may_say).collect()
    }

    pub(super) fn say_first_claim(&mut self, seat: Colour) -> Result<(), Refusal> {
        let claim = *self.claims(seat).first().ok_or(Refusal::NotOffered)?;
        self.say(seat, claim)
    }

    fn say(&mut self, seat: Colour, claim: Claim) -> Result<(), Refusal> {
        match self.card_for(seat, claim) {
            Some(card) => self.choose(seat, card),
            None => {
                self.remark(Remark::Bluffed(seat, claim));
                self.choose(seat, Action::Pass)
            }
        }
    }
}
