//! Turns what humans point at and press into the same messages that computers send.

mod gamepad;
mod gesture;
mod keyboard;
mod selection;

use bevy::{ecs::system::SystemParam, prelude::*};
pub use gesture::{Feedback, Gesture};
pub use keyboard::{buzzer_for, is_reserved};
pub use ludo_scene::{Button, Spot};
use ludo_scene::{ChoiceSet, Intent, in_hand_order};
use ludo_table::{Claim, Command, Look, Topic};
pub use selection::Selection;

use super::referee::{Chooser, CurrentSeen, Signalled};
use crate::kit::schedule::{FrameSet, Overlay};

/// A press this soon after the last click or action is the second half of a double press.
const DOUBLE_PRESS: f64 = 0.3;

pub fn plugin(app: &mut App) {
    app.add_message::<Gesture>().add_message::<Feedback>().init_resource::<Selection>();
    app.add_plugins((keyboard::plugin, gamepad::plugin));
    app.add_systems(Update, follow_gestures.run_if(resource_exists::<CurrentSeen>).in_set(FrameSet::Choose));
    let ask = selection::ask.run_if(resource_exists_and_changed::<CurrentSeen>);
    app.add_systems(Update, (ask, selection::forget.run_if(resource_removed::<CurrentSeen>)).in_set(FrameSet::Ask));
}

/// All that a gesture reads and changes.
#[derive(SystemParam)]
struct GestureHandler<'w> {
    selection: ResMut<'w, Selection>,
    seen: Res<'w, CurrentSeen>,
    time: Res<'w, Time<Real>>,
    overlay: ResMut<'w, NextState<Overlay>>,
    chooser: Chooser<'w>,
    signals: MessageWriter<'w, Signalled>,
    feedback: MessageWriter<'w, Feedback>,
}

fn follow_gestures(mut gestures: MessageReader<Gesture>, mut handler: GestureHandler) {
    for &gesture in gestures.read() {
        match gesture {
            Gesture::Point(spot) => handler.selection.point_at(spot),
            Gesture::Next => handler.selection.move_focus(true),
            Gesture::Previous => handler.selection.move_focus(false),
            Gesture::Back => handler.back_out(),
            Gesture::Click(spot) => handler.press(spot, true),
            Gesture::Shortcut(spot) => handler.press(spot, false),
            Gesture::Confirm => {
                if let Some(spot) = handler.selection.focused().map(|choice| choice.spot) {
                    handler.press(spot, false);
                }
            }
            Gesture::Digit(digit) => {
                if let Some(spot) = handler.numbered(digit) {
                    handler.press(spot, false);
                }
            }
        }
    }
}

impl GestureHandler<'_> {
    fn back_out(&mut self) {
        let ways_out = [Button::Cancel, Button::Hide, Button::NeverMind].map(Spot::Button);
        match ways_out.into_iter().find_map(|spot| self.selection.position(spot)) {
            Some(index) => self.carry_out(self.selection.choices()[index].intent.clone()),
            None => self.overlay.set(Overlay::Pause),
        }
    }

    /// What a digit stands for: a face of a real die, a card of the hand, or an answer from a hidden one.
    fn numbered(&self, digit: u8) -> Option<Spot> {
        let index = usize::from(digit).checked_sub(1)?;
        match (self.selection.topic(), self.seen.hand_on_show) {
            (Topic::RealDie(_), _) => self.selection.choices().get(index).map(|choice| choice.spot),
            (Topic::Answer(_), None) => Claim::ALL.get(index).map(|&claim| Spot::Button(Button::Say(claim))),
            (_, owner) => {
                let (card, copy) = in_hand_order(self.seen.hands[owner?].known).nth(index)?;
                Some(Spot::Card { card, copy })
            }
        }
    }

    fn press(&mut self, spot: Spot, is_click: bool) {
        let spot = self.selection.meaning(spot);
        if let Some((ticket, &Intent::Act(seat, action))) = self.selection.late_answer(spot, &self.time) {
            // The host turns it away, and says that it came too late.
            self.chooser.send(ticket, seat, action);
            return;
        }
        if !self.selection.listens(&self.time) {
            return;
        }
        let intent = self.selection.press(&self.seen, spot);
        let acts = !matches!(intent, None | Some(Intent::Pick(_)));
        match intent {
            Some(intent) => self.carry_out(intent),
            None => self.refuse(spot),
        }
        if acts || is_click {
            self.selection.deaf_until = self.time.elapsed_secs_f64() + DOUBLE_PRESS;
        }
    }

    /// What is refused counts as pointed at, so that it says why.
    fn refuse(&mut self, spot: Spot) {
        self.selection.pointed = Some(spot);
        if self.selection.topic() != Topic::Nothing {
            self.feedback.write(Feedback::Refused);
        }
    }

    fn carry_out(&mut self, intent: Intent) {
        match intent {
            Intent::Pick(picks) => {
                self.selection.set_choices(ChoiceSet::new(&self.seen, picks));
                self.signals.write_batch(self.command_for_picks().map(Signalled));
                self.feedback.write(Feedback::Picked);
            }
            Intent::Act(seat, action) => self.chooser.send(self.selection.ticket, seat, action),
            Intent::Signal(command) => {
                self.signals.write(Signalled(command));
            }
        }
    }

    /// What the host must be told of the picks as they now are.
    fn command_for_picks(&self) -> Option<Command> {
        match (self.selection.picked_card(), self.seen.look, self.selection.topic()) {
            // A card's target is chosen with the hand hidden.
            (Some(card), Some(Look::Showing(_)), _) => Some(Command::Aim(card)),
            (None, Some(Look::Aiming(..)), _) => Some(Command::Hide),
            (Some(_), _, Topic::LostRoll(seat)) => Some(Command::Wait(self.seen.ticket, seat)),
            _ => None,
        }
    }
}
