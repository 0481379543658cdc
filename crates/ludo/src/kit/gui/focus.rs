//! Keys and gamepads in menus. egui moves the focus; this keeps a press from counting twice.

use bevy::prelude::*;
use bevy_egui::{EguiInput, EguiPreUpdateSet, EguiPrimaryContextPass, egui};

use super::Canvas;
use crate::kit::schedule::{AppState, Overlay, Paint};

pub fn plugin(app: &mut App) {
    app.init_resource::<PageTurn>();
    app.add_systems(PreUpdate, pads_as_keys.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
    app.add_systems(EguiPrimaryContextPass, guard.after(Paint::Prepare).before(Paint::Board));
}

/// The last change of screen or menu.
#[derive(Resource, Default)]
pub struct PageTurn {
    page: (AppState, Overlay),
    pass: u64,
    /// When keys begin to count.
    deaf_until: f64,
}

impl PageTurn {
    /// Whether the screen or menu has only just come up, so that its first Esc is the one that opened it.
    pub fn is_now(&self, ctx: &egui::Context) -> bool {
        self.pass == ctx.cumulative_pass_nr()
    }

    /// However slow the frames are, a dialog needs two passes to be measured and to come out on top.
    pub fn listens(&self, ctx: &egui::Context) -> bool {
        ctx.input(|input| input.time) >= self.deaf_until && ctx.cumulative_pass_nr() >= self.pass + 3
    }
}

fn guard(ctx: Res<Canvas>, screen: Res<State<AppState>>, overlay: Res<State<Overlay>>, mut turn: ResMut<PageTurn>) {
    let current = (*screen.get(), *overlay.get());
    if turn.page != current {
        // It comes unasked, while somebody may still be tapping Space.
        let pause = if current.1 == Overlay::Result { 1.0 } else { 0.15 };
        *turn = PageTurn {
            page: current,
            pass: ctx.cumulative_pass_nr(),
            deaf_until: ctx.input(|input| input.time) + pause,
        };
        ctx.memory_mut(|memory| memory.stop_text_input());
    }
    let is_deaf = !turn.listens(&ctx);
    if is_deaf {
        ctx.request_repaint();
    }
    let is_unmeant = |event: &egui::Event| {
        use egui::Key::{Enter, Escape, Space};
        matches!(event, egui::Event::Key { key: Space | Enter | Escape, pressed: true, repeat, .. } if *repeat || is_deaf)
    };
    ctx.input_mut(|input| input.events.retain(|event| !is_unmeant(event)));
    // At the table the keys belong to the question.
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
