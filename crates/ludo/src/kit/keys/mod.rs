//! The one place that reads the keyboard. Everything else, egui too, gets [`Keystroke`]s and [`Shortcut`]s from here.

mod meaning;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use bevy::{
    input::{InputSystems, keyboard::KeyboardInput},
    prelude::*,
    winit::RawWinitWindowEvent,
};
pub use meaning::{Meaning, Platform, Shortcut};
use winit::{event::WindowEvent, keyboard::ModifiersState};

pub fn plugin(app: &mut App) {
    app.add_message::<RawWinitWindowEvent>().add_message::<Keystroke>().add_message::<Shortcut>();
    app.add_systems(PreUpdate, read.in_set(InputSystems));
}

/// A key goes down, repeats or comes up. Every key that went down comes up, also when the window loses the focus.
#[derive(Message, Clone, Debug, Deref)]
pub struct Keystroke {
    #[deref]
    pub input: KeyboardInput,
    /// Those that were held at that moment.
    pub modifiers: ModifiersState,
}

impl Keystroke {
    /// Whether the key has just gone down, and stands for itself. A key that is held counts once.
    pub fn is_plain_press(&self) -> bool {
        self.is_first_press() && self.meaning(Platform::THIS) == Meaning::Plain
    }

    fn is_first_press(&self) -> bool {
        self.state.is_pressed() && !self.repeat
    }
}

fn read(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut inputs: MessageReader<KeyboardInput>,
    mut keystrokes: MessageWriter<Keystroke>,
    mut shortcuts: MessageWriter<Shortcut>,
    mut held: Local<ModifiersState>,
) {
    // Ctrl can come and go within a frame, or go while another window has the keys. Only the system knows what was
    // held at each press, and Bevy's messages leave that out.
    let mut held_at_presses = VecDeque::new();
    for raw in events.read() {
        match &raw.event {
            WindowEvent::ModifiersChanged(modifiers) => *held = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => {
                held_at_presses.push_back(*held);
            }
            _ => {}
        }
    }
    for input in inputs.read() {
        let modifiers = if input.state.is_pressed() { held_at_presses.pop_front().unwrap_or(*held) } else { *held };
        let keystroke = Keystroke { input: input.clone(), modifiers };
        if let Meaning::Shortcut(shortcut) = keystroke.meaning(Platform::THIS)
            && keystroke.is_first_press()
        {
            shortcuts.write(shortcut);
        }
        keystrokes.write(keystroke);
    }
}
