//! What no die shows: a token beside the die for a longer move, and the undersides that a double gives.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Color32, Rect, Stroke, vec2},
};
use ludo_look::art::Picture;
use ludo_rules::{Colour, Event};

use super::beside;
use crate::{
    kit::{
        gui::Gui,
        schedule::{FrameSet, Paint},
        settings::Settings,
        theme::{GOLD, INK, PAPER, bold, darker},
    },
    play::{
        launch::is_at_table,
        referee::CurrentSeen,
        stage::{Cue, Jumped, TRAVEL_SHARE},
    },
    table::paint,
};

const TOKEN_RADIUS: f32 = 30.0;
/// How long a token takes to pop up.
const POP: f32 = 0.3;

pub fn plugin(app: &mut App) {
    app.init_resource::<TokenOnShow>()
        .add_systems(Update, follow.run_if(resource_exists::<CurrentSeen>).in_set(FrameSet::Show));
    app.add_systems(
        EguiPrimaryContextPass,
        (show_undersides, show_token).chain().run_if(is_at_table).in_set(Paint::Middle),
    );
}

/// The token that lies beside a die, from when its move is earned until it has been made.
#[derive(Resource, Default)]
struct TokenOnShow(Option<StepsToken>);

#[derive(Clone, Copy)]
struct StepsToken {
    colour: Colour,
    steps: u8,
    /// When it appears, by the game's clock.
    due: f64,
}

fn follow(
    mut cues: MessageReader<Cue>,
    mut jumped: MessageReader<Jumped>,
    seen: Res<CurrentSeen>,
    time: Res<Time<Virtual>>,
    mut shown: ResMut<TokenOnShow>,
) {
    let token =
        |colour, steps, delay: f32| StepsToken { colour, steps, due: time.elapsed_secs_f64() + f64::from(delay) };
    if jumped.read().count() > 0 {
        shown.0 = None;
    }
    for cue in cues.read() {
        shown.0 = match cue.event {
            Event::Rolled { colour, .. } | Event::RolledTwo { colour, .. } | Event::DieTurned { colour, .. } => {
                seen.unusual_steps().map(|steps| token(colour, steps, cue.seconds * TRAVEL_SHARE))
            }
            Event::StepsOwed { colour, steps, .. } => Some(token(colour, steps, 0.0)),
            Event::Moved { .. } | Event::ThrowAnnounced { .. } => shown.0,
            _ => None,
        };
    }
    if seen.showing.is_idle && seen.unusual_steps() != shown.0.map(|token| token.steps) {
        shown.0 = seen.unusual_steps().map(|steps| token(seen.table.turn(), steps, -POP));
    }
}

fn show_token(
    gui: Gui,
    shown: Res<TokenOnShow>,
    seen: Res<CurrentSeen>,
    time: Res<Time<Virtual>>,
    settings: Res<Settings>,
) {
    let Some(StepsToken { colour, steps, due }) = shown.0.filter(|token| token.due <= time.elapsed_secs_f64()) else {
        return;
    };
    let age = if settings.reduced_motion { POP } else { (time.elapsed_secs_f64() - due) as f32 };
    // Where cards or a second die take the room, it lies on the die's edge.
    let is_crowded = seen.rules.has_cards() || seen.rules.options().dice > 1;
    let (offset, scale) = if is_crowded { (vec2(0.5, -26.0), 0.66) } else { (vec2(0.86, 0.0), 1.0) };
    let corner = gui.layout.corners[colour];
    let centre = corner.die.center() + offset * vec2(beside(&gui.layout, colour), corner.scale);
    let painter = gui.painter();
    let radius = TOKEN_RADIUS * scale * corner.scale.sqrt();
    let grown = radius * EaseFunction::BackOut.sample_clamped(age / POP);
    painter.circle_filled(centre + vec2(2.0, 6.0), grown + 1.0, Color32::from_black_alpha(80));
    painter.circle_filled(centre + vec2(0.0, 3.0), grown, darker(GOLD, 0.4));
    painter.circle(centre, grown, GOLD, Stroke::new(2.0, PAPER));
    if grown > radius * 0.7 {
        painter.text(centre, Align2::CENTER_CENTER, steps, bold((radius * 1.15).round()), INK);
    }
}

/// Each lies on the edge of its die, until it is used.
fn show_undersides(gui: Gui, seen: Res<CurrentSeen>) {
    let colour = seen.showing.turn;
    let corner = gui.layout.corners[colour];
    for (number, share) in seen.undersides().into_iter().flatten().zip([0.0, 1.0]) {
        let centre = corner.die.center() + vec2(share * beside(&gui.layout, colour), 0.0) + corner.die.size() * 0.3;
        if !(number.is_spent && seen.showing.is_up_to_date) {
            let rect = Rect::from_center_size(centre, corner.die.size() * 0.42);
            gui.painter().rect_filled(rect.expand(2.0), 8, GOLD);
            paint::picture(&gui, &gui.painter(), Picture::DieFace(number.face), rect, Color32::WHITE);
        }
    }
}
