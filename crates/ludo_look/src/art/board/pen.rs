//! Drawing on the board through a lens.

use glam::Vec2;

use crate::{
    art::svg::{CELL, pair, placed, polygon},
    lens::Lens,
    palette::{Color32, css},
};

/// Collects a picture. Points are in cells of the board.
pub struct Pen {
    pub lens: Lens,
    pub svg: String,
}

/// A rectangle with round corners.
#[derive(Clone, Copy)]
pub struct Slab {
    pub middle: Vec2,
    pub half: Vec2,
    pub radius: f32,
}

impl Slab {
    pub fn square(middle: Vec2, side: f32, radius: f32) -> Self {
        Self { middle, half: Vec2::splat(side / 2.0), radius }
    }

    pub fn disc(middle: Vec2, radius: f32) -> Self {
        Self::square(middle, 2.0 * radius, radius)
    }

    /// With each edge moved inward.
    pub fn inset(self, by: f32) -> Self {
        Self { half: self.half - by, radius: (self.radius - by * 0.6).max(0.04), ..self }
    }
}

pub fn fill(colour: Color32) -> String {
    format!(r#"fill="{}""#, css(colour))
}

pub fn stroke(colour: Color32, width: f32) -> String {
    format!(r#"fill="none" stroke="{}" stroke-width="{width}""#, css(colour))
}

impl Pen {
    pub fn new(lens: Lens) -> Self {
        Self { lens, svg: String::new() }
    }

    fn point(&self, point: Vec2) -> Vec2 {
        self.lens.project(point) * CELL
    }

    pub fn path(&mut self, path: &str, paint: &str) {
        self.svg += &format!(r#"<path d="{path}" {paint}/>"#);
    }

    /// The path of `slab`, `depth` cells under the board's surface.
    pub fn outline(&self, slab: Slab, depth: f32) -> String {
        let mut path = String::new();
        for (nth, corner) in
            [Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::ONE, Vec2::new(-1.0, 1.0)].into_iter().enumerate()
        {
            let tip = slab.middle + corner * slab.half;
            let back = (corner.perp() + corner) / -2.0;
            let on = (corner.perp() - corner) / 2.0;
            let points = [back, back * 0.45, on * 0.45, on].map(|way| {
                let point = self.point(tip + way * slab.radius) + Vec2::Y * depth * self.lens.relief() * CELL;
                pair(point)
            });
            path += &format!("{}{}C{}", if nth == 0 { 'M' } else { 'L' }, points[0], points[1..].join(" "));
        }
        path + "z"
    }

    pub fn slab(&mut self, slab: Slab, depth: f32, paint: &str) {
        self.path(&self.outline(slab, depth), paint);
    }

    pub fn polygon(&mut self, points: impl IntoIterator<Item = Vec2>, paint: &str) {
        self.path(&polygon(points.into_iter().map(|point| self.point(point))), paint);
    }

    /// The path of an open line.
    pub fn line(&self, points: impl IntoIterator<Item = Vec2>) -> String {
        polygon(points.into_iter().map(|point| self.point(point))).replace('z', "")
    }

    /// Lays a small picture flat on the board, with its origin on `point`.
    pub fn decal(&mut self, point: Vec2, body: &str) {
        let [a, b, c, d, x, y] = self.lens.around(point).to_cols_array();
        let [a, b, c, d] = [a, b, c, d].map(|factor| (factor * 1000.0).round() / 1000.0 + 0.0);
        let at = pair(Vec2::new(x, y) * CELL);
        self.svg += &format!(r#"<g transform="matrix({a} {b} {c} {d} {at})">{body}</g>"#);
    }

    /// The same for one that points right, turned to point along `direction`.
    pub fn pointing(&mut self, point: Vec2, direction: Vec2, body: &str) {
        self.decal(point, &format!(r#"<g transform="rotate({:.0})">{body}</g>"#, direction.to_angle().to_degrees()));
    }

    /// Stands a small picture upright, with its origin on `point`.
    pub fn stand(&mut self, point: Vec2, body: &str) {
        let Vec2 { x, y } = self.point(point);
        self.svg += &placed(x, y, self.lens.scale(point), body);
    }
}
