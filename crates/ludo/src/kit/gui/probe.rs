//! With `RUST_LOG=ludo=debug`, the widgets note their names and places, for a script that drives the real window.

use bevy::log::tracing;
use bevy_egui::egui;

/// What this pass has painted. A widget has only its `Ui`, so egui holds this for it.
#[derive(Default)]
pub struct Noted {
    pub things: Vec<String>,
    pub focus: Option<String>,
}

impl egui::Plugin for Noted {
    fn debug_name(&self) -> &'static str {
        "probe"
    }
}

pub fn is_wanted() -> bool {
    tracing::enabled!(tracing::Level::DEBUG)
}

/// Notes something that can be clicked.
pub fn note(ctx: &egui::Context, rect: egui::Rect, name: impl FnOnce() -> String) {
    if is_wanted() && rect.is_positive() {
        let pixel = rect.center() * ctx.pixels_per_point();
        let line = format!("{}@{:.0},{:.0}", name().replace(['|', '\n'], " "), pixel.x, pixel.y);
        ctx.plugin_or_default::<Noted>().lock().things.push(line);
    }
}

/// Notes a widget if a click would reach it. A new dialog is first measured unseen, and then covers all under it.
pub fn note_control(ui: &egui::Ui, rect: egui::Rect, name: impl FnOnce() -> String) {
    if ui.is_visible() && ui.memory(|memory| memory.allows_interaction(ui.layer_id())) {
        note(ui.ctx(), rect.intersect(ui.clip_rect()), name);
    }
}

/// Notes which control of a menu has the focus.
pub fn note_focus(ctx: &egui::Context, name: &str) {
    if is_wanted() {
        ctx.plugin_or_default::<Noted>().lock().focus = Some(name.into());
    }
}

/// All that has been noted since the last call.
pub fn take(ctx: &egui::Context) -> Noted {
    std::mem::take(&mut ctx.plugin_or_default::<Noted>().lock())
}
