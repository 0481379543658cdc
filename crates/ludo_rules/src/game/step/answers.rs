//! Rounds of answers. Every seat is asked, whatever it holds, so that being asked tells nothing.

use super::Step;
use crate::{
    Card, Colour, Effect, Event, EventSink,
    game::{Phase, Round, Subject},
};

impl<S: EventSink> Step<'_, S> {
    pub(super) fn open_round(&mut self, subject: Subject) {
        self.begin_asking(Round { subject, last: self.turn(), nopes: 0 });
    }

    fn begin_asking(&mut self, round: Round) {
        self.table().phase = Phase::Answers(round);
        self.game.asked = Some(self.game.table.first_asked(round));
    }

    /// The seat that was asked has passed.
    pub(super) fn ask_next(&mut self, round: Round) {
        let next = self.game.asked.map(|asked| self.game.table.racers().after(asked));
        if next == Some(round.last) {
            self.close_round(round, None);
        } else {
            self.game.asked = next;
        }
    }

    pub(super) fn answer(&mut self, round: Round, card: Card) {
        let colour = self.game.asked.unwrap_or(self.turn());
        self.discard(colour, card);
        self.emit(Event::Answered { colour, card });
        if self.rules.effect(card) == Effect::Nope {
            self.begin_asking(Round { last: colour, nopes: round.nopes + 1, ..round });
        } else {
            self.close_round(round, Some(colour));
        }
    }

    /// Ends the chain, with an ace of `ace` or because everybody has passed.
    fn close_round(&mut self, round: Round, ace: Option<Colour>) {
        self.game.asked = None;
        match (round.subject, ace) {
            (Subject::Card(play), _) => self.settle_card(play, round.stands() == ace.is_none()),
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
