//! Names in Arabic or Hebrew. egui shapes each word from right to left, but sets the words from left to right,
//! so they change places just before they are drawn. The text itself stays in the order in which it is read.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiFullOutput, EguiPostUpdateSet,
    egui::{
        Response, TextEdit,
        epaint::text::{Galley, Glyph, Row},
    },
};

use super::painted_texts;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        reorder_texts.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput),
    );
}

fn reorder_texts(mut output: Single<&mut EguiFullOutput>) {
    for text in painted_texts(&mut output).filter(|text| text.galley.text().chars().any(is_right_to_left)) {
        reorder_words(Arc::make_mut(&mut text.galley));
    }
}

/// Moves the caret back inside `text`. egui counts too many letters in a right-to-left word, so a caret at the end of a
/// field would lie beyond the text, where Backspace deletes nothing.
pub fn keep_caret_within(field: &Response, text: &str) {
    let Some(mut state) = TextEdit::load_state(&field.ctx, field.id) else { return };
    if let Some(mut range) = state.cursor.char_range() {
        for end in [&mut range.primary, &mut range.secondary] {
            end.index.0 = end.index.0.min(text.chars().count());
        }
        state.cursor.set_char_range(Some(range));
        state.store(&field.ctx, field.id);
    }
}

/// Whether `letter` lies in one of the Unicode blocks for right-to-left scripts.
fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}')
}

/// What may stand between the words of one name. A comma does not, so a list of names keeps its order.
fn joins_words(letter: char) -> bool {
    matches!(letter, ' ' | '\u{A0}' | '-' | '.' | '\'' | '’')
}

fn reorder_words(galley: &mut Galley) {
    for placed in &mut galley.rows {
        let Row { glyphs, visuals, .. } = Arc::make_mut(&mut placed.row);
        for phrase in phrases(glyphs) {
            let mut ahead = width(phrase);
            let mut behind = 0.0;
            for part in phrase.chunk_by(|a, b| !joins_words(a.chr) && !joins_words(b.chr)) {
                ahead -= width(part);
                let shift = ((ahead - behind) * galley.pixels_per_point).round() / galley.pixels_per_point;
                for glyph in part.iter().filter(|glyph| !glyph.uv_rect.is_nothing()) {
                    let corners = visuals.mesh.vertices.iter_mut().skip(glyph.first_vertex as usize).take(4);
                    corners.for_each(|corner| corner.pos.x += shift);
                }
                behind += width(part);
            }
        }
    }
}

/// The stretches of a row that hold only right-to-left words and what joins them.
fn phrases(row: &[Glyph]) -> impl Iterator<Item = &[Glyph]> {
    let is_right_to_left_glyph = |glyph: &Glyph| is_right_to_left(glyph.chr);
    // Persian has a letter of no width that keeps two others apart.
    let stretches =
        row.split(|glyph| !(is_right_to_left(glyph.chr) || joins_words(glyph.chr) || glyph.chr == '\u{200C}'));
    stretches.filter_map(move |all| {
        all.get(all.iter().position(is_right_to_left_glyph)?..=all.iter().rposition(is_right_to_left_glyph)?)
    })
}

fn width(glyphs: &[Glyph]) -> f32 {
    glyphs.iter().map(|glyph| glyph.advance_width).sum()
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{self, Color32, FontId};

    use super::*;

    /// The letters of `text` as they are drawn, from the left. The built-in fonts draw a box for each that they lack.
    fn from_the_left(text: &str) -> String {
        let mut drawn = Vec::new();
        let _ = egui::Context::default().run_ui(default(), |ui| {
            let mut galley = ui.painter().layout_no_wrap(text.into(), FontId::proportional(16.0), Color32::WHITE);
            reorder_words(Arc::make_mut(&mut galley));
            let row = &galley.rows[0];
            let place = |glyph: &Glyph| (row.visuals.mesh.vertices[glyph.first_vertex as usize].pos.x, glyph.chr);
            drawn = row.glyphs.iter().filter(|glyph| !glyph.uv_rect.is_nothing()).map(place).collect();
        });
        drawn.sort_by(|a, b| a.0.total_cmp(&b.0));
        drawn.into_iter().map(|(_, letter)| letter).collect()
    }

    const ALEF: char = 'ا';
    const BEH: char = 'ب';
    const DAL: char = 'د';

    #[test]
    fn the_first_word_of_a_name_stands_rightmost_and_the_sentence_around_it_stays() {
        assert_eq!(from_the_left(&format!("by {ALEF} {BEH}{BEH}-{DAL} won.")), format!("by{DAL}-{BEH}{BEH}{ALEF}won."));
    }

    #[test]
    fn a_list_of_names_keeps_its_order() {
        assert_eq!(from_the_left(&format!("{ALEF}, {BEH} and {DAL}")), format!("{ALEF},{BEH}and{DAL}"));
    }
}
