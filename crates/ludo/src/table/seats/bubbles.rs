//! What players cry out when something happens to them. It takes the place of their name, and so covers nothing.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::vec2};
use ludo_look::Words;
use ludo_rules::{Cause, Colour, ColourSet, Event, Obstacle, PerColour};
use ludo_table::{Harm, LogEntry, Remark, Seen};

use crate::{
    kit::{
        gui::Gui,
        schedule::{FrameSet, Paint},
        text::CurrentWords,
        theme::{INK, bold},
        wake::Awake,
    },
    play::{
        launch::is_at_table,
        referee::CurrentSeen,
        stage::{Buzzed, Cue, Jumped, Remarked},
    },
    say,
    table::paint,
};

/// Long enough to read, whatever the speed.
const SECONDS: f32 = 2.2;

pub fn plugin(app: &mut App) {
    app.init_resource::<Bubbles>()
        .add_systems(Update, follow.run_if(resource_exists::<CurrentSeen>).in_set(FrameSet::Show));
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_at_table).in_set(Paint::Middle));
}

/// What each seat says, and for how much longer.
#[derive(Resource, Default)]
pub(super) struct Bubbles(PerColour<Option<(String, f32)>>);

/// Who says what about `event`.
fn cry(words: &Words, seen: &Seen, event: Event) -> Option<(ColourSet, String)> {
    let (colour, text) = match event {
        Event::OpeningTied { colours } => return Some((colours, say!(words, "bubble-tie"))),
        Event::Starts { colour } => (colour, say!(words, "bubble-starts")),
        Event::RollLost { colour, obstacle: Obstacle::NeedsEntryFace, .. }
        | Event::BothLost { colour, obstacle: Obstacle::NeedsEntryFace, .. } => {
            (colour, say!(words, "bubble-needs", faces = words.entry_faces(&seen.rules)))
        }
        Event::RollLost { colour, .. } | Event::BothLost { colour, .. } | Event::StepsLost { colour, .. } => {
            (colour, say!(words, "bubble-no-move"))
        }
        Event::StepsOwed { colour, steps, .. } => (colour, say!(words, "bubble-owed", steps = steps)),
        Event::ThirdSix { colour } => (colour, say!(words, "bubble-third-six")),
        Event::ThrowEarned { colour, .. } => (colour, say!(words, "bubble-again")),
        Event::Traded { colour, .. } => (colour, say!(words, "bubble-trade")),
        Event::NothingToSteal { colour, .. } => (colour, say!(words, "bubble-empty")),
        Event::HandLost { colour, .. } => (colour, say!(words, "bubble-queens")),
        Event::Finished { colour, .. } => (colour, say!(words, "bubble-finished")),
        Event::Stole { victim, .. } => (victim, say!(words, "bubble-robbed")),
        Event::MustSkip { colour } | Event::TurnSkipped { colour } => (colour, say!(words, "bubble-skipped")),
        Event::Shielded { colour, .. } | Event::ShieldHeld { colour, .. } => (colour, say!(words, "bubble-shielded")),
        Event::Boosted { colour, squares, .. } => (colour, say!(words, "plate-boost", boost = format!("{squares:+}"))),
        Event::CoinsChanged { colour, before, after, .. } => {
            (colour, format!("{}{}", if after > before { '+' } else { '−' }, words.coins(before.abs_diff(after))))
        }
        Event::Cupped { colour, .. } => (colour, say!(words, "bubble-cupped")),
        Event::Hit { colour, cause: Cause::Arrested, .. } => (colour, say!(words, "bubble-arrested")),
        Event::Hit { cause: Cause::Punished, .. } => return None,
        _ => (Harm::victim_of(event)?, say!(words, "bubble-hit")),
    };
    Some(([colour].into_iter().collect(), text))
}

fn remark(words: &Words, seen: &Seen, remark: Remark) -> Option<String> {
    Some(match remark {
        Remark::Undone(_) => say!(words, "bubble-undo"),
        Remark::Bluffed(..) => say!(words, "bubble-bluff"),
        Remark::TooLate(_) => say!(words, "bubble-late"),
        Remark::Obliged(..) => say!(words, "bubble-obliged"),
        // The tag over the name tells it.
        Remark::Seat(..) | Remark::LastGame(_) => return None,
        Remark::SteppedOver | Remark::Exposed(_) => words.told(seen, LogEntry::Remark(remark))?.text,
    })
}

fn follow(
    mut jumped: MessageReader<Jumped>,
    mut cues: MessageReader<Cue>,
    mut remarks: MessageReader<Remarked>,
    mut buzzes: MessageReader<Buzzed>,
    seen: Res<CurrentSeen>,
    words: Res<CurrentWords>,
    time: Res<Time<Real>>,
    mut bubbles: ResMut<Bubbles>,
    mut awake: ResMut<Awake>,
) {
    if jumped.read().count() > 0 {
        *bubbles = Bubbles::default();
    }
    for bubble in &mut bubbles.0.0 {
        bubble.iter_mut().for_each(|(_, left)| *left -= time.delta_secs());
        bubble.take_if(|(_, left)| *left <= 0.0);
    }
    let mut speak = |colour: Colour, text| {
        bubbles.0[colour] = Some((text, SECONDS));
        awake.keep_for(SECONDS + 0.1);
    };
    for cue in cues.read() {
        if let Some((colours, text)) = cry(&words, &seen, cue.event) {
            colours.iter().for_each(|colour| speak(colour, text.clone()));
        }
        words.quip(&seen.seats, cue.event).for_each(|(colour, line)| speak(colour, line));
    }
    for &Buzzed(colour) in buzzes.read() {
        if seen.held_by.is_some() {
            speak(colour, say!(words, "bubble-wait"));
        } else if seen.moment == 0 {
            speak(colour, say!(words, "bubble-here"));
        } else {
            speak(colour, say!(words, "bubble-nothing-to-answer"));
        }
    }
    for &Remarked(said) in remarks.read() {
        if let Some(text) = remark(&words, &seen, said) {
            speak(said.about().unwrap_or(seen.showing.turn), text);
        }
    }
}

pub(super) fn show(gui: Gui, bubbles: Res<Bubbles>) {
    for (colour, (text, left)) in bubbles.0.iter().filter_map(|(colour, bubble)| Some((colour, bubble.as_ref()?))) {
        let corner = gui.layout.corners[colour];
        let mut painter = gui.painter();
        let bubble = super::plate_of(&gui, colour).expand(1.0).with_min_x(corner.portrait.right() + 3.0);
        let text = paint::fitted(&gui, text, bold(paint::text_size(&gui) * 1.1), INK, bubble.size() - vec2(14.0, 4.0));
        painter.set_opacity((left * 8.0).min(1.0));
        paint::balloon(&painter, bubble, corner.portrait.right_center() + vec2(-11.0, 9.0));
        painter.galley(bubble.center() - vec2(0.0, text.size().y / 2.0), text, INK);
    }
}
