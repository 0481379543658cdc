//! Turns what humans point at and press into the same messages that computers send.

mod choices;
mod gamepad;
mod keyboard;
mod path;
mod question;
mod spot;

use bevy::{ecs::system::SystemParam, prelude::*};
pub use choices::Choice;
pub use keyboard::{buzzer_for, is_reserved};
use ludo_table::{Claim, Command, Look, Seen, Topic};
pub use path::path;
pub use question::Question;
pub use spot::{Button, Gesture, Spot, in_hand_order};

use self::choices::Intent;
use super::referee::{Chooser, CurrentSeen, Signalled};
use crate::kit::schedule::{FrameSet, Overlay};

pub fn plugin(app: &mut App) {
    app.add_message::<Gesture>().add_message::<Feedback>().init_resource::<Question>();
    app.add_plugins((keyboard::plugin, gamepad::plugin));
    app.add_systems(Update, follow_gestures.run_if(resource_exists::<CurrentSeen>).in_set(FrameSet::Choose));
    let ask = question::ask.run_if(resource_exists_and_changed::<CurrentSeen>);
    app.add_systems(Update, (ask, forget.run_if(resource_removed::<CurrentSeen>)).in_set(FrameSet::Ask));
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
    signals: MessageWriter<'w, Signalled>,
    feedback: MessageWriter<'w, Feedback>,
}

fn follow_gestures(
    mut gestures: MessageReader<Gesture>,
    mut question: ResMut<Question>,
    seen: Res<CurrentSeen>,
    mut outlets: Outlets,
    mut overlay: ResMut<NextState<Overlay>>,
    time: Res<Time<Real>>,
) {
    for &gesture in gestures.read() {
        let spot = match gesture {
            Gesture::Point(spot) => {
                let spot = spot.map(|spot| question.meaning(spot));
                point(&mut question, spot);
                continue;
            }
            Gesture::Next | Gesture::Previous => {
                let count = question.choices.len().max(1);
                let stride = if gesture == Gesture::Next { 1 } else { count - 1 };
                question.focus = Some(question.focus.map_or(0, |focus| (focus + stride) % count));
                question.pointed = None;
                continue;
            }
            Gesture::Back => {
                let ways_out = [Button::Cancel, Button::Hide, Button::NeverMind].map(Spot::Button);
                match ways_out.into_iter().find_map(|spot| question.position(spot)) {
                    Some(index) => take(index, &mut question, &seen, &mut outlets),
                    None => overlay.set(Overlay::Pause),
                }
                continue;
            }
            Gesture::Click(spot) | Gesture::Shortcut(spot) => Some(question.meaning(spot)),
            Gesture::Confirm => question.focused().map(|choice| choice.spot),
            Gesture::Digit(digit) => numbered(digit, &question, &seen),
        };
        if let Some((ticket, &Choice { intent: Intent::Act(seat, action), .. })) =
            spot.and_then(|spot| question.missed(spot, &time))
        {
            // The host turns it away, and says that it came too late.
            outlets.chooser.send(ticket, seat, action);
        } else if let Some(spot) = spot.filter(|_| question.listens(&time)) {
            let has_acted = press(spot, &mut question, &seen, &mut outlets);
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
    if let Some(index) = spot.and_then(|spot| question.position(spot)) {
        question.focus = Some(index);
    } else if has_left {
        question.focus = question.plain_choice();
    }
}

/// What a digit stands for: a face of a real die, a card of the hand, or an answer from a hidden one.
fn numbered(digit: u8, question: &Question, seen: &Seen) -> Option<Spot> {
    let index = usize::from(digit).checked_sub(1)?;
    match (question.topic, question.hand_on_show) {
        (Topic::RealDie(_), _) => question.choices.get(index).map(|choice| choice.spot),
        (Topic::Answer(_), None) => Claim::ALL.get(index).map(|&claim| Spot::Button(Button::Say(claim))),
        (_, colour) => {
            in_hand_order(seen.hands[colour?].known).nth(index).map(|(card, copy)| Spot::Card { card, copy })
        }
    }
}

/// Presses `spot`, and tells whether that has done more than narrow the question.
fn press(spot: Spot, question: &mut Question, seen: &Seen, outlets: &mut Outlets) -> bool {
    if let Some(depth) = question.picks.iter().position(|&pick| pick == spot).filter(|_| !question.offers(spot)) {
        // What is picked is put back by pressing it again.
        let mut picks = question.picks.clone();
        if question.is_trading() {
            picks.retain(|&pick| pick != spot)
        } else {
            picks.truncate(depth)
        }
        narrow(picks, question, seen, outlets);
        return false;
    }
    let is_change_of_mind = match (question.picks.first(), spot) {
        (Some(Spot::Card { .. }), Spot::Card { .. }) => seen.hand_on_show.is_some(),
        (Some(&Spot::Piece(picked, _)), Spot::Piece(colour, _)) => colour == picked,
        _ => false,
    };
    if is_change_of_mind && !question.offers(spot) {
        question.narrow(Vec::new(), seen);
    }
    let Some(index) = question.position(spot) else {
        question.pointed = Some(spot);
        if question.topic != Topic::Nothing {
            outlets.feedback.write(Feedback::Refused);
        }
        return false;
    };
    let has_acted = !matches!(question.choices[index].intent, Intent::Pick(_));
    take(index, question, seen, outlets);
    has_acted
}

fn take(index: usize, question: &mut Question, seen: &Seen, outlets: &mut Outlets) {
    match question.choices[index].intent.clone() {
        Intent::Pick(picks) => {
            narrow(picks, question, seen, outlets);
            outlets.feedback.write(Feedback::Picked);
        }
        Intent::Act(seat, action) => outlets.chooser.send(question.ticket, seat, action),
        Intent::Signal(command) => _ = outlets.signals.write(Signalled(command)),
        Intent::Tap(seat) => {
            _ = outlets.signals.write_batch([Command::Press(seat), Command::Release(seat)].map(Signalled))
        }
    }
}

/// Makes `picks` the picks, and tells the table what it must know of that.
fn narrow(picks: Vec<Spot>, question: &mut Question, seen: &Seen, outlets: &mut Outlets) {
    question.narrow(picks, seen);
    let command = match (question.picked_card(), seen.look, question.topic) {
        // A card's target is chosen with the hand hidden.
        (Some(card), Some(Look::Showing(_)), _) => Command::Aim(card),
        (None, Some(Look::Aiming(..)), _) => Command::Hide,
        (Some(_), _, Topic::LostRoll(seat)) => Command::Wait(seen.ticket, seat),
        _ => return,
    };
    outlets.signals.write(Signalled(command));
}

fn forget(mut question: ResMut<Question>) {
    *question = Question::default();
}
