//! A slip of paper beside the board: a lesson's step, the coach's advice, or what was done to a player since their
//! last turn.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, Rect, vec2},
};
use ludo_party::Lesson;
use ludo_table::Activity;

use crate::{
    kit::{
        gui::Gui,
        schedule::Paint,
        theme::{BAD, GOOD, INK, PAPER, darker},
    },
    play::{input::Selection, launch::is_at_table, lesson::CurrentLesson, referee::CurrentSeen},
    say,
    table::{
        coach::{Advice, Reviewed},
        paint,
        paint::{Paragraph, Prose},
    },
};

const PADDING: f32 = 11.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Slip>().add_systems(EguiPrimaryContextPass, show.run_if(is_at_table).in_set(Paint::Middle));
}

/// Where the note lies, if there is one. The piles make way for it.
#[derive(Resource, Default)]
pub struct Slip(pub Option<Rect>);

fn show(
    gui: Gui,
    seen: Res<CurrentSeen>,
    selection: Res<Selection>,
    current_lesson: Res<CurrentLesson>,
    advice: Res<Advice>,
    reviewed: Res<Reviewed>,
    mut slip: ResMut<Slip>,
) {
    let words = &gui.words;
    slip.0 = if let (Some(index), Activity::Lesson { left }) = (current_lesson.0, seen.activity) {
        // A note is there for as long as its step is asked for, and no longer.
        let lesson = &Lesson::all()[index];
        let is_asked = !selection.choices().is_empty();
        is_asked.then(|| pin(&gui, lesson.title(words), lesson.note(words, left), darker(GOOD, 0.25)))
    } else if seen.activity == Activity::BestMoment {
        reviewed.story(words, &seen).map(|story| pin(&gui, words.title(&seen), story, darker(GOOD, 0.25)))
    } else if let Some(advice) = advice.advice(words, &seen) {
        Some(pin(&gui, say!(words, "tool-hint"), advice, darker(GOOD, 0.25)))
    } else {
        let has_recap =
            seen.stand_in_report.is_some() || (selection.topic().asked().is_some() && !seen.recap.is_empty());
        has_recap.then(|| pin(&gui, words.recap_title(&seen), words.recap(&seen).join("\n"), darker(BAD, 0.15)))
    };
}

/// Paints a note, and tells where.
fn pin(gui: &Gui, title: String, text: String, ink: Color32) -> Rect {
    let aside = gui.layout.aside;
    let piles = gui.layout.piles;
    let has_piles_above =
        piles.is_positive() && piles.x_range().contains(aside.center().x) && aside.top() - piles.bottom() < 20.0;
    let room = if has_piles_above { aside.union(piles) } else { aside };
    let paragraphs = [Paragraph::Heading(title, ink), Paragraph::Plain(text, INK)];
    let text = Prose::set(gui, &paragraphs, room.size() - vec2(2.0 * PADDING, 2.0 * PADDING + 3.0));
    let paper = Rect::from_center_size(aside.center(), vec2(aside.width(), text.size().y + 2.0 * PADDING));
    let paper = paper.translate(vec2(0.0, (aside.bottom() - 3.0 - paper.bottom()).min(0.0)));
    paint::slab(&gui.painter(), paper, 6, PAPER);
    gui.painter().circle(paper.center_top() + vec2(0.0, 2.0), 6.0, ink, (1.0, darker(ink, 0.4)));
    text.paint(gui, paper.center_top() + vec2(0.0, PADDING + 1.0));
    paper
}
