//! The keys at the table. A key that is held counts once.

use bevy::{input::keyboard::Key, prelude::*};
use ludo_rules::Colour;
use ludo_scene::{Button, Spot};
use ludo_table::{Command, Topic};

use super::gesture::Gesture;
use crate::{
    kit::{
        keys::{Keystroke, Meaning, Platform},
        schedule::{FrameSet, Overlay},
        settings::{Buzzer, Settings},
    },
    play::referee::{CurrentSeen, Signalled},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (learn_labels, read_keys).in_set(FrameSet::Gather));
}

/// The buzzer that a press of this key would be.
pub fn buzzer_for(press: &Keystroke) -> Buzzer {
    let key = format!("{:?}", press.key_code);
    let label = match &press.logical_key {
        // Away from its usual place this may be the Turkish letter, whose capital is not I.
        Key::Character(text) if text == "i" && press.key_code != KeyCode::KeyI => text.to_string(),
        Key::Character(text) => text.to_uppercase(),
        _ => key.trim_start_matches("Key").to_owned(),
    };
    Buzzer { key, label }
}

/// Whether the table needs this key for something else than a buzzer.
pub fn is_reserved(press: &Keystroke) -> bool {
    let scrolls = matches!(press.logical_key, Key::PageUp | Key::PageDown);
    let is_plain = press.meaning(Platform::THIS) == Meaning::Plain && !press.is_modifier();
    !is_plain || scrolls || is_look(press) || gesture(press).is_some()
}

fn is_look(press: &Keystroke) -> bool {
    matches!(&press.logical_key, Key::Character(text) if text.eq_ignore_ascii_case("h"))
}

fn gesture(press: &Keystroke) -> Option<Gesture> {
    use KeyCode::*;
    const ROW: [KeyCode; 9] = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    const PAD: [KeyCode; 9] = [Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9];
    let shift = press.modifiers.shift_key();
    Some(match press.key_code {
        Space if shift => Gesture::Shortcut(Spot::Button(Button::RollBack)),
        Space | Enter | NumpadEnter => Gesture::Confirm,
        Tab if shift => Gesture::Previous,
        ArrowRight | ArrowDown | Tab => Gesture::Next,
        ArrowLeft | ArrowUp => Gesture::Previous,
        Escape => Gesture::Back,
        key => Gesture::Digit((ROW.into_iter().chain(PAD).position(|digit| digit == key)? % 9 + 1) as u8),
    })
}

/// Systems do not tell what is printed on a key until it is pressed.
fn learn_labels(mut keys: MessageReader<Keystroke>, mut settings: ResMut<Settings>) {
    let is_bare = |key: &&Keystroke| key.is_plain_press() && key.modifiers.is_empty();
    for pressed in
        keys.read().filter(is_bare).filter(|key| matches!(key.logical_key, Key::Character(_))).map(buzzer_for)
    {
        let is_mislabelled = |buzzer: &Buzzer| buzzer.key == pressed.key && buzzer.label != pressed.label;
        if let Some(index) = settings.buzzers.0.iter().position(is_mislabelled) {
            settings.buzzers.0[index] = pressed;
        }
    }
}

fn read_keys(
    mut keys: MessageReader<Keystroke>,
    seen: Option<Res<CurrentSeen>>,
    overlay: Res<State<Overlay>>,
    settings: Res<Settings>,
    mut gestures: MessageWriter<Gesture>,
    mut signals: MessageWriter<Signalled>,
) {
    let Some(seen) = seen else { return keys.clear() };
    // A release counts under a menu too, or a tap would be taken for a hold.
    let is_in_reach = *overlay.get() == Overlay::None;
    for stroke in keys.read().filter(|key| (is_in_reach && key.is_plain_press()) || !key.state.is_pressed()) {
        let key = buzzer_for(stroke).key;
        let owner = Colour::ALL.into_iter().find(|&colour| settings.buzzers[colour].key == key);
        match (stroke.state.is_pressed(), gesture(stroke), owner) {
            (true, Some(gesture), _) => _ = gestures.write(gesture),
            (true, None, Some(seat)) => _ = signals.write(Signalled(Command::Press(seat))),
            (false, None, Some(seat)) => _ = signals.write(Signalled(Command::Release(seat))),
            (true, None, None) if is_look(stroke) => {
                let seat = match seen.question.topic {
                    Topic::Deal(seats) => seats.iter().next(),
                    topic => topic.asked(),
                };
                signals.write(Signalled(Command::Look(seat.unwrap_or(seen.table.turn()))));
            }
            _ => {}
        }
    }
}
