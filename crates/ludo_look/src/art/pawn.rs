//! The pieces. Each colour's head has that colour's shape, so that colour is never the only sign.

use glam::Vec2;
use ludo_rules::Colour;

use super::{
    Mood, face,
    svg::{CELL, ball, document, gradient, placed, square},
};
use crate::palette::{Color32, INK, PAPER, Palette, css, darker, lighter, shaded};

/// The side of a piece's picture, in cells.
pub const PAWN_SIDE: f32 = 1.5;
/// How far the middle of a piece's picture is above the point that it stands on, in cells.
pub const PAWN_MIDDLE: f32 = 0.42;

const BODY: &str = "M-35-2C-35-12-27-14-22-22Q-16-31-15-44H15Q16-31 22-22C27-14 35-12 35-2V4A35 17 0 0 1-35 4z";
const HEAD_HEIGHT: f32 = 63.0;
const HEAD_SCALE: f32 = 0.66;

fn framed(body: &str) -> String {
    let middle = Vec2::NEG_Y * PAWN_MIDDLE * CELL;
    let half = PAWN_SIDE * CELL / 2.0;
    document([middle - half, middle + half], body)
}

/// A colour's shape, about 30 units across.
pub fn emblem(colour: Colour, fill: Color32) -> String {
    let outline = match colour {
        Colour::Red => "M-11 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0",
        Colour::Green => "M0-13 12.5 9H-12.5z",
        Colour::Yellow => "M-9.5-9.5h19v19h-19z",
        Colour::Blue => "M0-14 13 0 0 14-13 0z",
        Colour::Purple => "M0-13 3.5-4.3 12.8-3.6 5.7 2.4 8 11.5 0 6.5-8 11.5-5.7 2.4-12.8-3.6-3.5-4.3z",
        Colour::Orange => "M0 12C-19-1-10-17 0-6 10-17 19-1 0 12z",
    };
    let fill = css(fill);
    format!(r#"<path d="{outline}" fill="{fill}" stroke="{fill}" stroke-width="4"/>"#)
}

/// What can be seen on `paint`.
pub fn print_on(paint: Color32) -> Color32 {
    if paint.intensity() > 0.78 { INK } else { Color32::WHITE }
}

/// The same shape, plump enough for a face.
fn head_shape(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "M-50 0a50 50 0 1 0 100 0a50 50 0 1 0-100 0",
        Colour::Green => "M-17-50Q0-67 17-50Q42-20 54 16Q62 44 32 45H-32Q-62 44-54 16Q-42-20-17-50z",
        Colour::Yellow => "M-28-46H28Q47-46 47-27V27Q47 46 28 46H-28Q-47 46-47 27V-27Q-47-46-28-46z",
        Colour::Blue => {
            "M-13-55Q0-66 13-55Q36-36 54-12Q63 0 54 12Q36 35 13 51Q0 60-13 51Q-36 35-54 12Q-63 0-54-12Q-36-36-13-55z"
        }
        Colour::Purple => {
            "M-9-58Q0-70 9-58L23-36 51-29Q65-24 56-12L40 9 42 38Q42 53 28 48L0 41-28 48Q-42 53-42 38L-40 9-56-12Q-65-24-51-29L-23-36z"
        }
        Colour::Orange => "M0-38C14-66 58-56 57-16C56 14 30 38 9 51Q0 56-9 51C-30 38-56 14-57-16C-58-56-14-66 0-38z",
    }
}

fn edge(paint: Color32) -> String {
    css(darker(shaded(paint, 0.8), 0.35))
}

fn head(colour: Colour, mood: Mood, paint: Color32) -> String {
    // Gradients are named for their colour, since a diagram has pieces of several.
    let skin = ball(
        &format!("head-{colour}"),
        &[(0.0, lighter(paint, 0.5)), (0.5, lighter(paint, 0.14)), (1.0, shaded(paint, 0.22))],
    );
    let shape = head_shape(colour);
    let edge = edge(paint);
    let (glint, face_y) = match colour {
        Colour::Red => ("M-34-24q7-12 20-16", 2.0),
        Colour::Green => ("M-22-32-9-47", 7.0),
        Colour::Yellow => ("M-37-24q0-12 14-12", 1.0),
        Colour::Blue => ("M-27-30-8-48", 0.0),
        Colour::Purple => ("M-11-39-2-53", 0.0),
        Colour::Orange => ("M-46-24q3-17 19-18", -2.0),
    };
    let face = placed(0.0, face_y, 0.98, &(face::eyes(mood) + &face::mouth(mood)));
    let snore = if mood == Mood::Sleeping { snore() } else { String::new() };
    format!(
        r##"{skin}<path d="{shape}" fill="url(#head-{colour})" stroke="{edge}" stroke-width="5.8"/>
        <path d="{glint}" fill="none" stroke="#fff" stroke-opacity=".75" stroke-width="6"/>{face}{snore}"##
    )
}

