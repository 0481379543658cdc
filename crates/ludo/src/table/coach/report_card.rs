//! A player's report card in the review: a grade in stars, the share of best moves, and their luck.

use bevy_egui::egui::{Color32, Rect, Sense, TextStyle, Ui, Vec2, vec2};
use ludo_look::{
    Grade,
    art::{Mood, Picture},
};
use ludo_rules::Colour;
use ludo_table::Seen;

use super::Reviewed;
use crate::{
    kit::{
        gui::{Gui, Props, Surface, Widgets, material},
        theme::text_on,
    },
    say,
    system::storage::People,
};

const PORTRAIT: f32 = 58.0;

/// A card for each player. The grades come when the coach has been through the choices.
pub fn report_cards(gui: &Gui, ui: &mut Ui, seen: &Seen, people: &People, reviewed: &Reviewed) {
    let (colours, least): (Vec<_>, _) = (seen.table.seats().iter().collect(), 140.0 * ui.text_factor());
    ui.grid(colours.len(), least, |ui, index, width| card(gui, ui, seen, people, reviewed, colours[index], width));
}

fn card(gui: &Gui, ui: &mut Ui, seen: &Seen, people: &People, reviewed: &Reviewed, colour: Colour, width: f32) {
    let words = &gui.words;
    let line = 21.0 * ui.text_factor();
    let ink = Surface::Card.palette(**gui.palette);
    let (rect, _) = ui.allocate_exact_size(vec2(width, PORTRAIT + 24.0 + 4.0 * line), Sense::hover());
    ui.painter().add(material::card(ui.ctx(), rect, ink.panel, 2.0));
    let (head, body) = rect.shrink(6.0).split_top_bottom_at_y(rect.top() + PORTRAIT + 12.0);
    let row = |nth: f32| Rect::from_min_size(body.min + vec2(0.0, 5.0 + nth * line), vec2(body.width(), line));

    let grade = reviewed
        .of_choices
        .as_ref()
        .map(|it| Grade::new(it.best_choices(colour), it.choices(colour), seen.rules.has_cards()));
    let stars = grade.flatten().map_or(0, Grade::stars);
    let paint = gui.palette.of(colour);
    ui.painter().add(material::lit(ui.ctx(), head, 7, paint));
    let portrait = Rect::from_min_size(head.min + vec2(3.0, 3.0), Vec2::splat(PORTRAIT));
    let mood = if stars > 3 { Mood::Happy } else { Mood::Calm };
    ui.paint_picture(Picture::Portrait(people.face(&seen.seats, colour), Some(colour), mood), portrait);
    let name = head.with_min_x(portrait.right()).shrink(3.0);
    ui.paint_fitted(&words.name(&seen.seats, colour), TextStyle::Button, text_on(paint), name);

    let star_slots = if grade == Some(None) { 0 } else { Grade::MOST_STARS };
    for nth in 0..star_slots {
        let offset = (nth as f32 - (Grade::MOST_STARS - 1) as f32 / 2.0) * (line + 1.0);
        let star = Rect::from_center_size(row(0.0).center() + vec2(offset, 0.0), Vec2::splat(line));
        let tint = if nth < stars { Color32::WHITE } else { Color32::from_black_alpha(30) };
        ui.paint_turned(Picture::File("menus/star"), star, 0.0, tint);
    }
    let (title, detail) = match grade {
        Some(Some(grade)) => (words.grade(grade), words.best_moves(grade)),
        Some(None) => (String::new(), say!(words, "review-no-choice")),
        None => (String::new(), reviewed.progress(words)),
    };
    ui.paint_fitted(&title, TextStyle::Button, ink.text, row(1.0));
    ui.paint_fitted(&detail, TextStyle::Small, ink.text, row(2.0));
    if let Some(review) = &reviewed.of_luck {
        ui.paint_fitted(&words.luck(review.luck(colour)), TextStyle::Small, ink.muted, row(3.0));
    }
}
