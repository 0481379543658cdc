//! What the table's owner may do beside playing.

use std::ops::Range;

use ludo_rules::Event;

use super::{Host, plan::Wait};
use crate::{Activity, Exposure, NoUndo, Order, Refusal, Remark, screen::sole, timing::Tempo};

impl Host {
    /// Carries out `order`, or refuses it and changes nothing.
    pub fn order(&mut self, order: Order) -> Result<(), Refusal> {
        match (order, self.timeline.activity()) {
            (Order::Expose(exposure), _) => self.propose(exposure)?,
            (Order::Agree, _) => self.agree()?,
            (Order::Decline, _) => _ = self.audience.take_warning(),
            (Order::CloseHands, _) => self.close_hands(),
            (Order::Undo, _) => self.undo()?,
            (Order::Seek(step), _) => self.seek(step)?,
            (_, Activity::Lesson { .. }) => return Err(Refusal::NotOffered),
            (Order::SeatGuest(seat), _) => self.move_seat(seat, true)?,
            (Order::UnseatGuest(seat), _) => self.move_seat(seat, false)?,
            (Order::Replay(actions), _) => self.replay(actions)?,
            (Order::Reseat(colour, seat), _) => self.reseat(colour, seat)?,
            (Order::FinishNow, Activity::Play) if self.timeline.is_live() => self.finish_now(),
            (Order::ShowMoment(actions), Activity::Play) if !self.timeline.is_live() => {
                self.decision.wait = Wait::MomentToCome(actions);
            }
            (Order::Resume, Activity::Replay { .. } | Activity::BestMoment) => self.resume(),
            (Order::PlayOn(seed), Activity::Replay { .. }) if self.timeline.result().is_none() => self.play_on(seed),
            (Order::FinishNow | Order::ShowMoment(_) | Order::Resume | Order::PlayOn(_), _) => {
                return Err(Refusal::NotOffered);
            }
        }
        Ok(())
    }

    pub(super) fn can_undo(&self) -> Result<(), NoUndo> {
        // A lone human's undo goes back to choices that only their hand offers, which others must not learn of.
        let would_tell =
            self.rules().has_cards() && sole(self.humans()).is_some_and(|seat| !self.common_knowledge().shows(seat));
        if self.timeline.activity() != Activity::Play || would_tell {
            return Err(NoUndo::Off);
        }
        self.record().can_undo()
    }

    fn undo(&mut self) -> Result<(), NoUndo> {
        self.can_undo()?;
        self.timeline.undo()?;
        self.log.rewind(self.record().len());
        self.resume();
        Ok(())
    }

    /// Goes on with the game as it stands.
    pub(super) fn resume(&mut self) {
        self.timeline.end_replay();
        self.audience.withdraw_warning(Exposure::Past);
        self.jump();
    }

    fn play_on(&mut self, seed: u64) {
        let has_shown_secrets = self.exposed().every_hand && self.audience.has_rivals_with_secrets(self.record());
        self.timeline.branch_off(seed);
        self.audience.note_branch();
        self.log.rewind(self.record().len());
        self.resume();
        if has_shown_secrets {
            self.remark(Remark::Exposed(Exposure::Past));
        }
    }

    fn replay(&mut self, actions: usize) -> Result<(), Refusal> {
        self.timeline.begin_replay(actions, None);
        self.jump();
        if self.record().result().is_some() { self.propose(Exposure::Past) } else { Ok(()) }
    }

    pub(super) fn show_moment(&mut self, actions: Range<usize>) {
        self.timeline.begin_replay(actions.start, Some(actions.end));
        self.jump();
        self.stage.pause();
    }

    /// Takes the next step of the best moment, and after the last comes back to the game's end.
    pub(super) fn go_on_with_moment(&mut self) -> Result<(), Refusal> {
        let Some(step) = self.timeline.next_of_moment() else {
            self.resume();
            return Ok(());
        };
        self.seek(step)?;
        if self.timeline.next_of_moment().is_none() {
            self.stage.pause();
        }
        Ok(())
    }

    fn seek(&mut self, step: usize) -> Result<(), Refusal> {
        if let Some(events) = self.timeline.seek(step)? {
            self.put_on_stage(&events, Tempo::Usual);
            self.open_decision();
        } else {
            self.jump();
        }
        Ok(())
    }

    fn finish_now(&mut self) {
        self.timeline.finish_now();
        self.jump();
        if let Some(ranking) = self.record().result() {
            self.put_on_stage(&[Event::GameOver { ranking }], Tempo::Usual);
            self.show_due_events();
        }
    }

    fn close_hands(&mut self) {
        if self.audience.close_hands() {
            self.jump();
        }
    }
}
