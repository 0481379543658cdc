//! The small pictures that depend on the palette or on a number.

use bevy_egui::egui::Color32;
use ludo_rules::{Colour, Face};

use super::svg::{css, document, gradient};
use crate::kit::theme::{DANGER, GOLD, INK, PAPER, Palette, darker, lighter, text_on};

/// A square of 100 units around the origin.
fn small(body: &str) -> String {
    document([-50.0, -50.0, 100.0, 100.0], body)
}

pub fn backdrop(palette: &Palette) -> String {
    let [edge, middle] = palette.backdrop.map(css);
    small(&format!(
        r#"<radialGradient id="g" r=".75" cy=".42"><stop stop-color="{middle}"/><stop offset="1" stop-color="{edge}"/></radialGradient>
        <rect x="-50" y="-50" width="100" height="100" fill="url(#g)"/>"#
    ))
}

/// A colour's shape, about 30 units across, so that colour is never the only sign.
pub fn emblem(colour: Colour, fill: Color32) -> String {
    let outline = match colour {
        Colour::Red => "M-11 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0",
        Colour::Green => "M0-13 12.5 9H-12.5z",
        Colour::Yellow => "M-9.5-9.5h19v19h-19z",
        Colour::Blue => "M0-14 13 0 0 14-13 0z",
    };
    let fill = css(fill);
    format!(r#"<path d="{outline}" fill="{fill}" stroke="{fill}" stroke-width="4" stroke-linejoin="round"/>"#)
}

/// A thick disc, seen a little from the front.
pub fn piece(colour: Colour, palette: &Palette) -> String {
    let paint = palette.of(colour);
    let (side, edge) = (css(darker(paint, 0.3)), css(darker(paint, 0.6)));
    let (light, base, shade) = (css(lighter(paint, 0.28)), css(paint), css(darker(paint, 0.16)));
    let rim = gradient("rim", Color32::WHITE, darker(PAPER, 0.1));
    let is_pale = text_on(paint) == INK && paint.intensity() > 0.78;
    let (emboss, emblem) =
        (emblem(colour, darker(paint, 0.3)), emblem(colour, if is_pale { INK } else { Color32::WHITE }));
    small(&format!(
        r##"{rim}<radialGradient id="top" cx=".38" cy=".28" r=".8">
        <stop stop-color="{light}"/><stop offset=".55" stop-color="{base}"/><stop offset="1" stop-color="{shade}"/></radialGradient>
        <path d="M-42-5a42 42 0 0 1 84 0v10a42 42 0 0 1-84 0z" fill="{side}" stroke="{edge}" stroke-width="2.5"/>
        <g transform="translate(0 -5)"><circle r="41" fill="url(#rim)"/><circle r="35" fill="url(#top)"/>
        <path d="M-27-10a29 29 0 0 1 26-19" fill="none" stroke="#fff" stroke-opacity=".45" stroke-width="4" stroke-linecap="round"/>
        <g transform="translate(0 2.2) scale(1.12)">{emboss}</g><g transform="scale(1.12)">{emblem}</g></g>"##
    ))
}

pub fn shadow() -> String {
    small(
        r#"<radialGradient id="g"><stop offset=".55" stop-opacity=".6"/><stop offset=".8" stop-opacity=".18"/>
        <stop offset="1" stop-opacity="0"/></radialGradient><circle r="50" fill="url(#g)"/>"#,
    )
}

pub fn dot() -> String {
    small(r##"<circle r="46" fill="#fff"/>"##)
}

/// A white halo under every ring lets it be seen on any square.
fn halo(colour: Color32, width: f32, extra: &str) -> String {
    let (colour, halo) = (css(colour), width + 5.0);
    format!(
        r##"<circle r="42" fill="none" stroke="#fff" stroke-width="{halo}"/>
        <circle r="42" fill="none" stroke="{colour}" stroke-width="{width}" {extra}/>"##
    )
}

pub fn ring() -> String {
    small(&halo(INK, 4.5, r#"stroke-dasharray="10 6.493" stroke-linecap="round""#))
}

pub fn focus_ring() -> String {
    small(&halo(INK, 7.0, ""))
}

pub fn danger_ring() -> String {
    small(&halo(DANGER, 8.0, ""))
}

pub fn wall() -> String {
    let (ink, gold) = (css(INK), css(GOLD));
    let square = r#"x="-43" y="-43" width="86" height="86" rx="14" stroke-width="11""#;
    small(&format!(
        r#"<rect {square} fill="{ink}" stroke="{ink}"/><rect {square} fill="none" stroke="{gold}" stroke-dasharray="13.33"/>"#
    ))
}

pub fn hint_pin() -> String {
    let (gold, ink) = (css(GOLD), css(INK));
    small(&format!(
        r#"<path d="M0 45C-14 24-31 10-31-13a31 31 0 0 1 62 0C31 10 14 24 0 45z" fill="{gold}" stroke="{ink}" stroke-width="6" stroke-linejoin="round"/>
        <path d="M0-32 5-18 19-13 5-8 0 6-5-8-19-13-5-18z" fill="{ink}"/>"#
    ))
}

pub fn area(columns: u8, rows: u8) -> String {
    let (width, height, colour) = (f32::from(columns) * 100.0, f32::from(rows) * 100.0, css(DANGER));
    let body = format!(
        r#"<rect x="5" y="5" width="{}" height="{}" rx="22" fill="{colour}" fill-opacity=".3" stroke="{colour}"
        stroke-width="9" stroke-dasharray="26 18" stroke-linecap="round"/>"#,
        width - 10.0,
        height - 10.0,
    );
    document([0.0, 0.0, width, height], &body)
}

pub fn die_face(face: Face) -> String {
    let pips = face.pips();
    let places = [(0, 0, pips % 2 == 1), (-1, 1, pips > 1), (-1, -1, pips > 3), (-1, 0, pips == 6)];
    let ink = css(INK);
    let pip = |x: i32, y: i32| {
        let (x, y) = (x * 24, y * 25);
        format!(
            r##"<circle cx="{x}" cy="{}" r="10" fill="#fff"/><circle cx="{x}" cy="{y}" r="9.6" fill="{ink}"/>"##,
            y + 1
        )
    };
    let pips: String = places.into_iter().filter(|place| place.2).map(|(x, y, _)| pip(x, y) + &pip(-x, -y)).collect();
    let (paper, edge) = (gradient("g", Color32::WHITE, darker(PAPER, 0.05)), css(darker(PAPER, 0.16)));
    small(&format!(
        r#"{paper}<rect x="-48" y="-48" width="96" height="96" rx="19" fill="url(#g)" stroke="{edge}" stroke-width="2"/>{pips}"#
    ))
}
