//! Small signs that lie on the board or float over it.

use super::svg::square;
use crate::palette::{Color32, DANGER, GOLD, INK, PAPER, css, hex};

fn small(body: &str) -> String {
    square(100.0, body)
}

/// A disc of `colour` that fades out, with these opacities from the middle on.
fn haze(colour: Color32, opacities: [f32; 5]) -> String {
    let stop = |(nth, opacity)| {
        format!(r#"<stop offset="{}%" stop-color="{}" stop-opacity="{opacity}"/>"#, nth * 25, css(colour))
    };
    let stops: String = opacities.into_iter().enumerate().map(stop).collect();
    small(&format!(r#"<radialGradient id="g">{stops}</radialGradient><circle r="50" fill="url(#g)"/>"#))
}

pub fn shadow() -> String {
    haze(Color32::BLACK, [0.9, 0.86, 0.72, 0.3, 0.0])
}

pub fn glow() -> String {
    haze(Color32::WHITE, [1.0, 0.8, 0.42, 0.12, 0.0])
}

pub fn dot() -> String {
    small(r##"<circle r="46" fill="#fff"/>"##)
}

pub fn ripple() -> String {
    small(r##"<circle r="45" fill="none" stroke="#fff" stroke-width="7"/>"##)
}

/// A dark edge lets a ring be seen on any square.
fn edged_ring(colour: Color32, width: f32, floor: f32) -> String {
    let colour = css(colour);
    let ink = css(INK);
    let edge = width + 7.0;
    format!(
        r#"<circle r="40" fill="{colour}" fill-opacity="{floor}" stroke="{ink}" stroke-width="{edge}"/>
        <circle r="40" fill="none" stroke="{colour}" stroke-width="{width}"/>"#
    )
}

pub fn ring() -> String {
    small(&edged_ring(GOLD, 6.0, 0.1))
}

pub fn focus_ring() -> String {
    small(&(edged_ring(GOLD, 12.0, 0.2) + r##"<circle r="40" fill="none" stroke="#fff" stroke-width="4"/>"##))
}

pub fn danger_ring() -> String {
    small(&edged_ring(DANGER, 9.0, 0.4))
}

pub fn pointer() -> String {
    let gold = css(GOLD);
    let ink = css(INK);
    small(&format!(
        r##"<path d="M0 40-38-8h21v-30h34v30h21z" fill="{gold}" stroke="{ink}" stroke-width="9"/>
        <path d="M-6-27v29h-10" fill="none" stroke="#fff" stroke-opacity=".7" stroke-width="6"/>"##
    ))
}

pub fn wall(degrees: i8) -> String {
    let ink = css(INK);
    let gold = css(GOLD);
    let tile = r#"x="-43" y="-43" width="86" height="86" rx="14" stroke-width="11" stroke-linecap="butt""#;
    let body = format!(
        r#"<g transform="rotate({degrees})"><rect {tile} fill="{ink}" stroke="{ink}"/>
        <rect {tile} fill="none" stroke="{gold}" stroke-dasharray="13.33"/></g>"#
    );
    square(139.0, &body)
}

/// A striped bar that fills an oblong, and sticks out at both ends.
pub fn barrier(degrees: i8) -> String {
    let ink = css(INK);
    let paper = css(PAPER);
    let red = css(hex(0xd8281e));
    let bar = r#"x="-108" y="-44" width="216" height="88" rx="12""#;
    let body = format!(
        r#"<pattern id="stripes" width="44" height="44" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <path d="M0 0h44v44H0z" fill="{paper}"/><path d="M0 0h22v44H0z" fill="{red}"/></pattern>
        <rect {bar} transform="rotate({degrees})" fill="url(#stripes)" stroke="{ink}" stroke-width="11"/>"#
    );
    square(260.0, &body)
}

pub fn hint_pin() -> String {
    let gold = css(GOLD);
    let ink = css(INK);
    small(&format!(
        r#"<path d="M0 45C-14 24-31 10-31-13a31 31 0 0 1 62 0C31 10 14 24 0 45z" fill="{gold}" stroke="{ink}" stroke-width="6"/>
        <path d="M0-32 5-18 19-13 5-8 0 6-5-8-19-13-5-18z" fill="{ink}"/>"#
    ))
}
