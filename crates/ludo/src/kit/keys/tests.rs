use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
};
use winit::keyboard::ModifiersState as Held;

use super::{
    Keystroke, Meaning,
    Platform::{Linux, Mac, Windows},
    Shortcut,
};

fn press(modifiers: Held, key_code: KeyCode, logical_key: Key) -> Keystroke {
    let text = if let Key::Character(text) = &logical_key { Some(text.clone()) } else { None };
    let state = ButtonState::Pressed;
    let window = Entity::PLACEHOLDER;
    Keystroke { input: KeyboardInput { key_code, logical_key, state, text, repeat: false, window }, modifiers }
}

fn letter(modifiers: Held, key_code: KeyCode, text: &str) -> Keystroke {
    press(modifiers, key_code, Key::Character(text.into()))
}

#[test]
fn each_system_has_its_own_shortcuts_and_not_the_others() {
    let ctrl = Held::CONTROL;
    let cmd = Held::SUPER;
    let cases: [(_, _, &[_]); 12] = [
        (letter(ctrl, KeyCode::KeyZ, "z"), Shortcut::Undo, &[Windows, Linux]),
        (letter(cmd, KeyCode::KeyZ, "z"), Shortcut::Undo, &[Mac]),
        (press(Held::empty(), KeyCode::Backspace, Key::Backspace), Shortcut::Undo, &[Windows, Mac, Linux]),
        (letter(ctrl, KeyCode::KeyQ, "q"), Shortcut::Quit, &[Linux]),
        (letter(cmd, KeyCode::KeyQ, "q"), Shortcut::Quit, &[Mac]),
        (press(Held::ALT, KeyCode::Enter, Key::Enter), Shortcut::FullScreen, &[Windows, Linux]),
        (letter(ctrl | cmd, KeyCode::KeyF, "f"), Shortcut::FullScreen, &[Mac]),
        (letter(ctrl, KeyCode::KeyC, "c"), Shortcut::Copy, &[Windows, Linux]),
        (letter(cmd, KeyCode::KeyV, "v"), Shortcut::Paste, &[Mac]),
        // With Caps Lock, on a German keyboard, and on a Russian one.
        (letter(ctrl, KeyCode::KeyX, "X"), Shortcut::Cut, &[Windows, Linux]),
        (letter(ctrl, KeyCode::KeyY, "z"), Shortcut::Undo, &[Windows, Linux]),
        (letter(ctrl, KeyCode::KeyZ, "я"), Shortcut::Undo, &[Windows, Linux]),
    ];
    for (keystroke, shortcut, platforms) in cases {
        for platform in [Windows, Mac, Linux] {
            let meaning = if platforms.contains(&platform) { Meaning::Shortcut(shortcut) } else { Meaning::Modified };
            assert_eq!(keystroke.meaning(platform), meaning, "{keystroke:?} on {platform:?}");
        }
    }
}

#[test]
fn only_shift_and_what_serves_as_altgr_type() {
    let types_on = |held| [Windows, Mac, Linux].map(|on| letter(held, KeyCode::KeyE, "€").typed(on) == Some("€"));
    assert_eq!(types_on(Held::empty()), [true; 3]);
    assert_eq!(types_on(Held::SHIFT), [true; 3]);
    assert_eq!(types_on(Held::CONTROL | Held::ALT), [true, false, false]);
    assert_eq!(types_on(Held::ALT | Held::SHIFT), [false, true, false]);
    assert_eq!(types_on(Held::CONTROL), [false; 3]);
    assert_eq!(types_on(Held::SUPER), [false; 3]);
}

#[test]
fn ctrl_itself_is_plain_for_those_who_have_stored_it_as_a_buzzer() {
    assert!(press(Held::CONTROL, KeyCode::ControlLeft, Key::Control).is_plain_press());
}
