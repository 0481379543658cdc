//! A slip of paper beside the board: a lesson's step, the coach's advice, or what was done to a player since their
//! last turn.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, FontId, Rect, vec2},
};
use ludo_table::Activity;

use crate::{
    kit::{
        gui::Gui,
        schedule::Paint,
        theme::{BAD, GOOD, INK, PAPER, bold, darker},
    },
    play::{
        input::Question,
        launch::is_at_table,
        lesson::{Lesson, Studying},
        referee::Seen,
    },
    say,
    table::{coach::Hint, paint},
};

const PADDING: f32 = 11.0;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_at_table).in_set(Paint::Middle));
}

fn show(gui: Gui, seen: Res<Seen>, question: Res<Question>, studying: Res<Studying>, hint: Res<Hint>) {
    let words = &gui.words;
    if let (Some(index), Activity::Lesson { left }) = (studying.0, seen.activity) {
        // A note is there for as long as its step is asked for, and no longer.
        if !question.choices().is_empty() {
            let lesson = &Lesson::all()[index];
            slip(&gui, &lesson.title(words), &lesson.note(words, left), darker(GOOD, 0.25));
        }
    } else if let Some(advice) = hint.advice(words, &seen) {
        slip(&gui, &say!(words, "tool-hint"), &advice, darker(GOOD, 0.25));
    } else if let Some(seat) = question.topic().asked().filter(|_| !seen.recap.is_empty()) {
        let title = match seen.me() {
            Some(_) => say!(words, "recap-title"),
            None => say!(words, "recap-title-named", name = words.name(&seen.seats, seat)),
        };
        slip(&gui, &title, &words.recap(&seen).join("\n"), darker(BAD, 0.15));
    }
}

fn slip(gui: &Gui, title: &str, text: &str, ink: Color32) {
    let (layout, size) = (&gui.layout, paint::text_size(gui));
    let width = layout.aside.width() - 2.0 * PADDING;
    let title = paint::fitted(gui, title, bold(size), ink, vec2(width, size * 2.0));
    let around = title.size().y + 2.0 * PADDING + 6.0;
    // It lies over the piles if it must, since they can wait.
    let needed = paint::centred(gui, text, FontId::proportional(size), INK, width).size().y + around;
    let has_piles_above = layout.piles.is_positive() && layout.piles.x_range().contains(layout.aside.center().x);
    let is_near = has_piles_above && layout.aside.top() - layout.piles.bottom() < 20.0;
    let room = if needed > layout.aside.height() && is_near { layout.aside.union(layout.piles) } else { layout.aside };
    let text = paint::fitted(gui, text, FontId::proportional(size), INK, vec2(width, room.height() - around));
    let height = text.size().y + around - 3.0;
    let paper = Rect::from_center_size(room.center(), vec2(room.width(), height));
    let (painter, top) = (gui.painter(), paper.center_top() + vec2(0.0, PADDING));
    paint::slab(&painter, paper, 6, PAPER);
    painter.circle(paper.center_top(), 6.0, ink, (1.0, darker(ink, 0.4)));
    painter.galley(top + vec2(0.0, title.size().y + 3.0), text, INK);
    painter.galley(top, title, INK);
}
