//! The question for each screen.

use ludo_rules::{Action, Card, Colour, ColourSet, Unplayable};

use super::{Host, audience::sole, wait::Wait};
use crate::{AnswerLength, Asked, Look, Offer, Question, Screen, Secrecy, Topic};

impl Host {
    pub(super) fn question(&self, screen: Screen) -> Question {
        let topic = self.topic(screen);
        let hand = self.hand_on_show(screen);
        let mut question = Question { topic, unplayable: self.unplayable(hand), ..Question::default() };
        if self.is_paused() {
            return question;
        }
        let own = self.humans_at(screen);
        question.may_buzz = own.iter().filter(|&seat| self.may_buzz(seat)).collect();
        let is_undecided = |&seat: &Colour| self.open_window().is_some_and(|window| window.undecided.contains(seat));
        match topic {
            Topic::RollCall(_) => question.may_go_on = true,
            Topic::Turn(seat) => self.offer(&mut question, screen, seat),
            Topic::Answer(asked) => {
                question.claims = self.claims(asked.colour);
                self.offer(&mut question, screen, asked.colour);
            }
            Topic::Answers(_) | Topic::LostRoll(_) | Topic::Looking(_) => {
                if let Some(seat) = hand.filter(|&seat| own.contains(seat)).filter(is_undecided) {
                    self.offer(&mut question, screen, seat);
                }
                // A guest lets it go by a pass. At the host's screen one key does it for all who sit there.
                question.offers.retain(|offer| screen != Screen::Table || offer.action != Action::Pass);
                let undecided = own.iter().filter(is_undecided).collect();
                question.may_go_on = screen == Screen::Table && self.may_go_on(topic, undecided);
            }
            Topic::Nothing | Topic::RealDie(_) | Topic::LookAway(_) | Topic::EverybodyLook => {}
        }
        question
    }

    /// With several humans at a screen, one of them must not cut the others' time short.
    fn may_go_on(&self, topic: Topic, undecided: ColourSet) -> bool {
        let length = self.open_window().and_then(|window| window.length);
        let is_long = match length {
            Some(AnswerLength::UntilConfirmed) => true,
            Some(AnswerLength::Ring(_)) => sole(self.table_humans()).is_some(),
            Some(AnswerLength::Move(_)) | None => false,
        };
        is_long && !undecided.is_empty() && !self.is_lesson() && !matches!(topic, Topic::Looking(_))
    }

    pub(super) fn topic(&self, screen: Screen) -> Topic {
        let own = self.humans_at(screen);
        let is_here = screen == Screen::Table;
        let decider = match self.decision.wait {
            Wait::Human(seat) if own.contains(seat) && self.is_ready() => Some(seat),
            _ => None,
        };
        let asked = self.asked().filter(|asked| own.contains(asked.colour));
        match self.buzzers.look().filter(|_| is_here) {
            Some(Look::Warning(seat)) => return Topic::LookAway(seat),
            Some(Look::Showing(seat)) if decider.or(asked.map(|asked| asked.colour)) != Some(seat) => {
                return Topic::Looking(seat);
            }
            _ => {}
        }
        let window = self.open_window().and_then(|window| match window.lost_by {
            Some(mover) => Some(Topic::LostRoll(mover)),
            None => window.length.map(Topic::Answers),
        });
        let roll_call = Some(self.roll_call()).filter(|seats| is_here && !seats.is_empty());
        (roll_call.map(Topic::RollCall))
            .or((is_here && self.stage.is_calling()).then_some(Topic::EverybodyLook))
            .or(self.real_die_thrower().filter(|_| is_here).map(Topic::RealDie))
            .or(decider.map(Topic::Turn))
            .or(asked.map(Topic::Answer))
            .or(window)
            .unwrap_or_default()
    }

    /// The human for whom play has stopped. A stop that nobody asked for waits until all has been shown.
    fn asked(&self) -> Option<Asked> {
        self.open_window()?.stopped.first().copied().filter(|asked| asked.buzzed || self.stage.is_idle())
    }

    pub(super) fn hand_on_show(&self, screen: Screen) -> Option<Colour> {
        let table = self.game().table();
        match (self.exposed().to(screen), screen, self.buzzers.look()) {
            (Secrecy::Open, Screen::Guest(seat), _) | (Secrecy::Solo(seat), ..) => Some(seat),
            (Secrecy::Open, ..) => {
                let stopped = self.open_window().and_then(|window| window.stopped.first());
                Some(stopped.map_or(table.turn(), |asked| asked.colour))
            }
            (Secrecy::Shared, Screen::Table, Some(Look::Showing(seat))) => Some(seat),
            (Secrecy::Shared, ..) => None,
        }
    }

    /// Adds the choices of `seat` that `screen` may show.
    fn offer(&self, question: &mut Question, screen: Screen, seat: Colour) {
        let (rules, view) = (self.rules(), self.view(seat));
        let is_up = self.hand_on_show(screen) == Some(seat);
        let aimed = |card| screen == Screen::Table && self.buzzers.look() == Some(Look::Aiming(seat, card));
        let may_show = |action: &Action| match action {
            Action::Play(play) => is_up || aimed(play.card),
            Action::Trade(_) => is_up,
            _ => true,
        };
        let secrecy = if is_up { Secrecy::Solo(seat) } else { Secrecy::Shared };
        let offer = |action| {
            // An answer or a trade has no outcome to show first, and in a window a pass has `pending`.
            let has_outcome = self.game().table().round().is_none() && !matches!(action, Action::Trade(_));
            let outcome = if has_outcome { view.preview(rules, action) } else { Vec::new() };
            Offer { seat, action, outcome: outcome.into_iter().map(|event| secrecy.filter(rules, event)).collect() }
        };
        let (actions, allowed) = (view.actions(rules), self.actions(seat));
        (question.offers, question.withheld) =
            actions.iter().copied().filter(may_show).map(offer).partition(|offer| allowed.contains(&offer.action));
    }

    fn unplayable(&self, hand: Option<Colour>) -> Vec<(Card, Unplayable)> {
        let Some(view) = hand.filter(|_| self.rules().has_cards()).map(|seat| self.view(seat)) else {
            return Vec::new();
        };
        view.hand().kinds().filter_map(|card| Some((card, view.unplayable(self.rules(), card)?))).collect()
    }
}
