//! Harm to a human gets a beat of its own: both faces, and what one did to the other.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Color32, Rect, vec2},
};
use ludo_look::art::Mood;
use ludo_rules::{Colour, Event};
use ludo_table::Harm;

use super::chain::place_of;
use crate::{
    kit::{
        gui::Gui,
        schedule::{FrameSet, Paint},
        settings::Settings,
        theme::{BAD, INK, bold, darker},
    },
    play::{
        input::Question,
        launch::is_at_table,
        referee::CurrentSeen,
        stage::{Cue, Jumped},
    },
    table::{paint, seats::Faces},
};

/// How long the news outlasts its cue, while the victim flies home.
const LINGER: f32 = 0.9;

pub fn plugin(app: &mut App) {
    app.init_resource::<Blow>()
        .add_systems(Update, follow.run_if(resource_exists::<CurrentSeen>).in_set(FrameSet::Show));
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_at_table).in_set(Paint::Middle));
}

/// The harm on show, if there is one.
#[derive(Resource, Default)]
struct Blow(Option<Shown>);

struct Shown {
    harm: Harm,
    victim: Colour,
    age: f32,
    seconds: f32,
}

fn follow(
    mut cues: MessageReader<Cue>,
    mut jumped: MessageReader<Jumped>,
    seen: Res<CurrentSeen>,
    time: Res<Time<Real>>,
    mut blow: ResMut<Blow>,
) {
    let has_jumped = jumped.read().count() > 0;
    blow.0.iter_mut().for_each(|shown| shown.age += time.delta_secs());
    blow.0.take_if(|shown| has_jumped || shown.age > shown.seconds);
    for cue in cues.read().filter(|cue| cue.seconds > 0.0) {
        let by = if let Event::Hit { by, .. } = cue.event { by } else { seen.showing.turn };
        match Harm::victim_of(cue.event).filter(|&victim| victim != by && seen.is_moved_by_human(victim)) {
            Some(victim) => {
                blow.0 = Some(Shown {
                    harm: Harm { by, event: cue.event },
                    victim,
                    age: 0.0,
                    seconds: cue.seconds + LINGER,
                });
            }
            None if matches!(cue.event, Event::CardAnnounced { .. }) => blow.0 = None,
            None => {}
        }
    }
}

fn show(
    gui: Gui,
    seen: Res<CurrentSeen>,
    question: Res<Question>,
    faces: Faces,
    settings: Res<Settings>,
    blow: Res<Blow>,
) {
    let is_choosing = question.choices().iter().any(|choice| choice.spot.is_on_board());
    let Some(&Shown { harm, victim, age, seconds }) = blow.0.as_ref().filter(|_| !is_choosing) else { return };
    let text = if seen.me() == Some(victim) {
        gui.words.harm(&seen, harm)
    } else {
        gui.words.event(&seen.rules, &seen.seats, harm.event).map(|line| line.text).unwrap_or_default()
    };
    let (layout, size) = (&gui.layout, paint::headline_size(&gui, 1.7));
    let face = (layout.board.width() * 0.125).max(size * 2.0).round();
    let room = vec2((size * 14.0).min(layout.board.width() - face - 36.0), layout.board.height() * 0.36);
    let text = paint::fitted(&gui, &text, bold(size), Color32::WHITE, room);

    // It keeps to the half of the board where it did not happen.
    let scene = place_of(harm.event).map(|place| layout.on_screen(layout.geometry().centre(victim, place)));
    let is_low = scene.is_some_and(|scene| scene.y > layout.origin.y);
    let y = layout.board.top() + layout.board.height() * if is_low { 0.24 } else { 0.66 };
    let arrival = if settings.reduced_motion { 1.0 } else { EaseFunction::BackOut.sample_clamped(age / 0.25) };
    let size = vec2((text.size().x + face + 36.0) * arrival.max(0.3), (text.size().y + 20.0).max(face * 0.7));
    let band = Rect::from_center_size(egui::pos2(layout.board.center().x, y), size);

    let mut painter = gui.painter();
    painter.set_opacity(((seconds - age) * 5.0).min(1.0));
    paint::slab(&painter, band, 16, darker(BAD, 0.22));
    painter.with_clip_rect(band).galley(band.center() - vec2(0.0, text.size().y / 2.0), text, INK);
    for (at, colour, mood) in [(band.left_center(), harm.by, Mood::Gloat), (band.right_center(), victim, Mood::Sad)] {
        let rect = Rect::from_center_size(at, egui::Vec2::splat(face));
        paint::picture(&gui, &painter, faces.of(colour, mood), rect, Color32::WHITE);
    }
    gui.ctx.request_repaint();
}