fn snore() -> String {
    let letters = "M48-46h12l-12 13h12M69-68h16l-16 18h16";
    let ink = css(INK);
    format!(
        r##"<g fill="none"><path d="{letters}" stroke="{ink}" stroke-width="11"/><path d="{letters}" stroke="#fff" stroke-width="5"/></g>"##
    )
}

pub fn standing(colour: Colour, mood: Mood, palette: &Palette) -> String {
    let paint = palette.of(colour);
    let colours = [(0.0, shaded(paint, 0.08)), (0.3, lighter(paint, 0.3)), (0.55, paint), (1.0, shaded(paint, 0.42))];
    let turned = gradient(&format!("body-{colour}"), (1.0, 0.0), &colours);
    let edge = edge(paint);
    let paper = css(PAPER);
    let emblem = placed(0.0, -5.0, 0.66, &emblem(colour, print_on(paint)));
    let head = placed(0.0, -HEAD_HEIGHT, HEAD_SCALE, &head(colour, mood, paint));
    framed(&format!(
        r##"{turned}<path d="{BODY}" fill="url(#body-{colour})"/><path d="M-35-3A35 16 0 0 0 35-3V4A35 17 0 0 1-35 4z" fill="{edge}" fill-opacity=".4"/>
        <path d="M-31 1A33 14 0 0 0 0 11" fill="none" stroke="#fff" stroke-opacity=".5" stroke-width="2.4"/>
        <path d="{BODY}" fill="none" stroke="{edge}" stroke-width="3.8"/>{emblem}
        <ellipse cy="-31" rx="23" ry="9" fill="{paper}" stroke="{edge}" stroke-width="2.6"/>{head}"##
    ))
}

pub fn tucked(colour: Colour, mood: Mood, palette: &Palette) -> String {
    let paint = palette.of(colour);
    let quilt = ball("quilt", &[(0.0, lighter(paint, 0.3)), (0.5, paint), (1.0, shaded(paint, 0.3))]);
    let edge = edge(paint);
    let paper = css(PAPER);
    let head = format!(r#"<g transform="rotate(-7)">{}</g>"#, head(colour, mood, paint));
    let head = placed(0.0, -42.0, HEAD_SCALE * 0.92, &head);
    let emblem = emblem(colour, print_on(paint));
    framed(&format!(
        r#"{quilt}{head}<g stroke="{edge}" stroke-width="2.6"><path d="M-50-8Q0-22 50-8L53 29Q0 35-53 29z" fill="url(#quilt)"/>
        <path d="M-48-13Q0-25 48-13q6 6 2 12Q0-12-50-1q-4-6 2-12z" fill="{paper}"/></g>{}"#,
        placed(0.0, 13.0, 0.72, &emblem),
    ))
}

pub fn outline(colour: Colour) -> String {
    let head = format!(r#"<path d="{}" stroke-width="{}"/>"#, head_shape(colour), 16.0 / HEAD_SCALE);
    let head = placed(0.0, -HEAD_HEIGHT, HEAD_SCALE, &head);
    framed(&format!(
        r##"<g fill="#fff" stroke="#fff" stroke-width="16"><path d="{BODY}"/><ellipse cy="-31" rx="23" ry="9"/>{head}</g>"##
    ))
}

pub fn badge(colour: Colour, palette: &Palette) -> String {
    let paint = palette.of(colour);
    let top = ball("top", &[(0.0, lighter(paint, 0.3)), (0.55, paint), (1.0, shaded(paint, 0.2))]);
    let edge = edge(paint);
    let paper = css(PAPER);
    let emblem = placed(0.0, 0.0, 1.45, &emblem(colour, print_on(paint)));
    square(
        100.0,
        &format!(
            r#"{top}<circle r="45" fill="{paper}" stroke="{edge}" stroke-width="3"/><circle r="38" fill="url(#top)"/>{emblem}"#
        ),
    )
}
