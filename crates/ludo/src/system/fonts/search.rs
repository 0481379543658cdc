//! Choosing one of the system's fonts for a letter.

use std::cmp::Reverse;

use bevy_egui::egui::FontData;
use fontdb::{Database, FaceInfo, Stretch, Style, Weight};
use skrifa::{FontRef, MetadataProvider, Tag};

/// All borrowed fonts together, so that a text in every script cannot fill the memory.
const MOST_BYTES: usize = 96 << 20;
/// Parts of the names that Linux, Windows and macOS give to their plain faces without serifs.
const PLAIN: [&str; 8] = ["Sans", "UI", "Hei", "Gothic", "PingFang", "Geeza", "Kohinoor", "Sangam"];
/// egui draws only outlines, which fonts with these tables of coloured pictures may leave empty.
const COLOUR_TABLES: [&[u8; 4]; 3] = [b"sbix", b"CBDT", b"COLR"];

pub struct FoundFont {
    pub name: String,
    pub data: FontData,
}

/// The system's fonts, and those that have been taken.
pub struct Search {
    fonts: Database,
    taken: Vec<(&'static [u8], u32)>,
    bytes_left: usize,
}

pub fn has_letter(font: &[u8], index: u32, letter: char) -> bool {
    FontRef::from_index(font, index).is_ok_and(|font| font.charmap().map(letter).is_some())
}

impl Search {
    pub fn of_system() -> Self {
        let mut fonts = Database::new();
        fonts.load_system_fonts();
        Self { fonts, taken: Vec::new(), bytes_left: MOST_BYTES }
    }

    /// Reads the best font for `letter`, unless one that was found before has it.
    pub fn font_for(&mut self, letter: char) -> Option<FoundFont> {
        if self.taken.iter().any(|&(font, index)| has_letter(font, index, letter)) {
            return None;
        }
        let rated = self.fonts.faces().filter_map(|face| Some((self.rate(face, letter)?, face)));
        let (_, best) = rated.max_by_key(|&(rating, face)| (rating, Reverse(&face.post_script_name)))?;
        // Leaked on purpose: egui never frees a font anyway, and would keep two copies of one that it owned.
        let font: &[u8] = self.fonts.with_face_data(best.id, |font, _| font.to_vec())?.leak();
        self.bytes_left = self.bytes_left.saturating_sub(font.len());
        self.taken.push((font, best.index));
        let data = FontData { index: best.index, ..FontData::from_static(font) };
        has_letter(font, best.index, letter).then(|| FoundFont { name: best.post_script_name.clone(), data })
    }

    fn rate(&self, face: &FaceInfo, letter: char) -> Option<Rating> {
        let name = &face.post_script_name;
        // This font of macOS has a box for every letter.
        if name.contains("LastResort") {
            return None;
        }
        let neighbours = self.fonts.with_face_data(face.id, |bytes, index| {
            if bytes.len() > self.bytes_left {
                return None;
            }
            let font = FontRef::from_index(bytes, index).ok()?;
            let letters = font.charmap();
            let is_coloured = COLOUR_TABLES.iter().any(|table| font.table_data(Tag::new(table)).is_some());
            let has_outline = font.outline_glyphs().get(letters.map(letter)?).is_some();
            if is_coloured || !has_outline {
                return None;
            }
            let block = u32::from(letter) & !0xFF;
            Some((block..=block + 0xFF).filter(|&other| letters.map(other).is_some()).count())
        })??;
        Some(Rating {
            is_plain: face.style == Style::Normal && PLAIN.iter().any(|part| name.contains(part)),
            neighbours,
            is_usual_width: face.stretch == Stretch::Normal && !face.monospaced,
            weight_off: Reverse(face.weight.0.abs_diff(Weight::SEMIBOLD.0)),
        })
    }
}

/// How well a face suits a letter beside the game's own font. The first field counts most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rating {
    is_plain: bool,
    /// How many of the letters around it the face has. One that is made for the script has most, and joins them.
    neighbours: usize,
    is_usual_width: bool,
    weight_off: Reverse<u16>,
}

/// These need the fonts that `scripts/install-packages test` installs.
#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_name_gets_one_font_that_has_all_its_letters() {
        let mut search = Search::of_system();
        for name in ["लक्ष्मी", "فاطمة", "王小明", "மீனா", "শ্রেয়া"] {
            let found: Vec<_> = name.chars().filter_map(|letter| search.font_for(letter)).collect();
            let [FoundFont { data, .. }] = &found[..] else { panic!("{name} gets {} fonts", found.len()) };
            assert!(name.chars().all(|letter| has_letter(&data.font, data.index, letter)), "{name}");
        }
    }

    #[test]
    fn no_font_is_read_past_the_limit_or_for_what_is_no_letter() {
        assert!(Search::of_system().font_for('\u{10FFFF}').is_none());
        assert!(Search { bytes_left: 1000, ..Search::of_system() }.font_for('王').is_none());
    }
}
