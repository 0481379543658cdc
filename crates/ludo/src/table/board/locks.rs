//! A padlock on each lane that is shut until its player has captured.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, TextStyle, vec2},
};
use ludo_look::geometry::Geometry;
use ludo_rules::{Colour, Event};

use super::{
    particles::Particle,
    placed::{Board, Layer, Placed},
};
use crate::{
    kit::{
        art::{Drawn, Picture},
        gui::Gui,
        layout::Layout,
        schedule::{Overlay, Paint},
        settings::Settings,
        theme::{INK, PAPER},
    },
    play::{
        launch::is_at_table,
        referee::CurrentSeen,
        stage::{Cue, Scene},
    },
    say,
    table::paint,
};

/// How far a lock's middle is above the board, in cells.
const HEIGHT: f32 = 0.16;

pub fn plugin(app: &mut App) {
    let is_in_reach = is_at_table.and_then(in_state(Overlay::None));
    app.add_systems(EguiPrimaryContextPass, explain.run_if(is_in_reach).in_set(Paint::Notes));
}

#[derive(Component)]
pub struct Lock(Colour);

fn picture(geometry: Geometry) -> Drawn {
    Drawn::cells(Picture::File("board/lock"), geometry.piece_size())
}

pub fn shut(
    mut scenes: MessageReader<Scene>,
    old: Query<Entity, With<Lock>>,
    board: Single<Entity, With<Board>>,
    mut commands: Commands,
) {
    let Some(Scene { rules, table }) = scenes.read().last() else { return };
    old.iter().for_each(|lock| commands.entity(lock).despawn());
    let geometry = Geometry::of(rules);
    let Some(first) = geometry.lane().next() else { return };
    for colour in table.seats().iter().filter(|&colour| !table.is_lane_open(rules, colour)) {
        let placed = Placed::new(geometry.centre(colour, first), Layer::Pieces).raised(HEIGHT);
        commands.spawn((Lock(colour), picture(geometry), placed, ChildOf(*board)));
    }
}

/// The game is ahead of the board, so a lock waits for the blow before it springs off.
pub fn open(
    mut cues: MessageReader<Cue>,
    seen: Option<Res<CurrentSeen>>,
    locks: Query<(Entity, &Lock, &Placed)>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let has_hit = cues.read().filter(|cue| matches!(cue.event, Event::Hit { .. })).count() > 0;
    let Some(seen) = seen.filter(|seen| has_hit || seen.showing.is_idle) else { return };
    for (entity, _, placed) in locks.iter().filter(|(_, lock, _)| seen.table.is_lane_open(&seen.rules, lock.0)) {
        let still = Particle::still(placed.at, time.elapsed_secs_f64(), 1.2);
        let sprung = Particle { heights: [HEIGHT, 1.8], growth: [1.0, 1.6], spin: 1.4, ..still };
        commands.entity(entity).remove::<Lock>().insert(if settings.reduced_motion { still } else { sprung });
    }
}

/// Says what opens the lock that is pointed at.
fn explain(gui: Gui, seen: Res<CurrentSeen>, locks: Query<(&Lock, &Placed)>) {
    let layout: &Layout = &gui.layout;
    let Some(pointer) = gui.ctx.pointer_latest_pos() else { return };
    let is_pointed = |placed: &Placed| layout.on_screen(placed.at).distance(pointer) < layout.cell * 0.55;
    let Some((&Lock(colour), placed)) = locks.iter().find(|(_, placed)| is_pointed(placed)) else { return };
    let why = say!(gui.words, "lane-locked", name = gui.words.name(&seen.seats, colour));
    let text = paint::centred(&gui, &why, TextStyle::Body.resolve(&gui.ctx.global_style()), INK, layout.left.width());
    let above = layout.on_screen(placed.at) - vec2(0.0, layout.cell);
    let note = Align2::CENTER_BOTTOM.anchor_size(above, text.size() + vec2(22.0, 16.0));
    let note = Rect::from_center_size(layout.screen.shrink2(note.size() / 2.0).clamp(note.center()), note.size());
    paint::slab(&gui.painter(), note, 12, PAPER);
    gui.painter().galley(note.center_top() + vec2(0.0, 8.0), text, INK);
}
