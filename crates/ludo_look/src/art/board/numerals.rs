//! Digits of our own, since a picture needs no font.

use super::pen::stroke;
use crate::palette::Color32;

/// Each is a line within 20 × 40 units about the origin.
const DIGITS: [&str; 10] = [
    "M0-20C-14-20-14 20 0 20S14-20 0-20z",
    "M-7-12 3-20V20",
    "M-10-11C-9-23 10-23 10-10C10-1-3 8-10 20H10",
    "M-9-15C-3-24 9-20 9-11Q9-2-2-1Q10-1 10 9C10 21-4 24-10 14",
    "M5 20V-20L-11 9H11",
    "M8-20H-7L-9-2C0-8 10-3 10 7C10 21-4 24-10 15",
    "M6-20Q-10-14-10 8C-10 24 10 24 10 8C10-6-7-6-10 5",
    "M-10-20H10L-3 20",
    "M0-2C-12-4-12-20 0-20S12-4 0-2C-14 0-14 20 0 20S14 0 0-2z",
    "M-6 20Q10 14 10-8C10-24-10-24-10-8C-10 6 7 6 10-5",
];
const ADVANCE: f32 = 31.0;

/// What [`number`] refers to.
pub fn definitions() -> String {
    DIGITS.iter().enumerate().map(|(digit, path)| format!(r#"<path id="d{digit}" d="{path}"/>"#)).collect()
}

/// `number`, about the origin.
pub fn number(number: u8, ink: Color32) -> String {
    let digits = number.to_string();
    let first = -ADVANCE * (digits.len() - 1) as f32 / 2.0;
    let digit = |(nth, digit)| format!(r##"<use href="#d{digit}" x="{}"/>"##, first + ADVANCE * nth as f32);
    // Three digits get the width of two.
    let narrowing = if digits.len() > 2 { r#" transform="scale(.72 .88)""# } else { "" };
    format!("<g {}{narrowing}>{}</g>", stroke(ink, 6.0), digits.chars().enumerate().map(digit).collect::<String>())
}
