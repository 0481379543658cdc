//! Rounds of answers. Every seat is asked, whatever it holds, so that being asked tells nothing.

use super::Transition;
use crate::{
    Card, Colour, Event, EventSink, Role,
    game::{Phase, Round, Subject},
};

impl<S: EventSink> Transition<'_, S> {
    pub(super) fn open_round(&mut self, subject: Subject) {
        self.begin_asking(Round::new(subject, self.turn()));
    }

    fn begin_asking(&mut self, round: Round) {
        self.table().phase = Phase::Answers(round);
        self.game.asked = Some(self.game.table.first_asked(round));
    }

    /// The seat that was asked has passed.
    pub(super) fn ask_next(&mut self, round: Round) {
        self.game.asked = self.game.asked.and_then(|asked| self.game.table.asked_after(round, asked));
        if self.game.asked.is_none() {
            self.close_round(round, None);
        }
    }

    pub(super) fn answer(&mut self, round: Round, card: Card) {
        let colour = self.game.asked.unwrap_or(self.turn());
        self.discard(colour, card);
        self.emit(Event::Answered { colour, card });
        let round = round.answered_by(colour);
        if self.rules.effect(card).role() == Role::King {
            self.begin_asking(round);
        } else {
            self.close_round(round, Some(colour));
        }
    }

    /// Ends the chain, with an ace of `ace` or because everybody has passed.
    fn close_round(&mut self, round: Round, ace: Option<Colour>) {
        self.game.asked = None;
        match (round.subject, ace) {
            (Subject::Card(play), _) => self.settle_card(play, round.stands()),
            (Subject::Throw(_) | Subject::Die, Some(by)) => self.cancel_throw(by),
            (Subject::Throw(step), None) => self.make_throw(step),
            (Subject::Die, None) => {
                self.table().throw.unanswerable = true;
                self.resume_throw();
            }
            (Subject::Draw, _) => self.settle_draw(ace),
        }
    }
}
