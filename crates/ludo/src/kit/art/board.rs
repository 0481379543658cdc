//! The board, drawn from a rule set. A cell is 100 units.

use bevy::math::Vec2;
use bevy_egui::egui::Color32;
use ludo_rules::{Colour, Home, Place, RuleSet, Square};

use super::{
    picture::file,
    shapes::emblem,
    svg::{css, document, gradient},
};
use crate::{
    kit::{
        layout::PICTURE_CELLS,
        theme::{FAINT_INK, GOLD, PAPER, Palette, darker, lighter},
    },
    table::board::geometry::{centre, turned},
};

/// What a rule set puts on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct BoardLook {
    has_bedrooms: bool,
    safe_squares: Vec<Square>,
    globes: Vec<Square>,
    stars: Vec<Square>,
}

impl BoardLook {
    pub fn of(rules: &RuleSet) -> Self {
        let options = rules.options();
        Self {
            has_bedrooms: options.home == Home::Bedrooms,
            safe_squares: options.safe_squares.clone(),
            globes: options.globes.clone(),
            stars: options.jumps.iter().map(|&(from, _)| from).collect(),
        }
    }

    /// The file of the mark on `square`, and its colour on a plain square.
    fn mark(&self, square: Square) -> Option<(&'static str, Color32)> {
        let slate = lighter(FAINT_INK, 0.25);
        let marks = [
            (&self.globes, "marks/globe", slate),
            (&self.safe_squares, "marks/shield", slate),
            (&self.stars, "marks/star", darker(GOLD, 0.08)),
        ];
        marks.into_iter().find(|(squares, ..)| squares.contains(&square)).map(|(_, name, colour)| (name, colour))
    }
}

pub fn board(look: &BoardLook, palette: &Palette) -> String {
    let mut body = frame(palette);
    body.extend(Square::all().map(|square| track_square(square, look, palette)));
    for colour in Colour::ALL {
        body += &home(colour, look, palette);
        body += &lane(colour, palette);
    }
    body += &goal(palette);
    let margin = (PICTURE_CELLS - 15.0) * 50.0;
    document([-margin, -margin, PICTURE_CELLS * 100.0, PICTURE_CELLS * 100.0], &body)
}

