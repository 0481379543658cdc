//! The controls of a replay: a timeline, steps both ways, and playing on from here.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, Sense, vec2};
use ludo_table::{Activity, Order};

use crate::{
    kit::{
        gui::{Gui, Tone, Widgets},
        layout::Column,
        schedule::Overlay,
        theme::{BUTTON_RADIUS, GAP},
    },
    play::{
        launch::Launch,
        referee::{Request, Seen},
        stage::Jumped,
    },
    say,
};

/// Whether the replay runs by itself.
#[derive(Resource, Default)]
pub struct Playback(bool);

pub fn play_on(
    mut jumped: MessageReader<Jumped>,
    mut playback: ResMut<Playback>,
    seen: Res<Seen>,
    mut requests: MessageWriter<Request>,
) {
    let next = match seen.activity {
        Activity::Replay { at, last, .. } if at < last => Some(at + 1),
        _ => None,
    };
    playback.0 &= jumped.read().count() == 0 && next.is_some();
    if let Some(step) = next.filter(|_| playback.0 && seen.showing.is_idle && !seen.is_paused) {
        requests.write(Request::Order(Order::Seek(step)));
    }
}

pub fn show(
    gui: Gui,
    (seen, overlay): (Res<Seen>, Res<State<Overlay>>),
    (mut column, mut playback): (ResMut<Column>, ResMut<Playback>),
    (mut requests, mut launches): (MessageWriter<Request>, MessageWriter<Launch>),
) {
    let Activity::Replay { at, last, .. } = seen.activity else { return };
    let words = &gui.words;
    let pressed = |key| *overlay.get() == Overlay::None && gui.ctx.input(|input| input.key_pressed(key));
    let leap = (last / 20).max(1);
    let keys = [(Key::Home, 0), (Key::End, last), (Key::ArrowUp, at.saturating_sub(leap)), (Key::ArrowDown, at + leap)];
    let mut wanted = keys.into_iter().find(|&(key, _)| pressed(key)).map(|(_, step)| step);
    let panel = gui.region("replay", **column).panel(gui.palette.panel, |ui| {
        ui.note(say!(words, "replay-step", step = at, last = last));
        let (bar, response) = ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::CLICK | Sense::DRAG);
        let track = bar.shrink2(vec2(9.0, 6.0));
        let knob = egui::lerp(track.x_range(), at as f32 / last.max(1) as f32);
        ui.painter().rect_filled(track, 4, gui.palette.sunken);
        ui.painter().rect_filled(track.with_max_x(knob), 4, gui.palette.accent);
        ui.painter().circle_filled(egui::pos2(knob, track.center().y), 9.0, gui.palette.text);
        if let Some(pointer) = ui.control(bar, response, "timeline", BUTTON_RADIUS).interact_pointer_pos() {
            wanted = Some(egui::remap_clamp(pointer.x, track.x_range(), 0.0..=last as f32).round() as usize);
        }
        ui.horizontal(|ui| {
            let size = vec2(ui.row_height() * 1.2, ui.row_height());
            let wide = vec2(ui.available_width() - 2.0 * (size.x + 8.0), size.y);
            if ui.button_sized("‹", Tone::Plain, size).clicked() || pressed(Key::ArrowLeft) {
                wanted = at.checked_sub(1);
            }
            let label = if playback.0 { say!(words, "replay-pause") } else { say!(words, "replay-play") };
            playback.0 ^= ui.button_sized(&label, Tone::Main, wide).clicked() || pressed(Key::Space);
            if ui.button_sized("›", Tone::Plain, size).clicked() || pressed(Key::ArrowRight) {
                wanted = Some(at + 1);
            }
        });
        let play_on =
            ui.add_enabled_ui(seen.result.is_none(), |ui| ui.wide_action(&say!(words, "replay-play-on"), Tone::Plain));
        if play_on.inner.clicked() {
            launches.write(Launch::PlayOn);
        }
    });
    if let Some(step) = wanted.map(|step| step.min(last)).filter(|&step| step != at) {
        requests.write(Request::Order(Order::Seek(step)));
    }
    if playback.0 {
        gui.ctx.request_repaint();
    }
    column.min.y = panel.response.rect.bottom() + GAP - 4.0;
}
