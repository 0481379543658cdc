//! What the table's owner may do beside playing.

use ludo_rules::Event;

use super::{
    Host,
    audience::sole,
    mode::{Mode, Replay},
};
use crate::{Exposure, NoUndo, Order, Refusal, Remark};

impl Host {
    /// Carries out `order`, or refuses it and changes nothing.
    pub fn order(&mut self, order: Order) -> Result<(), Refusal> {
        match (order, &self.mode) {
            (Order::Expose(exposure), _) => self.propose(exposure)?,
            (Order::Agree, _) => self.agree()?,
            (Order::Decline, _) => self.audience.warning = None,
            (Order::CloseHands, _) => self.close_hands(),
            (Order::Undo, _) => self.undo()?,
            (Order::Seek(step), _) => self.seek(step)?,
            (_, Mode::Lesson(_)) => return Err(Refusal::NotOffered),
            (Order::SeatGuest(seat), _) => self.move_seat(seat, true)?,
            (Order::UnseatGuest(seat), _) => self.move_seat(seat, false)?,
            (Order::Replay(actions), _) => self.replay(actions)?,
            (Order::Reseat(colour, seat), _) => self.reseat(colour, seat)?,
            (Order::FinishNow, Mode::Play) if self.is_live() => self.finish_now(),
            (Order::Resume, Mode::Replay(_)) => self.play(),
            (Order::PlayOn(seed), Mode::Replay(_)) if self.result().is_none() => self.play_on(seed),
            (Order::FinishNow | Order::Resume | Order::PlayOn(_), _) => return Err(Refusal::NotOffered),
        }
        Ok(())
    }

    pub(super) fn can_undo(&self) -> Result<(), NoUndo> {
        // A lone human's undo goes back to choices that only their hand offers, which others must not learn of.
        let would_tell = self.rules().has_cards()
            && sole(self.seats.humans()).is_some_and(|seat| !self.common_knowledge().shows(seat));
        if !matches!(self.mode, Mode::Play) || would_tell {
            return Err(NoUndo::Off);
        }
        self.record.can_undo()
    }

    fn undo(&mut self) -> Result<(), NoUndo> {
        self.can_undo()?;
        self.record.undo()?;
        self.rewind();
        Ok(())
    }

    /// Catches up with a record that has become shorter. What was said stays said, unless it explained a move that is gone.
    fn rewind(&mut self) {
        self.remarks.retain(|&(after, remark)| after < self.record.len() || !matches!(remark, Remark::Obliged(..)));
        self.remarks.iter_mut().for_each(|(after, _)| *after = self.record.len().min(*after));
        self.play();
    }

    fn play(&mut self) {
        self.mode = Mode::Play;
        self.audience.warning.take_if(|exposure| *exposure == Exposure::Past);
        self.jump();
    }

    fn play_on(&mut self, seed: u64) {
        let was_laid_bare = self.exposed().every_hand && self.has_rivals_with_secrets();
        self.record = self.record.play_on_from(self.moment(), seed);
        (self.audience.is_sole_copy, self.audience.is_past_exposed) = (false, false);
        self.rewind();
        if was_laid_bare {
            self.remark(Remark::Exposed(Exposure::Past));
        }
    }

    fn replay(&mut self, actions: usize) -> Result<(), Refusal> {
        self.mode = Mode::Replay(Replay::new(&self.record, actions));
        self.jump();
        if self.record.result().is_some() { self.propose(Exposure::Past) } else { Ok(()) }
    }

    fn finish_now(&mut self) {
        self.record.finish_now();
        self.jump();
        if let Some(ranking) = self.record.result() {
            self.put_on_stage(&[Event::GameOver { ranking }]);
            self.run_stage();
        }
    }

    fn close_hands(&mut self) {
        self.audience.warning.take_if(|exposure| *exposure == Exposure::OpenHands);
        if std::mem::take(&mut self.audience.has_open_hands) {
            self.jump();
        }
    }
}
