//! Keys and gamepads in menus. egui moves the focus; this keeps a press from counting twice.

use bevy::prelude::*;
use bevy_egui::{EguiInput, EguiPreUpdateSet, EguiPrimaryContextPass, egui};

use super::Canvas;
use crate::kit::schedule::{AppState, Overlay, Paint};

pub fn plugin(app: &mut App) {
    app.init_resource::<PageChange>();
    app.add_systems(PreUpdate, pads_as_keys.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
    app.add_systems(EguiPrimaryContextPass, drop_stray_keys.after(Paint::Prepare).before(Paint::Board));
}

/// The last change of screen or menu.
#[derive(Resource, Default)]
pub struct PageChange {
    page: (AppState, Overlay),
    pass: u64,
    /// Until this time Space, Enter and Esc are ignored, since they were meant for the page before.
    ignores_keys_until: f64,
}

impl PageChange {
    /// Whether the screen or menu has only just come up, so that its first Esc is the one that opened it.
    pub fn is_now(&self, ctx: &egui::Context) -> bool {
        self.pass == ctx.cumulative_pass_nr()
    }

    /// Whether keys count on this page yet. Besides the time, a dialog needs two passes to be measured and to come out
    /// on top.
    pub fn listens(&self, ctx: &egui::Context) -> bool {
        ctx.input(|input| input.time) >= self.ignores_keys_until && ctx.cumulative_pass_nr() >= self.pass + 3
    }
}

fn drop_stray_keys(
    ctx: Res<Canvas>,
    screen: Res<State<AppState>>,
    overlay: Res<State<Overlay>>,
    mut change: ResMut<PageChange>,
) {
    let current = (*screen.get(), *overlay.get());
    if change.page != current {
        // The result opens by itself, while somebody may still be tapping Space to roll.
        let pause = if current.1 == Overlay::Result { 1.0 } else { 0.15 };
        *change = PageChange {
            page: current,
            pass: ctx.cumulative_pass_nr(),
            ignores_keys_until: ctx.input(|input| input.time) + pause,
        };
        ctx.memory_mut(|memory| memory.stop_text_input());
    }
    let ignores_keys = !change.listens(&ctx);
    if ignores_keys {
        ctx.request_repaint();
    }
    let is_unmeant = |event: &egui::Event| {
        use egui::Key::{Enter, Escape, Space};
        matches!(event, egui::Event::Key { key: Space | Enter | Escape, pressed: true, repeat, .. } if *repeat || ignores_keys)
    };
    ctx.input_mut(|input| input.events.retain(|event| !is_unmeant(event)));
    // At the table `play::input` handles the keys, so egui must not move its own focus.
    if current == (AppState::Table, Overlay::None) {
        ctx.memory_mut(|memory| {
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
