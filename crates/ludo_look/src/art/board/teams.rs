//! In teams, the rim by each home wears both partners' colours, as a scarf does.

use glam::Vec2;
use ludo_rules::Colour;

use super::{
    Painter,
    pen::{Slab, fill},
};
use crate::{
    art::{
        pawn::{emblem, print_on},
        svg::placed,
    },
    lens::RIM,
    palette::{INK, PAPER, css},
};

/// On each side of a corner.
const STRIPES: u8 = 7;

impl Painter<'_> {
    pub(super) fn team_colours(&mut self, colour: Colour) {
        // Both partners' corners begin with the same colour, so that they look alike.
        let team = [colour.min(colour.opposite()), colour.max(colour.opposite())];
        let middle = self.geometry.middle();
        let outward = (self.geometry.home(colour) - middle).signum();
        let corner = middle + outward * (self.geometry.side() + RIM) / 2.0;
        let length = self.geometry.home_side() / f32::from(STRIPES);
        for along in [Vec2::X, Vec2::Y] {
            for nth in 0..STRIPES {
                let middle = corner - outward * along * length * (f32::from(nth) + 0.5);
                let half = along * length / 2.0 + (Vec2::ONE - along) * RIM * 0.3;
                let paint = self.paint(team[usize::from(nth % 2)]);
                self.pen.slab(Slab { middle, half, radius: 0.03 }, 0.0, &fill(paint));
            }
        }
        let badge = |(colour, x): (Colour, f32)| {
            let paint = self.paint(colour);
            let disc = format!(r#"<circle r="24" fill="{}" stroke="{}" stroke-width="5"/>"#, css(paint), css(PAPER));
            placed(x, 0.0, 1.0, &(disc + &emblem(colour, print_on(paint))))
        };
        let badges: String = team.into_iter().zip([-21.0, 21.0]).map(badge).collect();
        let edge = format!(r#"<path d="M-21 0h42" stroke="{}" stroke-width="59"/>"#, css(INK));
        self.pen.decal(corner - outward * Vec2::new(0.35, 0.1), &placed(0.0, 0.0, 1.15, &(edge + &badges)));
    }
}
