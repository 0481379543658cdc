//! Gamepads at the table. They go to the humans in colour order, and each is its seat's pointer and buzzer.

use bevy::prelude::*;
use ludo_rules::Colour;

use super::{Button, Gesture, Question, Spot};
use crate::{
    kit::schedule::{Frame, Overlay},
    play::{answers::Buzzed, referee::Sitting},
};

pub fn plugin(app: &mut App) {
    let at_table = resource_exists::<Sitting>.and_then(in_state(Overlay::None));
    app.add_systems(Update, read_pads.run_if(at_table).in_set(Frame::Gather));
}

const GESTURES: [(GamepadButton, Gesture); 7] = [
    (GamepadButton::South, Gesture::Confirm),
    (GamepadButton::East, Gesture::Back),
    (GamepadButton::West, Gesture::Shortcut(Spot::Button(Button::RollBack))),
    (GamepadButton::DPadRight, Gesture::Next),
    (GamepadButton::DPadDown, Gesture::Next),
    (GamepadButton::DPadLeft, Gesture::Previous),
    (GamepadButton::DPadUp, Gesture::Previous),
];
const BUZZERS: [GamepadButton; 3] = [GamepadButton::North, GamepadButton::LeftTrigger, GamepadButton::RightTrigger];

fn read_pads(
    pads: Query<(Entity, &Gamepad)>,
    sitting: Res<Sitting>,
    question: Res<Question>,
    mut gestures: MessageWriter<Gesture>,
    mut buzzes: MessageWriter<Buzzed>,
    mut overlay: ResMut<NextState<Overlay>>,
    mut tilted: Local<Vec<Entity>>,
) {
    let mut pads: Vec<_> = pads.iter().collect();
    pads.sort_by_key(|(entity, _)| entity.index());
    let owners: Vec<Colour> = sitting.seats().humans().iter().take(pads.len()).collect();
    let asked = question.topic().asked();
    for (index, (entity, pad)) in pads.into_iter().enumerate() {
        let owner = owners.get(index).copied();
        buzzes.write_batch(owner.filter(|_| pad.any_just_pressed(BUZZERS)).map(Buzzed));
        if pad.just_pressed(GamepadButton::Start) {
            overlay.set(Overlay::Pause);
        }
        let tilt = pad.left_stick().x - pad.left_stick().y;
        let was_tilted = tilted.contains(&entity);
        tilted.retain(|&other| other != entity);
        tilted.extend((tilt.abs() > if was_tilted { 0.3 } else { 0.6 }).then_some(entity));
        // A seat without a pad of its own may borrow any.
        if asked.is_none_or(|asked| owner == Some(asked) || !owners.contains(&asked)) {
            gestures
                .write_batch(GESTURES.into_iter().filter(|(button, _)| pad.just_pressed(*button)).map(|pair| pair.1));
            if !was_tilted && tilted.contains(&entity) {
                gestures.write(if tilt > 0.0 { Gesture::Next } else { Gesture::Previous });
            }
        }
    }
}
