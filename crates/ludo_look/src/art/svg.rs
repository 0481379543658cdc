//! Writing SVG.

use glam::Vec2;
use include_dir::{Dir, include_dir};

use crate::palette::{Color32, css};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/art");

/// The units of a picture to a cell of the board.
pub const CELL: f32 = 100.0;

/// A file in `assets/art`, named without its ending.
pub fn file(name: &str) -> &'static str {
    FILES.get_file(format!("{name}.svg")).and_then(|file| file.contents_utf8()).unwrap_or_default()
}

/// The names of the files in a folder of `assets/art`, without their endings.
pub fn names_in(folder: &str) -> impl Iterator<Item = &'static str> + use<> {
    FILES.get_dir(folder).into_iter().flat_map(Dir::files).filter_map(|file| file.path().file_stem()?.to_str())
}

/// What a file draws, in the file's own units, to be a part of another picture.
pub fn part(name: &str) -> &'static str {
    contents(file(name))
}

/// The same for any whole picture.
pub fn contents(document: &str) -> &str {
    let contents = document.split_once('>').map_or("", |(_, rest)| rest);
    contents.trim_end().trim_end_matches("</svg>")
}

/// A whole picture, whose `body` is drawn between two corners.
pub fn document([min, max]: [Vec2; 2], body: &str) -> String {
    let Vec2 { x, y } = min;
    let Vec2 { x: width, y: height } = max - min;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}" stroke-linecap="round" stroke-linejoin="round">{body}</svg>"#
    )
}

/// A square picture around the origin.
pub fn square(side: f32, body: &str) -> String {
    document([Vec2::splat(-side / 2.0), Vec2::splat(side / 2.0)], body)
}

/// A point, as short as it can be written, since phones are sent every picture.
pub fn pair(point: Vec2) -> String {
    let Vec2 { x, y } = (point * 10.0).round() / 10.0 + 0.0;
    format!("{x} {y}")
}

/// `body`, moved and scaled.
pub fn placed(x: f32, y: f32, scale: f32, body: &str) -> String {
    format!(r#"<g transform="translate({x:.1} {y:.1}) scale({scale:.3})">{body}</g>"#)
}

fn stops(colours: &[(f32, Color32)]) -> String {
    colours.iter().map(|&(at, colour)| format!(r#"<stop offset="{at}" stop-color="{}"/>"#, css(colour))).collect()
}

/// A gradient across a shape, from its top left corner to `end`, where (1, 1) is its bottom right.
pub fn gradient(id: &str, end: (f32, f32), colours: &[(f32, Color32)]) -> String {
    format!(r#"<linearGradient id="{id}" x2="{}" y2="{}">{}</linearGradient>"#, end.0, end.1, stops(colours))
}

/// A gradient for something round that is lit from the top left.
pub fn ball(id: &str, colours: &[(f32, Color32)]) -> String {
    format!(r#"<radialGradient id="{id}" cx=".36" cy=".28" r=".82">{}</radialGradient>"#, stops(colours))
}

/// The path of a closed shape with straight sides.
pub fn polygon(points: impl IntoIterator<Item = Vec2>) -> String {
    let points: Vec<_> = points.into_iter().map(pair).collect();
    format!("M{}z", points.join(" "))
}

/// The path of a star around the origin, with a point upward.
pub fn star(points: u8, outer: f32, inner: f32) -> String {
    polygon((0..points * 2).map(|nth| {
        let direction = Vec2::from_angle(std::f32::consts::PI * f32::from(nth) / f32::from(points));
        -direction.perp() * if nth % 2 == 0 { outer } else { inner }
    }))
}