/// A rounded square of `side` units around `at`, which is in cells.
fn slab(at: Vec2, side: f32, radius: f32, paint: &str) -> String {
    let Vec2 { x, y } = at * 100.0 - side / 2.0;
    format!(r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" rx="{radius}" {paint}/>"#)
}

fn fill(colour: Color32) -> String {
    format!(r#"fill="{}""#, css(colour))
}

/// `body`, which points right from the origin, at `at` and turned for `colour`.
fn placed(at: Vec2, colour: Colour, body: &str) -> String {
    format!(r#"<g transform="translate({} {}) rotate({})">{body}</g>"#, at.x * 100.0, at.y * 100.0, colour.index() * 90)
}

/// A square that stands a little proud of the board.
fn tile(at: Vec2, colour: Color32) -> String {
    slab(at + Vec2::Y * 0.025, 91.0, 17.0, &fill(darker(colour, 0.3)))
        + &slab(at - Vec2::Y * 0.015, 91.0, 17.0, &fill(colour))
}

fn frame(palette: &Palette) -> String {
    let [lit, shaded] = palette.frame;
    let middle = Vec2::splat(7.5);
    // Layered outlines make the shadow, since a blur of this size would take longer than all the rest.
    let shadow = |step: u8| {
        let paint = format!(r##"fill="none" stroke="#000" stroke-opacity=".05" stroke-width="{}""##, 14 + 8 * step);
        slab(middle + Vec2::Y * 0.1, 1540.0, 50.0, &paint)
    };
    let rim = format!(r#"fill="url(#frame)" stroke="{}" stroke-width="3""#, css(lighter(lit, 0.35)));
    (0..8).map(shadow).collect::<String>()
        + &gradient("frame", lit, shaded)
        + &slab(middle + Vec2::Y * 0.07, 1558.0, 52.0, &fill(darker(shaded, 0.35)))
        + &slab(middle, 1556.0, 52.0, &rim)
}

fn track_square(square: Square, look: &BoardLook, palette: &Palette) -> String {
    let at = centre(Colour::Red, square.into());
    let starter = Colour::ALL.into_iter().find(|colour| colour.start() == square);
    let gatekeeper = Colour::ALL.into_iter().find(|colour| colour.gate() == square);
    let arrow = |colour: Colour, paint: Color32| {
        let line = r#"fill="none" stroke-width="11" stroke-linecap="round" stroke-linejoin="round""#;
        placed(at - Vec2::Y * 0.015, colour, &format!(r#"<path d="M-9-19 11 0-9 19" stroke="{}" {line}/>"#, css(paint)))
    };
    let sign = match (look.mark(square), starter, gatekeeper) {
        (Some((name, paint)), ..) => {
            let art = file(name).replacen("<svg", r#"<svg x="-34" y="-36" width="68" height="68""#, 1);
            let paint = css(if starter.is_some() { Color32::WHITE } else { paint });
            placed(at, Colour::Red, &art.replace("\"#fff\"", &format!("\"{paint}\"")))
        }
        (_, Some(colour), _) => arrow(colour, Color32::WHITE),
        (_, _, Some(colour)) => arrow(colour, lighter(palette.of(colour), 0.45)),
        _ => String::new(),
    };
    tile(at, starter.map_or(PAPER, |colour| palette.of(colour))) + &sign
}

fn lane(colour: Colour, palette: &Palette) -> String {
    let square =
        |step| Some(tile(centre(colour, Place::lane(step)?), lighter(palette.of(colour), 0.11 * f32::from(5 - step))));
    (1..=5).filter_map(square).collect()
}

fn home(colour: Colour, look: &BoardLook, palette: &Palette) -> String {
    let paint = palette.of(colour);
    let middle = turned(Vec2::splat(3.0), colour);
    let mut body = gradient(colour.name(), lighter(paint, 0.1), darker(paint, 0.07))
        + &slab(middle + Vec2::Y * 0.03, 590.0, 38.0, &fill(darker(paint, 0.35)))
        + &slab(middle - Vec2::Y * 0.015, 590.0, 38.0, &format!(r#"fill="url(#{colour})""#))
        + &slab(middle - Vec2::Y * 0.04, 424.0, 34.0, &fill(darker(paint, 0.3)))
        + &slab(middle + Vec2::Y * 0.01, 422.0, 34.0, &fill(PAPER));
    let hollow = |place: Place, radius: f32| {
        let (rim, floor, inner) = (css(lighter(paint, 0.45)), css(lighter(paint, 0.8)), radius - 5.0);
        let circles = format!(r#"<circle r="{radius}" fill="{rim}"/><circle cy="2" r="{inner}" fill="{floor}"/>"#);
        placed(centre(colour, place), Colour::Red, &circles)
    };
    if look.has_bedrooms {
        let (from, to) = (centre(colour, Place::REAR) * 100.0, centre(colour, Place::PRISON) * 100.0);
        body += &format!(
            r#"<path d="M{} {}L{} {}" stroke="{}" stroke-width="7" stroke-dasharray="0 16" stroke-linecap="round"/>"#,
            from.x,
            from.y,
            to.x,
            to.y,
            css(lighter(paint, 0.35)),
        );
        body += &(hollow(Place::HALL1, 27.0) + &hollow(Place::HALL2, 27.0));
        let bars = r##"<path d="M-17-21v42M0-27v54M17-21v42" stroke="#fff" stroke-width="6" stroke-linecap="round"/>"##;
        let cell = format!(r##"<circle r="34" {} stroke="#fff" stroke-width="4"/>{bars}"##, fill(darker(paint, 0.45)));
        body += &placed(centre(colour, Place::PRISON), Colour::Red, &cell);
    } else {
        body += &placed(
            middle,
            Colour::Red,
            &format!(r#"<g transform="scale(1.7)">{}</g>"#, emblem(colour, lighter(paint, 0.55))),
        );
    }
    body + &Place::BEDROOMS.map(|bedroom| hollow(bedroom, 63.0)).concat()
}

/// A low pyramid, lit from the top left.
fn goal(palette: &Palette) -> String {
    let middle = Vec2::splat(7.5);
    let side = |colour: Colour| {
        let paint = palette.of(colour);
        let shade = gradient(&format!("goal-{colour}"), lighter(paint, 0.14), darker(paint, 0.1));
        placed(middle, colour, &format!(r#"{shade}<path d="M-146-146 0 0-146 146z" fill="url(#goal-{colour})"/>"#))
    };
    let (paper, gold, rim) = (css(PAPER), css(GOLD), css(darker(GOLD, 0.25)));
    let peak = format!(
        r#"<path d="M-146-146 146 146M146-146-146 146" stroke="{paper}" stroke-width="6"/><circle r="36" fill="{paper}"/>
        <path d="M0-25 7.3-9 24.7-7 11.8 4.8 15.3 22 0 13.4-15.3 22-11.8 4.8-24.7-7-7.3-9z" fill="{gold}" stroke="{rim}"
        stroke-width="3" stroke-linejoin="round"/>"#
    );
    let outline = slab(middle, 291.0, 20.0, "");
    let top = Colour::ALL.map(side).concat() + &placed(middle, Colour::Red, &peak);
    format!(r#"<clipPath id="goal">{outline}</clipPath><g clip-path="url(#goal)">{top}</g>"#)
}
