//! How far the humans have come with the question on the table: their picks, the focus and the pointer.

use bevy::prelude::*;
use ludo_rules::{Colour, Event};
use ludo_scene::{Choice, ChoiceSet, Intent, Spot};
use ludo_table::{Look, Seen, Ticket, Topic};

use crate::play::referee::CurrentSeen;

/// A press this soon after a question was put was meant for something else.
const TOO_SOON: f64 = 0.12;
/// The same when play stops for an answer, which nobody sees coming.
const TOO_SOON_FOR_A_STOP: f64 = 0.5;
/// For so long after the time for answers has ended, a press on an answer was meant for that time.
const TOO_LATE: f64 = 0.5;

/// What the humans can choose, and what they point at.
#[derive(Resource, Default, Deref)]
pub struct Selection {
    #[deref]
    choices: ChoiceSet,
    pub(super) ticket: Ticket,
    topic: Topic,
    hand_on_show: Option<Colour>,
    focus: Option<usize>,
    pub(super) pointed: Option<Spot>,
    /// When presses begin to count, by the real clock.
    pub(super) deaf_until: f64,
    late_answers: LateAnswers,
}

/// The answers that could be given until a moment ago.
#[derive(Default)]
struct LateAnswers {
    ticket: Ticket,
    answers: Vec<Choice>,
    until: f64,
}

impl Selection {
    pub fn topic(&self) -> Topic {
        self.topic
    }

    /// Whether a press would count now.
    pub fn listens(&self, time: &Time<Real>) -> bool {
        time.elapsed_secs_f64() >= self.deaf_until
    }

    /// The choice that Space takes.
    pub fn focused(&self) -> Option<&Choice> {
        self.choices().get(self.focus?)
    }

    pub fn has_focus(&self, spot: Spot) -> bool {
        self.focused().is_some_and(|choice| choice.spot == spot)
    }

    /// What the pointer is on, whether or not it can be chosen.
    pub fn pointed(&self) -> Option<Spot> {
        self.pointed
    }

    /// The focus follows the pointer, and goes back to where it began when the pointer leaves a card or a button.
    pub(super) fn point_at(&mut self, spot: Option<Spot>) {
        let has_left_focus = self.pointed.is_some_and(|old| !old.is_on_board() && self.has_focus(old));
        self.pointed = spot.map(|spot| self.meaning(spot));
        if let Some(index) = self.pointed.and_then(|spot| self.position(spot)) {
            self.focus = Some(index);
        } else if has_left_focus {
            self.focus = self.first_focus();
        }
    }

    pub(super) fn move_focus(&mut self, is_forward: bool) {
        let count = self.choices().len().max(1);
        let stride = if is_forward { 1 } else { count - 1 };
        self.focus = Some(self.focus.map_or(0, |focus| (focus + stride) % count));
        self.pointed = None;
    }

    /// The answer on `spot` and its ticket, if the time for it has only just ended.
    pub(super) fn late_answer(&self, spot: Spot, time: &Time<Real>) -> Option<(Ticket, &Intent)> {
        let LateAnswers { ticket, answers, until } = &self.late_answers;
        let answer = answers.iter().find(|answer| answer.spot == spot)?;
        (time.elapsed_secs_f64() < *until).then_some((*ticket, &answer.intent))
    }

    pub(super) fn set_choices(&mut self, choices: ChoiceSet) {
        self.choices = choices;
        let under_pointer = match self.pointed {
            Some(spot) if spot.is_on_board() => self.position(spot),
            _ => None,
        };
        self.focus = under_pointer.or(self.first_focus());
    }

    fn is_about(&self, seen: &Seen) -> bool {
        self.ticket == seen.ticket && self.topic == seen.question.topic && self.hand_on_show == seen.hand_on_show
    }

    fn keeps_picks(&self, seen: &Seen) -> bool {
        if self.picked_card().is_none() {
            return self.is_about(seen);
        }
        // A card that was picked during a look stays picked when the hand goes down.
        let is_aiming = matches!(seen.look, Some(Look::Aiming(..)));
        let is_still_on_show =
            seen.hand_on_show.is_some() && seen.hand_on_show == self.hand_on_show && seen.ticket == self.ticket;
        (is_aiming || is_still_on_show) && seen.question.topic.asked().is_some()
    }

    /// Remembers the answers on offer, if their time ends with `seen` and none of them was given.
    fn note_late_answers(&mut self, seen: &Seen, now: f64) {
        let has_answered =
            matches!(seen.latest(Some), Some(Event::Answered { colour, .. }) if seen.hand_on_show == Some(colour));
        if seen.ticket != self.ticket && matches!(self.topic, Topic::Answers(_)) && !has_answered {
            let answers = self.choices().iter().filter(|choice| choice.spot.card().is_some()).cloned().collect();
            self.late_answers = LateAnswers { ticket: self.ticket, answers, until: now + TOO_LATE };
        }
    }
}

/// Puts a new question whenever the table has changed.
pub(super) fn ask(mut selection: ResMut<Selection>, seen: Res<CurrentSeen>, time: Res<Time<Real>>) {
    let picks = if selection.keeps_picks(&seen) { selection.picks().to_vec() } else { Vec::new() };
    let choices = ChoiceSet::new(&seen, picks);
    if selection.is_about(&seen) && choices == selection.choices {
        return;
    }
    let now = time.elapsed_secs_f64();
    selection.note_late_answers(&seen, now);
    selection.ticket = seen.ticket;
    selection.topic = seen.question.topic;
    selection.hand_on_show = seen.hand_on_show;
    let is_stop = matches!(seen.question.topic, Topic::Answer(asked) if !asked.buzzed);
    let pause = if is_stop { TOO_SOON_FOR_A_STOP } else { TOO_SOON };
    selection.deaf_until = selection.deaf_until.max(now + pause);
    selection.set_choices(choices);
    // A mouse that was left on the piece that it chose is not asking about it.
    if selection.pointed.is_some_and(|spot| spot.is_on_board() && !selection.offers(spot)) {
        selection.pointed = None;
    }
}

pub(super) fn forget(mut selection: ResMut<Selection>) {
    *selection = Selection::default();
}
