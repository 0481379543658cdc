//! A player's corner of the board: a yard, or bedrooms and a prison.

use glam::Vec2;
use ludo_rules::{Colour, Place};

use super::{
    Painter,
    pen::{Slab, fill, stroke},
};
use crate::{
    art::{
        pawn::emblem,
        svg::{gradient, part, placed, star},
    },
    palette::{Color32, PAPER, css, lighter, shaded},
};

/// The side of the picture of a prison's bars, in cells.
pub const PRISON_SIDE: f32 = 1.4;

impl Painter<'_> {
    pub(super) fn home(&mut self, colour: Colour) {
        let paint = self.paint(colour);
        let relief = self.finish.relief;
        let whole = Slab::square(self.geometry.home(colour), self.geometry.home_side() - 0.08, 0.16);
        let top =
            Slab { middle: whole.middle - Vec2::Y * relief / 2.0, half: whole.half - Vec2::Y * relief / 2.0, ..whole };
        self.pen.svg += &gradient(colour.name(), (0.6, 1.0), &[(0.0, lighter(paint, 0.1)), (1.0, shaded(paint, 0.1))]);
        self.pen.slab(whole, 0.0, &fill(shaded(paint, 0.4)));
        let edge = css(lighter(paint, 0.3));
        self.pen.slab(top, 0.0, &format!(r#"fill="url(#{colour})" stroke="{edge}" stroke-width="1.5""#));
        if self.look.has_bedrooms { self.bedrooms(colour, top) } else { self.yard(colour, top) }
    }

    /// A round dish with a rosette, and a hollow for each piece.
    fn yard(&mut self, colour: Colour, home: Slab) {
        let paint = self.paint(colour);
        let floor = self.finish.square;
        let side = self.geometry.home_side();
        let line = lighter(paint, 0.45);
        let scale = self.geometry.yard_scale();
        self.pen.slab(home.inset(0.22 * scale), 0.0, &stroke(line, 3.0));
        for corner in [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)] {
            self.pen.decal(
                home.middle + corner * (home.half - 0.7 * scale),
                &placed(0.0, 0.0, 1.5 * scale, &emblem(colour, line)),
            );
        }
        let dish = Slab::square(home.middle, side * 0.82, side * 0.41);
        let disc = |inset: f32| Slab { radius: dish.radius - inset, ..dish.inset(inset) };
        self.pen.slab(disc(-0.05), 0.02, &fill(line));
        self.pen.slab(disc(0.0), 0.0, &fill(shaded(paint, 0.45)));
        self.pen.slab(disc(0.03), self.finish.relief * 0.7, &fill(floor));
        let tint = |share: f32| css(self.finish.tint(paint, share));
        let rays = star(4, 215.0, 42.0);
        let small_rays = star(4, 95.0, 34.0);
        let pale = tint(0.2);
        let mid = tint(0.45);
        let rosette = format!(
            r#"<circle r="218" fill="none" stroke="{mid}" stroke-width="6" stroke-dasharray="0 19.02"/><path d="{rays}" fill="{pale}"/>
            <path d="{small_rays}" fill="{mid}" transform="rotate(45)"/><circle r="36" fill="{}"/>{}"#,
            css(paint),
            placed(0.0, 0.0, 1.3, &emblem(colour, PAPER)),
        );
        self.pen.decal(home.middle, &placed(0.0, 0.0, scale, &rosette));
        let hollow = format!(
            r#"<circle r="64" fill="{}"/><circle r="56" fill="{}"/><circle cy="4" r="52" fill="{mid}"/>"#,
            css(paint),
            css(shaded(paint, 0.4)),
        );
        for number in 0..4 {
            self.pen.decal(self.geometry.yard_slot(colour, number), &placed(0.0, 0.0, scale, &hollow));
        }
    }

    /// A room with a boarded floor, a rug under each bed, and a runner along the way of a Crossover.
    fn bedrooms(&mut self, colour: Colour, home: Slab) {
        let geometry = self.geometry;
        let paint = self.paint(colour);
        let at = |place| geometry.centre(colour, place);
        let room = home.inset(0.26);
        let floor = self.floor(paint);
        self.pen.slab(room, 0.0, &fill(shaded(paint, 0.42)));
        let wall = 0.04 + self.finish.relief;
        let room = Slab { middle: room.middle + Vec2::Y * wall, half: room.half - Vec2::new(0.02, wall), ..room };
        self.pen.slab(room, 0.0, &fill(floor));
        self.floorboards(room, &stroke(floor.lerp_to_gamma(shaded(paint, 0.3), 0.22), 2.0));

        let from = at(Place::REAR);
        let to = at(Place::PRISON);
        let across = (to - from).normalize().perp();
        let runner = |half: f32| [from + across * half, to + across * half, to - across * half, from - across * half];
        self.pen.polygon(runner(0.5), &fill(paint));
        self.pen.polygon(runner(0.41), &(stroke(lighter(paint, 0.6), 3.5) + r#" stroke-dasharray="9 9""#));
        let step = format!(r#"<circle cy="4" r="30" {}/><circle r="30" {}/>"#, fill(shaded(paint, 0.4)), fill(PAPER));
        for hall in [Place::HALL1, Place::HALL2] {
            self.pen.decal(at(hall), &step);
            self.pen.decal(at(hall), &format!(r#"<path d="{}" {}/>"#, star(4, 21.0, 8.0), fill(paint)));
        }

        let rug = format!(
            r#"<circle r="92" {}/><circle r="81" {} stroke-dasharray="9 9"/>"#,
            fill(if self.finish.has_pale_squares() { paint.lerp_to_gamma(floor, 0.4) } else { shaded(paint, 0.2) }),
            stroke(lighter(paint, 0.75), 3.5)
        );
        let bed = format!(r#"<g color="{}">{}</g>"#, css(lighter(paint, 0.8)), part("board/bed"));
        for bedroom in Place::BEDROOMS {
            self.pen.decal(at(bedroom), &rug);
            self.pen.stand(at(bedroom), &bed);
        }
        self.pen.stand(to, &(part("board/prison").to_owned() + part("board/bars")));
    }

    /// Pale squares get a pale floor, and dark ones a dark.
    fn floor(&self, paint: Color32) -> Color32 {
        if self.finish.has_pale_squares() { lighter(paint, 0.66) } else { self.finish.tint(paint, 0.3) }
    }

    fn floorboards(&mut self, room: Slab, paint: &str) {
        const BOARDS: u8 = 12;
        let corner = room.middle - room.half;
        let size = room.half * 2.0;
        let point = |x: f32, row: u8| corner + size * Vec2::new(x, f32::from(row) / f32::from(BOARDS));
        let mut path = String::new();
        for row in 0..BOARDS {
            path += &self.pen.line([point(0.0, row), point(1.0, row)]);
            for joint in [0.08, 0.54].map(|x| x + f32::from(row * 2 % 5) * 0.09) {
                path += &self.pen.line([point(joint, row), point(joint, row + 1)]);
            }
        }
        self.pen.path(&path, paint);
    }
}
