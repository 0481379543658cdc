//! The middle of the board: a goal, or where there is none an ornament.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;
use ludo_rules::Colour;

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
    pub(super) fn square_centre(&mut self) {
        let middle = self.geometry.middle();
        let half = self.geometry.goal_side() / 2.0 - 0.06;
        if self.geometry.board().has_goal() {
            self.goal(&[Vec2::splat(-half), Vec2::ZERO, Vec2::new(-half, half)]);
        } else {
            let slab = Slab::square(middle, 2.0 * half, 0.12);
            self.pen.slab(slab, 0.0, &fill(self.finish.square));
            self.pen.slab(slab.inset(0.16), 0.0, &stroke(self.finish.print, 3.0));
            self.compass(half - 0.3);
        }
    }

    /// A dish in four colours, or only the compass.
    pub(super) fn round_centre(&mut self) {
        const PIECES: u8 = 12;
        let radius = self.geometry.goal_side() / 2.0;
        if self.geometry.board().has_goal() {
            self.pen.slab(Slab::disc(self.geometry.middle(), radius + 0.04), 0.0, &fill(self.finish.line));
            let rim = |nth| Vec2::from_angle((f32::from(nth) / f32::from(PIECES) - 0.5) * FRAC_PI_2) * (0.04 - radius);
            self.goal(&(0..=PIECES).map(rim).chain([Vec2::ZERO]).collect::<Vec<_>>());
        } else {
            self.compass(radius);
        }
    }

    /// A face for each colour, of which red's has these corners about the middle, and a brass star.
    fn goal(&mut self, face: &[Vec2]) {
        let geometry = self.geometry;
        let middle = self.geometry.middle();
        for (colour, light) in Colour::ALL.into_iter().zip([0.1, 0.16, 0.04, 0.0]) {
            let paint = lighter(self.paint(colour), light);
            let seam = css(lighter(GOLD, 0.35));
            self.pen.svg += &ball(&format!("goal-{colour}"), &[(0.0, lighter(paint, 0.1)), (1.0, shaded(paint, 0.12))]);
            self.pen.polygon(
                face.iter().map(|&corner| geometry.turned(middle + corner, colour)),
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
        self.pen.decal(middle, &placed(0.0, 0.0, geometry.goal_scale(), &medal));
    }

    /// A star with a point towards each lane, which nobody takes for a place to stand.
    fn compass(&mut self, radius: f32) {
        let middle = self.geometry.middle();
        let line = self.finish.line;
        let rays = format!(r#"<path d="{}" transform="rotate(45)" {}/>"#, star(4, 72.0, 24.0), fill(self.finish.print));
        self.pen.decal(middle, &placed(0.0, 0.0, radius, &rays));
        for colour in Colour::ALL {
            let paint = self.paint(colour);
            let edge = stroke(line, 2.0 + 1.0 / radius);
            let lit = fill(lighter(paint, 0.15));
            let dim = fill(shaded(paint, 0.25));
            let point = format!(
                r#"<path d="M0 0-24-24-100 0z" {lit}/><path d="M0 0-24 24-100 0z" {dim}/><path d="M0 0-24-24-100 0-24 24z" {edge}/>"#
            );
            self.pen.pointing(middle, self.geometry.inward(colour), &placed(0.0, 0.0, radius, &point));
        }
    }
}
