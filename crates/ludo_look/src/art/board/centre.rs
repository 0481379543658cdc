//! The middle of the board: a goal, or where there is none an ornament.

use glam::Vec2;

use super::{
    Painter,
    pen::{Slab, fill, stroke},
};
use crate::{
    art::svg::{ball, placed, star},
    palette::{GOLD, css, lighter, shaded},
};

impl Painter<'_> {
    /// A low pyramid, or a plain slab.
    pub(super) fn flat_sided_centre(&mut self) {
        let radius = self.geometry.goal_radius() - 0.06;
        if self.geometry.board().has_goal() {
            let half = radius * self.geometry.half_angle().tan();
            self.goal(&[Vec2::new(radius, -half), Vec2::ZERO, Vec2::new(radius, half)]);
        } else {
            let slab = Slab::new(self.geometry.polygon(radius), 0.12);
            self.pen.slab(&slab, 0.0, &fill(self.finish.square));
            self.pen.slab(&slab.inset(0.16), 0.0, &stroke(self.finish.print, 3.0));
            self.compass(radius - 0.3);
        }
    }

    /// A dish in the players' colours, or only the compass.
    pub(super) fn round_centre(&mut self) {
        const PIECES: u8 = 12;
        let geometry = self.geometry;
        if geometry.board().has_goal() {
            // Between more arms, the spots on the inner corners come nearer to the dish.
            let radius = geometry.goal_radius() - if geometry.is_square() { 0.0 } else { 0.1 };
            self.pen.slab(&Slab::disc(geometry.middle(), radius + 0.04), 0.0, &fill(self.finish.line));
            let angle = |nth| (2.0 * f32::from(nth) / f32::from(PIECES) - 1.0) * geometry.half_angle();
            let rim = |nth| Vec2::from_angle(angle(nth)) * (radius - 0.04);
            self.goal(&(0..=PIECES).map(rim).chain([Vec2::ZERO]).collect::<Vec<_>>());
        } else {
            self.compass(geometry.goal_radius());
        }
    }

    /// A face for each colour, whose corners are given along its arm and across it, and a brass star.
    fn goal(&mut self, face: &[Vec2]) {
        let geometry = self.geometry;
        let middle = self.geometry.middle();
        for colour in geometry.colours() {
            // The lamp is above the far side, a little to the left.
            let light = 0.08 + 0.08 * geometry.inward(colour).dot(Vec2::new(0.35, 0.94));
            let paint = lighter(self.paint(colour), light);
            let seam = css(lighter(GOLD, 0.35));
            self.pen.svg += &ball(&format!("goal-{colour}"), &[(0.0, lighter(paint, 0.1)), (1.0, shaded(paint, 0.12))]);
            self.pen.polygon(
                face.iter().map(|&corner| geometry.on_arm(colour, corner.x, corner.y)),
                &format!(r#"fill="url(#goal-{colour})" stroke="{seam}" stroke-width="5""#),
            );
        }
        let brass = ball("brass", &[(0.0, lighter(GOLD, 0.65)), (0.5, GOLD), (1.0, shaded(GOLD, 0.25))]);
        let edge = css(shaded(GOLD, 0.5));
        let star = star(5, 40.0, 18.0);
        let medal = format!(
            r##"{brass}<circle cy="7" r="58" fill-opacity=".3"/><circle r="55" fill="url(#brass)" stroke="{edge}" stroke-width="3"/>
            <circle r="46" fill="{edge}" fill-opacity=".3"/><path d="{star}" fill="#fff8dc" stroke="{edge}" stroke-width="2.5"/>"##
        );
        self.pen.decal(middle, &placed(0.0, 0.0, (geometry.goal_scale() + geometry.goal_radius() / 1.5) / 2.0, &medal));
    }

    /// A star with a point towards each lane, which nobody takes for a place to stand.
    fn compass(&mut self, radius: f32) {
        let middle = self.geometry.middle();
        let line = self.finish.line;
        let rays = format!(r#"<path d="M0 0 17-17 72 0 17 17z" {}/>"#, fill(self.finish.print));
        for colour in self.geometry.colours() {
            self.pen.pointing(middle, self.geometry.homeward(colour), &placed(0.0, 0.0, radius, &rays));
        }
        let (half, waist) = self.geometry.half_angle().sin_cos();
        let [half, waist] = [half, waist].map(|share| (34.0 * share).round());
        for colour in self.geometry.colours() {
            let paint = self.paint(colour);
            let edge = stroke(line, 2.0 + 1.0 / radius);
            let lit = fill(lighter(paint, 0.15));
            let dim = fill(shaded(paint, 0.25));
            let point = format!(
                r#"<path d="M0 0-{waist}-{half}-100 0z" {lit}/><path d="M0 0-{waist} {half}-100 0z" {dim}/><path d="M0 0-{waist}-{half}-100 0-{waist} {half}z" {edge}/>"#
            );
            self.pen.pointing(middle, self.geometry.inward(colour), &placed(0.0, 0.0, radius, &point));
        }
    }
}
