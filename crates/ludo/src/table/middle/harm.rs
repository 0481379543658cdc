//! Harm to a human gets a banner of its own: both faces, and what one did to the other.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Color32, Rect, vec2},
};
use ludo_look::art::Mood;
use ludo_rules::{Colour, Event};
use ludo_scene::{Bounds, harm_caption};
use ludo_table::Harm;

use crate::{
    kit::{
        gui::Gui,
        schedule::{FrameSet, Paint},
        settings::Settings,
        text::CurrentWords,
        theme::{BAD, INK, bold, darker},
    },
    play::{
        launch::is_at_table,
        referee::CurrentSeen,
        stage::{Cue, Jumped},
    },
    table::{
        paint,
        scene::{CurrentScene, rect_on_screen},
        seats::Portraits,
    },
};

/// How long the banner outlasts its cue, while the victim flies home.
const LINGER: f32 = 0.9;

pub fn plugin(app: &mut App) {
    app.init_resource::<BannerOnShow>();
    app.add_systems(Update, follow.run_if(resource_exists::<CurrentSeen>).in_set(FrameSet::Show));
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_at_table).in_set(Paint::Middle));
}

#[derive(Resource, Default)]
struct BannerOnShow(Option<HarmBanner>);

struct HarmBanner {
    harm: Harm,
    victim: Colour,
    text: String,
    /// Where it lies. That is found when it is first painted, and kept while the victim flies home.
    room: Option<Bounds>,
    age: f32,
    seconds: f32,
}

fn follow(
    mut cues: MessageReader<Cue>,
    mut jumped: MessageReader<Jumped>,
    seen: Res<CurrentSeen>,
    words: Res<CurrentWords>,
    time: Res<Time<Real>>,
    mut on_show: ResMut<BannerOnShow>,
) {
    let has_jumped = jumped.read().count() > 0;
    if let Some(banner) = &mut on_show.0 {
        banner.age += time.delta_secs();
    }
    on_show.0.take_if(|banner| has_jumped || banner.age > banner.seconds);
    for cue in cues.read().filter(|cue| cue.seconds > 0.0) {
        let by = if let Event::Hit { by, .. } = cue.event { by } else { seen.showing.turn };
        if let Some(victim) = Harm::victim_of(cue.event)
            && victim != by
            && seen.is_moved_by_human(victim)
        {
            let harm = Harm { by, event: cue.event };
            let text = harm_caption(&seen, &words, harm, victim);
            on_show.0 = Some(HarmBanner { harm, victim, text, room: None, age: 0.0, seconds: cue.seconds + LINGER });
        } else if matches!(cue.event, Event::CardAnnounced { .. }) {
            on_show.0 = None;
        }
    }
}

fn show(
    gui: Gui,
    scene: Res<CurrentScene>,
    portraits: Portraits,
    settings: Res<Settings>,
    mut on_show: ResMut<BannerOnShow>,
) {
    let Some(banner) = &mut on_show.0 else { return };
    if !scene.targets.is_empty() {
        return;
    }
    let layout = &gui.layout;
    let text_size = paint::headline_size(&gui, 1.7);
    let face = (layout.board.width() * 0.125).max(text_size * 2.0).round();
    let text_room = vec2((text_size * 14.0).min(layout.board.width() - 2.0 * face - 36.0), layout.board.height() * 0.3);
    let text = paint::fitted(&gui, &banner.text, bold(text_size), Color32::WHITE, text_room);
    let size = vec2(text.size().x + face + 36.0, (text.size().y + 20.0).max(face * 0.7));
    let with_faces = Vec2::new(size.x + face, size.y.max(face)) / layout.cell;
    let room = *banner.room.get_or_insert_with(|| scene.room_for_news(banner.harm.event, with_faces));

    let unfolded = if settings.reduced_motion { 1.0 } else { EaseFunction::BackOut.sample_clamped(banner.age / 0.25) };
    let band = Rect::from_center_size(rect_on_screen(layout, room).center(), size * vec2(unfolded.max(0.3), 1.0));
    let mut painter = gui.painter();
    painter.set_opacity(((banner.seconds - banner.age) * 5.0).min(1.0));
    paint::slab(&painter, band, 16, darker(BAD, 0.22));
    painter.with_clip_rect(band).galley(band.center() - vec2(0.0, text.size().y / 2.0), text, INK);
    let faces = [(band.left_center(), banner.harm.by, Mood::Gloat), (band.right_center(), banner.victim, Mood::Sad)];
    for (at, colour, mood) in faces {
        let rect = Rect::from_center_size(at, egui::Vec2::splat(face));
        paint::picture(&gui, &painter, portraits.of(colour, mood), rect, Color32::WHITE);
    }
    gui.ctx.request_repaint();
}
