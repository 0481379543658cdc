//! The question that is on the table, for everything that shows it.

use bevy::prelude::*;
use ludo_rules::{Card, Colour, Event};
use ludo_table::{Look, Seen, Ticket, Topic};

use super::{Button, Choice, Spot, choices::choices};
use crate::play::referee::CurrentSeen;

/// A press this soon after a question was put was meant for something else.
const TOO_SOON: f64 = 0.12;
/// The same for a stop, which comes unannounced.
const TOO_SOON_FOR_A_STOP: f64 = 0.5;
/// For so long after a window for answers has closed, a press on an answer was meant for that window.
const TOO_LATE: f64 = 0.5;

/// What the humans are asked, what they can choose, and what they point at.
#[derive(Resource, Default)]
pub struct Question {
    pub(super) ticket: Ticket,
    pub(super) topic: Topic,
    pub(super) hand_on_show: Option<Colour>,
    pub(super) picks: Vec<Spot>,
    pub(super) choices: Vec<Choice>,
    pub(super) focus: Option<usize>,
    pub(super) pointed: Option<Spot>,
    /// When presses begin to count, by the real clock.
    pub(super) deaf_until: f64,
    missed: Missed,
}

/// The answers of the window that closed last.
#[derive(Default)]
struct Missed {
    ticket: Ticket,
    answers: Vec<Choice>,
    until: f64,
}

impl Question {
    pub fn topic(&self) -> Topic {
        self.topic
    }

    /// Whether a press would count now.
    pub fn listens(&self, time: &Time<Real>) -> bool {
        time.elapsed_secs_f64() >= self.deaf_until
    }

    /// What has been picked so far on the way to an action.
    pub fn picks(&self) -> &[Spot] {
        &self.picks
    }

    /// The card that has been picked, and waits for its target.
    pub fn picked_card(&self) -> Option<Card> {
        if let Some(&Spot::Card { card, .. }) = self.picks.first() { Some(card) } else { None }
    }

    pub fn is_trading(&self) -> bool {
        self.picks.first() == Some(&Spot::Button(Button::Trade))
    }

    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    pub fn offers(&self, spot: Spot) -> bool {
        self.position(spot).is_some()
    }

    /// The choice that Space takes.
    pub fn focused(&self) -> Option<&Choice> {
        self.choices.get(self.focus?)
    }

    pub fn has_focus(&self, spot: Spot) -> bool {
        self.focused().is_some_and(|choice| choice.spot == spot)
    }

    /// What the pointer is on, whether or not it can be chosen.
    pub fn pointed(&self) -> Option<Spot> {
        self.pointed
    }

    /// What pointing at `spot` means: a piece stands for its square, if that can be chosen.
    pub(super) fn meaning(&self, spot: Spot) -> Spot {
        let Spot::Piece(owner, place) = spot else { return spot };
        let is_under = |square: &Spot| matches!(*square, Spot::Square(colour, to) if to == place && (colour == owner || to.square().is_some()));
        self.choices.iter().map(|choice| choice.spot).find(is_under).unwrap_or(spot)
    }

    pub(super) fn position(&self, spot: Spot) -> Option<usize> {
        self.choices.iter().position(|choice| choice.spot == spot)
    }

    /// The answer on `spot`, if its window has only just closed, and that window's ticket.
    pub(super) fn missed(&self, spot: Spot, time: &Time<Real>) -> Option<(Ticket, &Choice)> {
        let answer = self.missed.answers.iter().find(|answer| answer.spot == spot)?;
        (time.elapsed_secs_f64() < self.missed.until).then_some((self.missed.ticket, answer))
    }

    /// Puts the question anew after `picks`.
    pub(super) fn narrow(&mut self, picks: Vec<Spot>, seen: &Seen) {
        self.choices = choices(seen, &picks);
        self.picks = picks;
        let pointed = self.pointed.filter(|spot| spot.is_on_board()).and_then(|spot| self.position(spot));
        self.focus = pointed.or(self.plain_choice());
    }

    /// The choice that has the focus at first. While play runs on, Space must never play a card by accident.
    pub(super) fn plain_choice(&self) -> Option<usize> {
        let runs_on = matches!(self.topic, Topic::Answers(_) | Topic::LostRoll(_));
        self.choices.first().filter(|first| !runs_on || matches!(first.spot, Spot::Button(_))).map(|_| 0)
    }
}

/// Puts a new question whenever the table has changed.
pub(super) fn ask(mut question: ResMut<Question>, seen: Res<CurrentSeen>, time: Res<Time<Real>>) {
    let (ticket, topic, hand) = (seen.ticket, seen.question.topic, seen.hand_on_show);
    let is_same = (ticket, topic, hand) == (question.ticket, question.topic, question.hand_on_show);
    // A card that was picked during a look stays picked when the hand goes down.
    let is_aiming = matches!(seen.look, Some(Look::Aiming(..)));
    let is_still_on_show = hand.is_some() && hand == question.hand_on_show && ticket == question.ticket;
    let has_card = question.picked_card().is_some();
    let keeps_picks = if has_card { (is_aiming || is_still_on_show) && topic.asked().is_some() } else { is_same };
    let picks = if keeps_picks { question.picks.clone() } else { Vec::new() };
    if is_same && picks == question.picks && choices(&seen, &picks) == question.choices {
        return;
    }
    let has_answered =
        seen.latest(Some).is_some_and(|event| matches!(event, Event::Answered { colour, .. } if hand == Some(colour)));
    if ticket != question.ticket && matches!(question.topic, Topic::Answers(_)) && !has_answered {
        let answers = question.choices.extract_if(.., |choice| matches!(choice.spot, Spot::Card { .. })).collect();
        question.missed = Missed { ticket: question.ticket, answers, until: time.elapsed_secs_f64() + TOO_LATE };
    }
    (question.ticket, question.topic, question.hand_on_show) = (ticket, topic, hand);
    let is_stop = matches!(topic, Topic::Answer(asked) if !asked.buzzed);
    let pause = if is_stop { TOO_SOON_FOR_A_STOP } else { TOO_SOON };
    question.deaf_until = question.deaf_until.max(time.elapsed_secs_f64() + pause);
    question.narrow(picks, &seen);
    // A mouse that was left on the piece it chose is not asking about it.
    question.pointed = question.pointed.filter(|&spot| !spot.is_on_board() || question.offers(spot));
}
