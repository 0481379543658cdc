//! Keys and gamepads in menus. egui moves the focus; this keeps a press from counting twice.

use bevy::prelude::*;
use bevy_egui::{EguiInput, EguiPreUpdateSet, EguiPrimaryContextPass, egui};

use super::Gui;
use crate::kit::schedule::{Overlay, Paint, Screen};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, pads_as_keys.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
    app.add_systems(EguiPrimaryContextPass, guard.after(Paint::Prepare).before(Paint::Board));
}

/// The last change of screen or menu.
#[derive(Clone, Copy, Default)]
struct PageTurn {
    pass: u64,
    /// When keys begin to count.
    deaf_until: f64,
}

impl Gui<'_> {
    /// Whether the screen or menu has only just come up, so that its first Esc is the one that opened it.
    pub(super) fn is_new_page(&self) -> bool {
        self.page_turn().pass == self.ctx.cumulative_pass_nr()
    }

    /// Whether the screen or menu has been up for so long that a key is meant for it.
    pub(super) fn listens(&self) -> bool {
        self.ctx.input(|input| input.time) >= self.page_turn().deaf_until
    }

    fn page_turn(&self) -> PageTurn {
        self.ctx.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or_default()
    }
}

fn guard(gui: Gui, screen: Res<State<Screen>>, overlay: Res<State<Overlay>>, mut page: Local<(Screen, Overlay)>) {
    let current = (*screen.get(), *overlay.get());
    if std::mem::replace(&mut *page, current) != current {
        // These come unasked, while somebody may still be tapping Space.
        let pause = if matches!(current.1, Overlay::Result | Overlay::Skip) { 1.0 } else { 0.15 };
        let turn =
            PageTurn { pass: gui.ctx.cumulative_pass_nr(), deaf_until: gui.ctx.input(|input| input.time) + pause };
        gui.ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, turn));
        gui.ctx.memory_mut(|memory| memory.stop_text_input());
    }
    let is_deaf = !gui.listens();
    if is_deaf {
        gui.ctx.request_repaint();
    }
    let is_unmeant = |event: &egui::Event| {
        use egui::Key::{Enter, Escape, Space};
        matches!(event, egui::Event::Key { key: Space | Enter | Escape, pressed: true, repeat, .. } if *repeat || is_deaf)
    };
    gui.ctx.input_mut(|input| input.events.retain(|event| !is_unmeant(event)));
    // At the table the keys belong to the question.
    if current == (Screen::Table, Overlay::None) {
        gui.ctx.memory_mut(|memory| {
            memory.stop_text_input();
            memory.move_focus(egui::FocusDirection::None);
        });
    }
}

fn pads_as_keys(pads: Query<&Gamepad>, mut inputs: Query<&mut EguiInput>) {
    use egui::Key;
    let keys = [
        (GamepadButton::South, Key::Enter),
        (GamepadButton::East, Key::Escape),
        (GamepadButton::DPadUp, Key::ArrowUp),
        (GamepadButton::DPadDown, Key::ArrowDown),
        (GamepadButton::DPadLeft, Key::ArrowLeft),
        (GamepadButton::DPadRight, Key::ArrowRight),
    ];
    for (_, key) in keys.into_iter().filter(|&(button, _)| pads.iter().any(|pad| pad.just_pressed(button))) {
        let event =
            |pressed| egui::Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: default() };
        inputs.iter_mut().for_each(|mut input| input.events.extend([event(true), event(false)]));
    }
}
