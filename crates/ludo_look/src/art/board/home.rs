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
        let whole = Slab::new(self.geometry.home_corners(colour), 0.16).inset_each(|_| 0.04);
        let top = whole.inset_each(|facing| relief * facing.y.max(0.0));
        self.pen.svg += &gradient(colour.name(), (0.6, 1.0), &[(0.0, lighter(paint, 0.1)), (1.0, shaded(paint, 0.1))]);
        self.pen.slab(&whole, 0.0, &fill(shaded(paint, 0.4)));
        let edge = css(lighter(paint, 0.3));
        self.pen.slab(&top, 0.0, &format!(r#"fill="url(#{colour})" stroke="{edge}" stroke-width="1.5""#));
        if self.look.has_bedrooms { self.bedrooms(colour, &top) } else { self.yard(colour, &top) }
    }

    /// A round dish with a rosette, and a hollow for each piece.
    fn yard(&mut self, colour: Colour, home: &Slab) {
        let paint = self.paint(colour);
        let floor = self.finish.square;
        let middle = self.geometry.home(colour);
        let line = lighter(paint, 0.45);
        let scale = self.geometry.yard_scale();
        self.pen.slab(&home.inset(0.22 * scale), 0.0, &stroke(line, 3.0));
        for corner in self.nooks(colour, home, 0.66 * scale, 3.0 * scale) {
            self.pen.decal(corner, &placed(0.0, 0.0, 1.5 * scale, &emblem(colour, line)));
        }
        let disc = |inset: f32| Slab::disc(middle, 2.46 * scale - inset);
        self.pen.slab(&disc(-0.05), 0.02, &fill(line));
        self.pen.slab(&disc(0.0), 0.0, &fill(shaded(paint, 0.45)));
        self.pen.slab(&disc(0.03), self.finish.relief * 0.7, &fill(floor));
        let tint = |share: f32| css(self.finish.tint(paint, share));
        let points = self.ornament_points();
        let rays = star(points, 215.0, 42.0);
        let small_rays = star(points, 95.0, 34.0);
        let between = 180 / points;
        let pale = tint(0.2);
        let mid = tint(0.45);
        let rosette = format!(
            r#"<circle r="218" fill="none" stroke="{mid}" stroke-width="6" stroke-dasharray="0 19.02"/><path d="{rays}" fill="{pale}"/>
            <path d="{small_rays}" fill="{mid}" transform="rotate({between})"/><circle r="36" fill="{}"/>{}"#,
            css(paint),
            placed(0.0, 0.0, 1.3, &emblem(colour, PAPER)),
        );
        self.pen.decal(middle, &placed(0.0, 0.0, scale, &rosette));
        let hollow = format!(
            r#"<circle r="64" fill="{}"/><circle r="56" fill="{}"/><circle cy="4" r="52" fill="{mid}"/>"#,
            css(paint),
            css(shaded(paint, 0.4)),
        );
        for number in 0..self.geometry.pieces() {
            self.pen.decal(self.geometry.yard_slot(colour, number), &placed(0.0, 0.0, scale, &hollow));
        }
    }

    /// The corners of `colour`'s `home` that have room for an ornament: `inset` from both edges, and at least
    /// `clearance` from its middle.
    pub(super) fn nooks(&self, colour: Colour, home: &Slab, inset: f32, clearance: f32) -> Vec<Vec2> {
        let middle = self.geometry.home(colour);
        let inner = home.inset(inset);
        inner.corners().map(|(corner, ..)| corner).filter(|corner| corner.distance(middle) > clearance).collect()
    }

    /// How many points a yard's ornament has, so that they fall between the pieces.
    pub(super) fn ornament_points(&self) -> u8 {
        match self.geometry.pieces() {
            2 => 6,
            3 => 3,
            _ => 4,
        }
    }

    /// A room with a boarded floor, a rug under each bed, and a runner along the way of a Crossover.
    fn bedrooms(&mut self, colour: Colour, home: &Slab) {
        let geometry = self.geometry;
        let paint = self.paint(colour);
        let at = |place| geometry.centre(colour, place);
        let scale = geometry.furniture_scale();
        let room = home.inset(0.26 * scale * scale);
        let floor = self.floor(paint);
        self.pen.slab(&room, 0.0, &fill(shaded(paint, 0.42)));
        let wall = 0.04 + self.finish.relief;
        let room = room.inset_each(|facing| 0.02 * facing.x.abs() + 2.0 * wall * (-facing.y).max(0.0));
        self.pen.slab(&room, 0.0, &fill(floor));
        self.floorboards(&room, &stroke(floor.lerp_to_gamma(shaded(paint, 0.3), 0.22), 2.0));

        let from = at(Place::REAR);
        let to = at(Place::PRISON);
        let across = (to - from).normalize().perp() * scale;
        let runner = |half: f32| [from + across * half, to + across * half, to - across * half, from - across * half];
        self.pen.polygon(runner(0.5), &fill(paint));
        self.pen.polygon(runner(0.41), &(stroke(lighter(paint, 0.6), 3.5) + r#" stroke-dasharray="9 9""#));
        let step = format!(
            r#"<circle cy="4" r="30" {}/><circle r="30" {}/><path d="{}" {}/>"#,
            fill(shaded(paint, 0.4)),
            fill(PAPER),
            star(4, 21.0, 8.0),
            fill(paint)
        );
        let step = self.pen.define(&format!("step-{colour}"), scale, &step);
        for hall in [Place::HALL1, Place::HALL2] {
            self.pen.decal(at(hall), &step);
        }

        let rug = format!(
            r#"<circle r="92" {}/><circle r="81" {} stroke-dasharray="9 9"/>"#,
            fill(if self.finish.has_pale_squares() { paint.lerp_to_gamma(floor, 0.4) } else { shaded(paint, 0.2) }),
            stroke(lighter(paint, 0.75), 3.5)
        );
        let bed = format!(
            r#"<g color="{}">{}</g>"#,
            css(lighter(paint, 0.8)),
            self.pen.define("bed", scale, part("board/bed"))
        );
        let rug = self.pen.define(&format!("rug-{colour}"), scale, &rug);
        for bedroom in Place::BEDROOMS {
            self.pen.decal(at(bedroom), &rug);
        }
        for bedroom in Place::BEDROOMS {
            self.pen.stand(at(bedroom), &bed);
        }
        let prison = self.pen.define("prison", scale, &(part("board/prison").to_owned() + part("board/bars")));
        self.pen.stand(to, &prison);
    }

    /// Pale squares get a pale floor, and dark ones a dark.
    fn floor(&self, paint: Color32) -> Color32 {
        if self.finish.has_pale_squares() { lighter(paint, 0.66) } else { self.finish.tint(paint, 0.3) }
    }

    fn floorboards(&mut self, room: &Slab, paint: &str) {
        const WIDTH: f32 = 0.44;
        const LENGTH: f32 = 2.5;
        let min = room.corners().fold(Vec2::MAX, |min, (corner, ..)| min.min(corner));
        let max = room.corners().fold(Vec2::MIN, |max, (corner, ..)| max.max(corner));
        let mut lines = Vec::new();
        for row in 0..((max.y - min.y) / WIDTH).ceil() as u8 {
            let y = min.y + f32::from(row) * WIDTH;
            lines.extend(room.clip(min.with_y(y), max.with_y(y)));
            let first_joint = min.x + 0.44 + f32::from(row * 2 % 5) * LENGTH / 5.0;
            for x in [0.0, 1.0, 2.0].map(|nth| first_joint + nth * LENGTH) {
                lines.extend(room.clip(Vec2::new(x, y), Vec2::new(x, y + WIDTH)));
            }
        }
        let path: String = lines.into_iter().map(|line| self.pen.line(line)).collect();
        self.pen.path(&path, paint);
    }
}
