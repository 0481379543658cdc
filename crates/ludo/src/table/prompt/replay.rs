//! The controls of a replay: a timeline, steps both ways, and playing on from here.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, FontId, Key, Rect, Sense, vec2},
};
use ludo_table::{Activity, Order};

use super::{GAP, panel, row_height};
use crate::{
    kit::{
        gui::{Gui, Tone, Widgets},
        schedule::{FrameSet, Overlay, Paint},
        theme::{BUTTON_RADIUS, INK},
    },
    play::{
        launch::{Launch, is_at_table},
        referee::{CurrentSeen, RefereeRequest},
        stage::Jumped,
    },
    say,
    table::paint,
};

const TIMELINE: f32 = 24.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<AutoReplay>()
        .add_systems(Update, play_on.run_if(resource_exists::<CurrentSeen>).in_set(FrameSet::Show));
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_at_table).in_set(Paint::Panels));
}

/// Whether the replay runs by itself.
#[derive(Resource, Default)]
struct AutoReplay(bool);

fn play_on(
    mut jumped: MessageReader<Jumped>,
    mut auto_replay: ResMut<AutoReplay>,
    seen: Res<CurrentSeen>,
    mut requests: MessageWriter<RefereeRequest>,
) {
    let next = match seen.activity {
        Activity::Replay { at, last, .. } if at < last => Some(at + 1),
        _ => None,
    };
    auto_replay.0 &= jumped.read().count() == 0 && next.is_some();
    if let Some(step) = next
        && auto_replay.0
        && seen.showing.is_idle
        && !seen.is_paused
    {
        requests.write(RefereeRequest::Order(Order::Seek(step)));
    }
}

fn show(
    gui: Gui,
    seen: Res<CurrentSeen>,
    overlay: Res<State<Overlay>>,
    mut auto_replay: ResMut<AutoReplay>,
    mut requests: MessageWriter<RefereeRequest>,
    mut launches: MessageWriter<Launch>,
) {
    let Activity::Replay { at, last, .. } = seen.activity else { return };
    let words = &gui.words;
    let row = row_height(&gui);
    let size = paint::text_size(&gui);
    // A guest only watches the host look through the game.
    let is_host = seen.screen == ludo_table::Screen::Table;
    let controls = if is_host { TIMELINE + 2.0 * (row + GAP) } else { 0.0 };
    let text_height = (size * 4.2).min(super::room(&gui).height() - super::head_height(&gui) - controls - 20.0);
    let inner = panel(&gui, &seen, text_height + controls);
    let text = format!("{}\n{}", say!(words, "replay-step", step = at, last = last), words.ask(&seen));
    let room = vec2(inner.width(), text_height);
    gui.painter().galley(
        inner.center_top(),
        paint::fitted(&gui, &text, FontId::proportional(size), gui.palette.text, room),
        INK,
    );

    if !is_host {
        return;
    }
    let pressed = |key| *overlay.get() == Overlay::None && gui.ctx.input(|input| input.key_pressed(key));
    let leap = (last / 20).max(1);
    let keys = [(Key::Home, 0), (Key::End, last), (Key::ArrowUp, at.saturating_sub(leap)), (Key::ArrowDown, at + leap)];
    let mut wanted = keys.into_iter().find(|&(key, _)| pressed(key)).map(|(_, step)| step);

    let mut ui = gui.region("replay", inner.with_min_y(inner.top() + text_height));
    ui.spacing_mut().item_spacing = vec2(GAP, GAP);
    let (bar, response) = ui.allocate_exact_size(vec2(inner.width(), TIMELINE), Sense::CLICK | Sense::DRAG);
    let track = paint_timeline(&gui, bar, at as f32 / last.max(1) as f32);
    if let Some(pointer) = ui.control(bar, response, "timeline", BUTTON_RADIUS).interact_pointer_pos() {
        wanted = Some(egui::remap_clamp(pointer.x, track.x_range(), 0.0..=last as f32).round() as usize);
    }
    ui.horizontal(|ui| {
        let small = vec2(row * 1.1, row);
        let wide = vec2(inner.width() - 2.0 * (row * 1.1 + GAP), row);
        if ui.button_sized("‹", Tone::Plain, small).clicked() || pressed(Key::ArrowLeft) {
            wanted = at.checked_sub(1);
        }
        let label = if auto_replay.0 { say!(words, "replay-pause") } else { say!(words, "replay-play") };
        auto_replay.0 ^= ui.button_sized(&label, Tone::Main, wide).clicked() || pressed(Key::Space);
        if ui.button_sized("›", Tone::Plain, small).clicked() || pressed(Key::ArrowRight) {
            wanted = Some(at + 1);
        }
    });
    let play_on =
        |ui: &mut egui::Ui| ui.button_sized(&say!(words, "replay-play-on"), Tone::Plain, vec2(inner.width(), row));
    if ui.add_enabled_ui(seen.result.is_none(), play_on).inner.clicked() {
        launches.write(Launch::PlayOn);
    }
    if let Some(step) = wanted.map(|step| step.min(last)).filter(|&step| step != at) {
        requests.write(RefereeRequest::Order(Order::Seek(step)));
    }
    if auto_replay.0 {
        gui.ctx.request_repaint();
    }
}

/// Tells the track that the knob runs on.
fn paint_timeline(gui: &Gui, bar: Rect, share: f32) -> Rect {
    let track = bar.shrink2(vec2(9.0, 8.0));
    let painter = gui.painter();
    let knob = egui::lerp(track.x_range(), share);
    painter.rect_filled(track, 4, gui.palette.sunken);
    painter.rect_filled(track.with_max_x(knob), 4, gui.palette.accent);
    painter.circle_filled(egui::pos2(knob, track.center().y), 9.0, gui.palette.text);
    track
}
