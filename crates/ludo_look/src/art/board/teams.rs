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
        let geometry = self.geometry;
        let partner = geometry.board().opposite(colour);
        let team = [colour.min(partner), colour.max(partner)];
        let rim = Slab::new(geometry.polygon(geometry.radius() + RIM / 2.0), 0.0);
        let Some((corner, before, after)) = rim.corners().nth(colour.index()) else { return };
        let length = geometry.home_side() * geometry.half_angle().tan() / f32::from(STRIPES);
        for along in [-before, after] {
            let across = along.perp() * RIM * 0.3;
            for nth in 0..STRIPES {
                let start = corner + along * length * f32::from(nth);
                let end = start + along * length;
                let paint = self.paint(team[usize::from(nth % 2)]);
                self.pen.polygon([start - across, end - across, end + across, start + across], &fill(paint));
            }
        }
        let badge = |(colour, x): (Colour, f32)| {
            let paint = self.paint(colour);
            let disc = format!(r#"<circle r="24" fill="{}" stroke="{}" stroke-width="5"/>"#, css(paint), css(PAPER));
            placed(x, 0.0, 1.0, &(disc + &emblem(colour, print_on(paint))))
        };
        let badges: String = team.into_iter().zip([-21.0, 21.0]).map(badge).collect();
        let edge = format!(r#"<path d="M-21 0h42" stroke="{}" stroke-width="59"/>"#, css(INK));
        self.pen.decal(
            corner - geometry.homeward(colour) * Vec2::new(0.5, 0.14),
            &placed(0.0, 0.0, 1.15, &(edge + &badges)),
        );
    }
}
