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

/// A convex polygon with round corners.
#[derive(Clone)]
pub struct Slab {
    /// Clockwise.
    corners: Vec<Vec2>,
    pub radius: f32,
}

impl Slab {
    pub fn new(clockwise_corners: impl IntoIterator<Item = Vec2>, radius: f32) -> Self {
        Self { corners: clockwise_corners.into_iter().collect(), radius }
    }

    pub fn disc(middle: Vec2, radius: f32) -> Self {
        let corners = [Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::ONE, Vec2::new(-1.0, 1.0)];
        Self::new(corners.map(|corner| middle + corner * radius), radius)
    }

    /// Each corner, with the ways in which the edges before and after it run.
    pub fn corners(&self) -> impl Iterator<Item = (Vec2, Vec2, Vec2)> {
        let count = self.corners.len();
        let way_from = move |nth: usize| (self.corners[(nth + 1) % count] - self.corners[nth % count]).normalize();
        (0..count).map(move |nth| (self.corners[nth], way_from(nth + count - 1), way_from(nth)))
    }

    /// With each edge moved inward.
    pub fn inset(&self, by: f32) -> Self {
        Self { radius: (self.radius - by * 0.6).max(0.04), ..self.inset_each(|_| by) }
    }

    /// With each edge moved inward by what `by` gives for the way in which that edge faces.
    pub fn inset_each(&self, by: impl Fn(Vec2) -> f32) -> Self {
        let moved = |(corner, before, after): (Vec2, Vec2, Vec2)| {
            corner + (after * by(-before.perp()) - before * by(-after.perp())) / before.perp_dot(after)
        };
        Self::new(self.corners().map(moved), self.radius)
    }

    /// The part of the line from `from` to `to` that lies inside.
    pub fn clip(&self, from: Vec2, to: Vec2) -> Option<[Vec2; 2]> {
        let mut first = 0.0_f32;
        let mut last = 1.0_f32;
        for (corner, _, way) in self.corners() {
            let [start, end] = [from, to].map(|point| way.perp_dot(point - corner));
            match (start < 0.0, end < 0.0) {
                (true, true) => return None,
                (true, false) => first = first.max(start / (start - end)),
                (false, true) => last = last.min(start / (start - end)),
                (false, false) => {}
            }
        }
        (first < last).then(|| [from.lerp(to, first), from.lerp(to, last)])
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

    /// Defines `body` at this `scale`, unless that is done, and returns what draws it. Phones are sent each picture,
    /// so a part that comes many times is written once.
    pub fn define(&mut self, id: &str, scale: f32, body: &str) -> String {
        if !self.svg.contains(&format!(r#"id="{id}""#)) {
            self.svg += &format!(r#"<defs><g id="{id}" transform="scale({scale})">{body}</g></defs>"#);
        }
        format!(r##"<use href="#{id}"/>"##)
    }

    /// The path of `slab`, `depth` cells under the board's surface.
    pub fn outline(&self, slab: &Slab, depth: f32) -> String {
        let mut path = String::new();
        for (nth, (tip, before, after)) in slab.corners().enumerate() {
            let rounded_part = slab.radius * (before.angle_to(after) / 2.0).tan();
            let points = [-before, -before * 0.45, after * 0.45, after].map(|way| {
                let point = self.point(tip + way * rounded_part) + Vec2::Y * depth * self.lens.relief() * CELL;
                pair(point)
            });
            path += &format!("{}{}C{}", if nth == 0 { 'M' } else { 'L' }, points[0], points[1..].join(" "));
        }
        path + "z"
    }

    pub fn slab(&mut self, slab: &Slab, depth: f32, paint: &str) {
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
