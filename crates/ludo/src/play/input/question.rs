//! The question that is on the table, for everything that shows it.

use bevy::prelude::*;
use ludo_rules::{Card, Colour};

use super::{Button, Choice, Spot, Topic, choices::choices, topic::Situation};
use crate::play::referee::Ticket;

/// A press this soon after a question was put was meant for something else.
const TOO_SOON: f64 = 0.12;
/// The same for a stop, which comes unannounced.
const TOO_SOON_FOR_A_STOP: f64 = 0.5;

/// What the humans are asked, what they can choose, and what they point at.
#[derive(Resource, Default)]
pub struct Question {
    pub(super) ticket: Ticket,
    pub(super) topic: Topic,
    pub(super) hand_on_show: Option<Colour>,
    pub(super) picks: Vec<Spot>,
    pub(super) choices: Vec<Choice>,
    pub(super) focus: usize,
    pub(super) pointed: Option<Spot>,
    /// When presses begin to count, by the real clock.
    pub(super) deaf_until: f64,
}

impl Question {
    pub fn topic(&self) -> Topic {
        self.topic
    }

    /// Whether a press would count now.
    pub fn listens(&self, time: &Time<Real>) -> bool {
        time.elapsed_secs_f64() >= self.deaf_until
    }

    /// Whose cards lie face up at the bottom of the screen.
    pub fn hand_on_show(&self) -> Option<Colour> {
        self.hand_on_show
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
        self.choices.get(self.focus)
    }

    pub fn has_focus(&self, spot: Spot) -> bool {
        self.focused().is_some_and(|choice| choice.spot == spot)
    }

    /// What the pointer is on, whether or not it can be chosen.
    pub fn pointed(&self) -> Option<Spot> {
        self.pointed
    }

    pub(super) fn position(&self, spot: Spot) -> Option<usize> {
        self.choices.iter().position(|choice| choice.spot == spot)
    }

    /// Puts the question anew after `picks`.
    pub(super) fn narrow(&mut self, picks: Vec<Spot>, situation: &Situation) {
        let hand_is_up = matches!(self.topic, Topic::Turn(colour) if self.hand_on_show == Some(colour));
        self.choices = choices(self.topic, &picks, hand_is_up, &situation.sitting);
        self.picks = picks;
        self.focus = self.pointed.filter(|spot| spot.is_on_board()).and_then(|spot| self.position(spot)).unwrap_or(0);
    }
}

/// Puts a new question whenever the situation has changed.
pub(super) fn ask(mut question: ResMut<Question>, situation: Situation, time: Res<Time<Real>>) {
    let (ticket, topic, hand) = (situation.sitting.ticket(), situation.topic(), situation.hand_on_show());
    let is_same = (ticket, topic) == (question.ticket, question.topic);
    if is_same && hand == question.hand_on_show {
        return;
    }
    // A card that was picked during a look stays picked when the hand goes down.
    let keeps_picks = is_same && question.picked_card().is_some();
    let picks = if keeps_picks { question.picks.clone() } else { Vec::new() };
    (question.ticket, question.topic, question.hand_on_show) = (ticket, topic, hand);
    let is_stop = matches!(topic, Topic::Answer(asked) if !asked.buzzed);
    let pause = if is_stop { TOO_SOON_FOR_A_STOP } else { TOO_SOON };
    question.deaf_until = question.deaf_until.max(time.elapsed_secs_f64() + pause);
    question.narrow(picks, &situation);
    // A mouse that was left on the piece it chose is not asking about it.
    question.pointed = question.pointed.filter(|&spot| !spot.is_on_board() || question.offers(spot));
}
