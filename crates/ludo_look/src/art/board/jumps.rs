//! Jumps, drawn so that they show where they lead: ladders forward, snakes back, and arrows along a chain of stars.

use std::f32::consts::{PI, TAU};

use glam::Vec2;
use ludo_rules::Square;

use super::pen::{Pen, stroke};
use crate::{
    art::svg::star,
    palette::{Color32, GOLD, PAPER, css, hex, lighter, shaded},
};

const OUTLINE: Color32 = hex(0x33200f);
const SHADOW: &str = r##"fill="none" stroke="#000" stroke-opacity=".25" transform="translate(4 8)""##;
/// Neighbours differ, so that snakes which cross can be followed.
const SNAKES: [Color32; 3] = [hex(0x9a55dd), hex(0xf272b0), hex(0x19b5b0)];

pub fn draw(pen: &mut Pen, jumps: &[(Square, Square)]) {
    let geometry = pen.lens.geometry;
    let is_in_chain = |from, to| jumps.iter().any(|&(start, end)| start == to || end == from);
    let ends = |&(from, to): &(Square, Square)| (geometry.square(from), geometry.square(to));
    let (stars, others): (Vec<_>, Vec<_>) = jumps.iter().partition(|&&(from, to)| is_in_chain(from, to));
    let (ladders, snakes): (Vec<_>, Vec<_>) = others.iter().partition(|&&(from, to)| geometry.is_ahead(from, to));
    ladders.iter().map(ends).for_each(|(from, to)| ladder(pen, from, to));
    snakes.iter().map(ends).zip(SNAKES.iter().cycle()).for_each(|((from, to), &skin)| snake(pen, from, to, skin));
    for jump in &stars {
        let (from, to) = ends(jump);
        let meets_star = stars.iter().any(|other| other.0 == jump.1);
        arrow(pen, from, to, if meets_star { 0.62 } else { 0.15 });
    }
    let star = format!(
        r#"<path d="{}" fill="{}" stroke="{}" stroke-width="4"/>"#,
        star(5, 38.0, 18.0),
        css(GOLD),
        css(OUTLINE)
    );
    stars.iter().map(ends).for_each(|(from, _)| pen.decal(from, &star));
}

/// A line with a dark edge and a shadow.
fn raised(pen: &mut Pen, path: &str, colour: Color32, width: f32) {
    pen.path(path, &format!(r#"{SHADOW} stroke-width="{}""#, width + 4.0));
    pen.path(path, &stroke(OUTLINE, width + 5.0));
    pen.path(path, &stroke(colour, width));
}

fn ladder(pen: &mut Pen, from: Vec2, to: Vec2) {
    let way = (to - from).normalize_or_zero();
    let across = way.perp() * 0.17;
    let wood = hex(0xe2a85c);
    let rungs = (from.distance(to) * 2.6) as u8 + 1;
    let rung = |nth: u8| from.lerp(to, (f32::from(nth) + 0.5) / f32::from(rungs));
    let steps: String = (0..rungs).map(|nth| pen.line([rung(nth) - across, rung(nth) + across])).collect();
    let rails = pen.line([from - across, to - across]) + &pen.line([from + across, to + across]);
    pen.decal(from, &format!(r#"<circle r="31" fill="{}" stroke="{}" stroke-width="4"/>"#, css(GOLD), css(OUTLINE)));
    raised(pen, &steps, shaded(wood, 0.1), 5.0);
    raised(pen, &rails, wood, 6.5);
    pen.pointing(to, way, &arrowhead());
}

fn arrowhead() -> String {
    format!(r#"<path d="M-14-25 24 0-14 25-6 0z" fill="{}" stroke="{}" stroke-width="4"/>"#, css(GOLD), css(OUTLINE))
}

fn snake(pen: &mut Pen, head: Vec2, tail: Vec2, skin: Color32) {
    const JOINTS: u8 = 48;
    let across = (tail - head).normalize_or_zero().perp();
    let waves = (head.distance(tail) / 1.3).round().max(2.0) / 2.0;
    let bow = bow(pen, head, tail);
    let spine = |share: f32| {
        head.lerp(tail, share)
            + across * 0.22 * (share * TAU * waves).sin()
            + bow * (share * PI).sin().max(0.0).powf(0.6)
    };
    let shares = || (0..=JOINTS).map(|joint| f32::from(joint) / f32::from(JOINTS));
    let flank = |share: f32, side: f32| {
        let normal = (spine(share + 0.01) - spine(share)).normalize_or_zero().perp();
        spine(share) + normal * side * 0.135 * (1.03 - share.powi(3))
    };
    let body: Vec<_> = shares().map(|at| flank(at, 1.0)).chain(shares().rev().map(|at| flank(at, -1.0))).collect();
    let fill = css(skin);
    let edge = css(OUTLINE);
    let paper = css(PAPER);
    pen.polygon(body.iter().copied(), r#"fill-opacity=".25" transform="translate(4 8)""#);
    pen.polygon(body, &format!(r#"fill="{fill}" stroke="{edge}" stroke-width="3""#));
    let back = pen.line(shares().take(usize::from(JOINTS) * 5 / 6).map(spine));
    pen.path(&back, &(stroke(lighter(skin, 0.65), 9.0) + r#" stroke-dasharray="3 22""#));
    let face = format!(
        r##"<path d="M26 0h14l7-7m-7 7 7 7" fill="none" stroke="#d81e3a" stroke-width="4"/><g stroke="{edge}" stroke-width="3">
        <path d="M-22 0C-22-32 30-22 30 0S-22 32-22 0z" fill="{fill}"/><circle cx="2" cy="-12" r="9" fill="{paper}"/><circle cx="2" cy="12" r="9" fill="{paper}"/>
        <path d="M4-12h1M4 12h1" stroke-width="8"/></g>"##
    );
    pen.pointing(head, head - spine(0.05), &face);
}

/// How far the middle of a jump is pulled aside, into the nearest home, so that it hides few squares.
fn bow(pen: &Pen, from: Vec2, to: Vec2) -> Vec2 {
    let geometry = pen.lens.geometry;
    let ways = geometry.colours().map(|colour| geometry.home(colour) - from.midpoint(to));
    let way = ways.min_by(|one, other| one.length().total_cmp(&other.length())).unwrap_or_default();
    let across = (to - from).normalize_or_zero().perp();
    across * across.dot(way).signum() * (way.abs().max_element() - geometry.home_side() * 0.35).clamp(0.0, 0.8)
}

/// A dotted arc that stops so many cells `short` of its end.
fn arrow(pen: &mut Pen, from: Vec2, to: Vec2, short: f32) {
    const DOTS: u8 = 24;
    let bend = bow(pen, from, to);
    let arc = |share: f32| from.lerp(to, share) + bend * (share * PI).sin() * 1.3;
    let end = 1.0 - short / from.distance(to).max(1.0);
    let path = pen.line((0..=DOTS).map(|dot| arc(end * f32::from(dot) / f32::from(DOTS))));
    for (colour, width) in [(OUTLINE, 12.0), (GOLD, 7.5)] {
        pen.path(&path, &(stroke(colour, width) + r#" stroke-dasharray="0 19""#));
    }
    pen.pointing(arc(end), to - arc(end), &arrowhead());
}
