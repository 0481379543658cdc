//! A word at the corner of whoever something has happened to.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Rect, Shape, Stroke, vec2},
};
use ludo_rules::{Colour, Event, PerColour};
use ludo_table::Told;

use crate::{
    kit::{
        gui::Gui,
        schedule::{Frame, Paint},
        theme::{INK, PAPER, bold, shadow},
        wake::Awake,
    },
    play::{
        input::Question,
        launch::is_at_table,
        referee::Seen,
        stage::{Buzzed, Cue, Jumped, Remarked},
    },
    say,
    table::{paint, pointer::Spots},
};

/// Long enough to read, whatever the speed.
const SECONDS: f32 = 2.6;

pub fn plugin(app: &mut App) {
    app.init_resource::<Bubbles>().add_systems(Update, follow.run_if(resource_exists::<Seen>).in_set(Frame::Show));
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_at_table).in_set(Paint::Notes));
}

/// What each seat says, and for how much longer.
#[derive(Resource, Default)]
struct Bubbles(PerColour<Option<(Saying, f32)>>);

#[derive(Clone, Copy)]
enum Saying {
    Told(Told),
    Buzz,
}

/// Who says it, if it is something that neither the board nor the middle of the table tells.
fn speaker(event: Event) -> Option<Colour> {
    match event {
        Event::Starts { colour }
        | Event::RollLost { colour, .. }
        | Event::ThirdSix { colour }
        | Event::ThrowEarned { colour, .. }
        | Event::Traded { colour, .. }
        | Event::NothingToSteal { colour, .. }
        | Event::HandLost { colour, .. }
        | Event::Finished { colour, .. } => Some(colour),
        Event::OpeningTied { colours } => colours.iter().next(),
        _ => None,
    }
}

fn follow(
    mut jumped: MessageReader<Jumped>,
    mut cues: MessageReader<Cue>,
    mut remarks: MessageReader<Remarked>,
    mut buzzes: MessageReader<Buzzed>,
    seen: Res<Seen>,
    time: Res<Time<Real>>,
    mut bubbles: ResMut<Bubbles>,
    mut awake: ResMut<Awake>,
) {
    if jumped.read().count() > 0 {
        *bubbles = Bubbles::default();
    }
    for bubble in &mut bubbles.0.0 {
        *bubble = bubble.map(|(saying, left)| (saying, left - time.delta_secs())).filter(|&(_, left)| left > 0.0);
    }
    let events = cues.read().filter_map(|cue| Some((speaker(cue.event)?, Saying::Told(Told::Event(cue.event)))));
    let remarks =
        remarks.read().map(|said| (said.0.about().unwrap_or(seen.showing.turn), Saying::Told(Told::Remark(said.0))));
    for (colour, saying) in events.chain(buzzes.read().map(|buzz| (buzz.0, Saying::Buzz))).chain(remarks) {
        bubbles.0[colour] = Some((saying, SECONDS));
        awake.keep_for(SECONDS + 0.1);
    }
}

fn show(gui: Gui, seen: Res<Seen>, question: Res<Question>, spots: Res<Spots>, bubbles: Res<Bubbles>) {
    for (colour, &(saying, left)) in bubbles.0.iter().filter_map(|(colour, bubble)| Some((colour, bubble.as_ref()?))) {
        let text = match saying {
            Saying::Told(told) => gui.words.told(&seen, told).map(|line| line.text),
            Saying::Buzz if seen.held_by.is_some() => Some(say!(gui.words, "bubble-wait")),
            Saying::Buzz => (seen.moment == 0).then(|| say!(gui.words, "bubble-here")),
        };
        let Some(text) = text else { continue };
        let width = gui.layout.board.width() * 0.36;
        let text = paint::fitted(&gui, &text, bold(paint::text_size(&gui)), INK, vec2(width, width * 0.45));
        let (bubble, tip) = place(&gui, colour, text.size() + vec2(26.0, 16.0));
        let choices = question.choices().iter().filter(|choice| choice.spot.is_on_board());
        if choices.filter_map(|choice| spots.rect_of(choice.spot)).any(|choice| choice.intersects(bubble)) {
            continue;
        }
        let mut painter = gui.painter();
        painter.set_opacity((left * 5.0).min(1.0));
        painter.add(shadow(10).as_shape(bubble, 14));
        painter.rect_filled(bubble, 14, PAPER);
        let root = bubble.shrink(11.0).clamp(tip);
        let (along, across) = ((tip - root).normalized(), (tip - root).normalized().rot90() * 10.0);
        painter.add(Shape::convex_polygon(
            vec![root + along * 27.0, root + across, root - across],
            PAPER,
            Stroke::NONE,
        ));
        painter.galley(bubble.center_top() + vec2(0.0, 8.0), text, INK);
    }
}

/// A bubble of `size` in the board's corner nearest to a seat, and the point that its tail turns to.
fn place(gui: &Gui, colour: Colour, size: egui::Vec2) -> (Rect, egui::Pos2) {
    let (board, mouth) = (gui.layout.board.shrink(16.0), gui.layout.corners[colour].portrait.center());
    let align = match (mouth.x < board.center().x, mouth.y < board.center().y) {
        (true, true) => Align2::LEFT_TOP,
        (false, true) => Align2::RIGHT_TOP,
        (true, false) => Align2::LEFT_BOTTOM,
        (false, false) => Align2::RIGHT_BOTTOM,
    };
    (align.align_size_within_rect(size, board), mouth)
}
