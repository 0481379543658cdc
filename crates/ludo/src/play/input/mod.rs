//! Turns what humans point at and press into the same messages that computers send.

mod choices;
mod gamepad;
mod keyboard;
mod path;
mod question;
mod spot;
mod topic;

use bevy::{ecs::system::SystemParam, prelude::*};
pub use choices::Choice;
pub use keyboard::{buzzer_for, is_reserved};
pub use path::path;
pub use question::Question;
pub use spot::{Button, Gesture, Spot, in_hand_order};
pub use topic::Topic;

use self::{choices::Intent, topic::Situation};
use crate::{
    kit::schedule::{Frame, Overlay, Play, Step},
    play::{
        answers::{PeekRequest, Reply},
        dice::FaceEntered,
        referee::{Chooser, Sitting},
    },
};

pub fn plugin(app: &mut App) {
    app.add_message::<Gesture>().add_message::<Feedback>().init_resource::<Question>();
    app.add_plugins((keyboard::plugin, gamepad::plugin));
    let in_game = resource_exists::<Sitting>;
    app.add_systems(Update, follow_gestures.run_if(in_game).in_set(Frame::Choose));
    app.add_systems(Play, choose_automatically.run_if(in_game).in_set(Step::Decide));
    app.add_systems(
        Update,
        (question::ask.run_if(in_game), forget.run_if(resource_removed::<Sitting>)).in_set(Frame::Ask),
    );
}

/// How a press was taken.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    Picked,
    Refused,
}

/// A press this soon after the last click or action is the second half of a double press.
const DOUBLE_PRESS: f64 = 0.3;

/// Where a taken choice goes.
#[derive(SystemParam)]
struct Outlets<'w> {
    chooser: Chooser<'w>,
    replies: MessageWriter<'w, Reply>,
    peeks: MessageWriter<'w, PeekRequest>,
    faces: MessageWriter<'w, FaceEntered>,
    feedback: MessageWriter<'w, Feedback>,
}

fn follow_gestures(
    mut gestures: MessageReader<Gesture>,
    mut question: ResMut<Question>,
    situation: Situation,
    mut outlets: Outlets,
    mut overlay: ResMut<NextState<Overlay>>,
    time: Res<Time<Real>>,
) {
    for &gesture in gestures.read() {
        let count = question.choices.len().max(1);
        let spot = match gesture {
            Gesture::Point(spot) => {
                point(&mut question, spot);
                continue;
            }
            Gesture::Next | Gesture::Previous => {
                question.focus = (question.focus + if gesture == Gesture::Next { 1 } else { count - 1 }) % count;
                question.pointed = None;
                continue;
            }
            Gesture::Back => {
                let ways_out = [Button::Cancel, Button::Hide, Button::NeverMind].map(Spot::Button);
                match ways_out.into_iter().find_map(|spot| question.position(spot)) {
                    Some(index) => take(index, &mut question, &situation, &mut outlets),
                    None => overlay.set(Overlay::Pause),
                }
                continue;
            }
            Gesture::Click(spot) | Gesture::Shortcut(spot) => Some(spot),
            Gesture::Confirm => question.focused().map(|choice| choice.spot),
            Gesture::Digit(digit) => numbered(digit, &question, &situation.sitting),
        };
        if let Some(spot) = spot.filter(|_| question.listens(&time)) {
            let has_acted = press(spot, &mut question, &situation, &mut outlets);
            if has_acted || matches!(gesture, Gesture::Click(_)) {
                question.deaf_until = time.elapsed_secs_f64() + DOUBLE_PRESS;
            }
        }
    }
}

/// The focus follows the pointer, and goes back to the plain choice when it leaves a card or a button.
fn point(question: &mut Question, spot: Option<Spot>) {
    let has_left = question.pointed.is_some_and(|old| !old.is_on_board() && question.has_focus(old));
    question.pointed = spot;
    if let Some(index) = spot.and_then(|spot| question.position(spot)).or(has_left.then_some(0)) {
        question.focus = index;
    }
}

/// What a digit stands for: a face of a real die, a card of the hand, or an answer from a hidden one.
fn numbered(digit: u8, question: &Question, sitting: &Sitting) -> Option<Spot> {
    let index = usize::from(digit).checked_sub(1)?;
    match (question.topic, question.hand_on_show) {
        (Topic::RealDie(_), _) => question.choices.get(index).map(|choice| choice.spot),
        (Topic::Answer(_), None) => [Button::Nope, Button::ExtremeNope].get(index).copied().map(Spot::Button),
        (_, colour) => {
            in_hand_order(sitting.view(colour?).hand()).nth(index).map(|(card, copy)| Spot::Card { card, copy })
        }
    }
}

/// Presses `spot`, and tells whether that has done more than narrow the question.
fn press(spot: Spot, question: &mut Question, situation: &Situation, outlets: &mut Outlets) -> bool {
    if let Some(depth) = question.picks.iter().position(|&pick| pick == spot).filter(|_| !question.offers(spot)) {
        // What is picked is put back by pressing it again.
        let mut picks = question.picks.clone();
        if question.is_trading() {
            picks.retain(|&pick| pick != spot)
        } else {
            picks.truncate(depth)
        }
        question.narrow(picks, situation);
        return false;
    }
    if !question.offers(spot) && question.picked_card().is_some() && matches!(spot, Spot::Card { .. }) {
        question.narrow(Vec::new(), situation);
    }
    let Some(index) = question.position(spot) else {
        question.pointed = Some(spot);
        outlets.feedback.write_batch((question.topic != Topic::Nothing).then_some(Feedback::Refused));
        return false;
    };
    let has_acted = !matches!(question.choices[index].intent, Intent::Pick(_));
    take(index, question, situation, outlets);
    has_acted
}

fn take(index: usize, question: &mut Question, situation: &Situation, outlets: &mut Outlets) {
    let ticket = question.ticket;
    match question.choices[index].intent.clone() {
        Intent::Pick(picks) => {
            question.narrow(picks, situation);
            outlets.feedback.write(Feedback::Picked);
            // A card's target is chosen with the hand hidden.
            outlets.peeks.write_batch(question.picked_card().map(|_| PeekRequest::Close));
        }
        Intent::Act(seat, action) => {
            outlets.chooser.send(ticket, seat, action);
            outlets.peeks.write(PeekRequest::Close);
        }
        Intent::Reply(reply) => _ = outlets.replies.write(reply),
        Intent::Peek(request) => _ = outlets.peeks.write(request),
        Intent::Enter(face) => _ = outlets.faces.write(FaceEntered { ticket, face }),
    }
}

fn choose_automatically(situation: Situation, mut chooser: Chooser) {
    if let Some((seat, action)) = situation.automatic() {
        chooser.send(situation.sitting.ticket(), seat, action);
    }
}

fn forget(mut question: ResMut<Question>) {
    *question = Question::default();
}
