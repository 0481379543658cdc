//! The controls of a replay: a timeline, steps both ways, and playing on from here.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, Sense, vec2};

use crate::{
    kit::{
        gui::{Gui, Tone, Widgets},
        layout::Column,
        schedule::Overlay,
        theme::{BUTTON_RADIUS, GAP},
    },
    play::{
        launch::Launch,
        referee::{Jumped, Request, Sitting},
        stage::Stage,
    },
    say,
};

/// Whether the replay runs by itself.
#[derive(Resource, Default)]
pub struct Playback(bool);

pub fn play_on(
    mut jumped: MessageReader<Jumped>,
    mut playback: ResMut<Playback>,
    (sitting, stage, time): (Res<Sitting>, Res<Stage>, Res<Time<Virtual>>),
    mut requests: MessageWriter<Request>,
) {
    let next = sitting.replay().filter(|replay| replay.at() < replay.last()).map(|replay| replay.at() + 1);
    playback.0 &= jumped.read().count() == 0 && next.is_some();
    requests.write_batch(next.filter(|_| playback.0 && stage.is_idle() && !time.is_paused()).map(Request::Seek));
}

pub fn show(
    gui: Gui,
    (sitting, overlay): (Res<Sitting>, Res<State<Overlay>>),
    (mut column, mut playback): (ResMut<Column>, ResMut<Playback>),
    (mut requests, mut launches): (MessageWriter<Request>, MessageWriter<Launch>),
) {
    let Some(replay) = sitting.replay() else { return };
    let (words, at, last) = (&gui.words, replay.at(), replay.last());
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
        let play_on = ui.add_enabled_ui(sitting.result().is_none(), |ui| {
            ui.wide_action(&say!(words, "replay-play-on"), Tone::Plain)
        });
        if play_on.inner.clicked() {
            launches.write(Launch::play_on(&sitting));
        }
    });
    requests.write_batch(wanted.map(|step| step.min(last)).filter(|&step| step != at).map(Request::Seek));
    if playback.0 {
        gui.ctx.request_repaint();
    }
    column.min.y = panel.response.rect.bottom() + GAP - 4.0;
}
