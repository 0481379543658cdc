//! The Spanish board: numbered oblongs, a circle on each safe one, and round nests with rosettes.

use glam::Vec2;
use ludo_rules::{Colour, Place, Square};

use super::{
    Painter, numerals,
    pen::{Slab, fill, stroke},
};
use crate::{
    art::{
        pawn::{emblem, print_on},
        svg::{part, placed},
    },
    palette::{Color32, PAPER, css, lighter, shaded},
};

/// One leaf of a rosette, from the origin to the right.
const PETAL: &str = r#"<path id="petal" d="M0 0Q50-36 100 0Q50 36 0 0z"/>"#;

impl Painter<'_> {
    pub(super) fn oblongs(&mut self) {
        self.pen.svg += &format!("<defs>{PETAL}{}</defs>", numerals::definitions());
        self.geometry.squares().for_each(|square| self.numbered(square));
        for colour in self.geometry.colours() {
            for place in self.geometry.lane() {
                let paint = self.lane_paint(colour, place);
                self.oblong(colour, place, paint);
                self.lane_sign(colour, self.geometry.centre(colour, place), paint);
            }
            self.nest(colour);
        }
        self.flat_sided_centre();
    }

    fn oblong(&mut self, colour: Colour, place: Place, paint: Color32) {
        let paint = format!(r#"{} stroke="{}" stroke-width="4.5""#, fill(paint), css(self.finish.ground));
        self.pen.polygon(self.geometry.outline(colour, place), &paint);
    }

    fn numbered(&mut self, square: Square) {
        let geometry = self.geometry;
        let board = self.geometry.board();
        let is_safe = self.look.safe_squares.contains(&square);
        let is_start = self.start_owner(square).is_some();
        let paint = self.paint_of(square);
        let plain = self.finish.square;
        let paint = if is_safe && !is_start { self.finish.tint(self.finish.print, 0.34) } else { paint };
        self.oblong(Colour::Red, square.into(), paint);

        // The number lies at the outer end, where a piece that is alone leaves it in sight.
        let at = geometry.square(square);
        let (axis, length) = geometry.span(Colour::Red, square.into()).normalize_and_length();
        let outward = if board.cell_of(square).side < 0 { -axis } else { axis };
        let ink = self.start_owner(square).map_or(self.finish.line, |colour| print_on(self.palette.of(colour)));
        // As in Spain, the count begins after a gate, and ends on it.
        let number = board.steps(board.ahead(board.gate(Colour::Red), 1), square) + 1;
        self.pen.decal(at + outward * (length - 1.25) * 0.82, &numerals::number(number, ink));

        let mark = at + outward * ((length - 2.0) * 0.5 - 0.12);
        if is_safe {
            let ring = css(self.finish.line);
            let floor = fill(plain);
            self.pen.decal(mark, &format!(r#"<circle r="35" {floor} stroke="{ring}" stroke-width="5"/>"#));
            if let Some(colour) = self.start_owner(square).or(self.gate_owner(square)) {
                self.arrow(colour, mark, self.finish.ink(self.palette.of(colour)), 0.85);
            }
        } else {
            self.sign(square, mark, 1.0);
        }
    }

    /// A ring of petals round a dish, on a pale corner.
    fn nest(&mut self, colour: Colour) {
        let geometry = self.geometry;
        let paint = self.paint(colour);
        let floor = self.finish.square;
        let middle = geometry.home(colour);
        let scale = geometry.yard_scale();
        let finish = self.finish;
        let tint = |share: f32| finish.tint(paint, share);
        let corner = Slab::new(geometry.home_corners(colour), 0.08).inset_each(|_| 0.03);
        self.pen.slab(&corner, 0.0, &fill(tint(0.3)));
        self.pen.slab(&corner.inset(0.14), 0.0, &stroke(paint, 4.0));
        let sprig = format!(r#"<g color="{}">{}</g>"#, css(finish.ink(shaded(paint, 0.1))), part("board/sprig"));
        let sprig = self.pen.define(&format!("sprig-{colour}"), 1.0, &sprig);
        for nook in self.nooks(colour, &corner, 0.7 * scale, 3.1 * scale) {
            self.pen.pointing(nook, nook - middle, &placed(0.0, 0.0, 0.8 * scale, &sprig));
        }
        let disc = |radius: f32| Slab::disc(middle, radius * scale);
        let edged = |paint| format!(r#"{} stroke="{}" stroke-width="4.5""#, fill(paint), css(self.finish.ground));
        let outer = edged(paint);
        let inner = edged(floor);
        self.pen.slab(&disc(2.75), 0.0, &outer);
        self.rosette(middle, 20, 0.5, [1.5, 2.68].map(|radius| radius * scale), shaded(paint, 0.3));
        self.rosette(middle, 20, 0.0, [1.5, 2.62].map(|radius| radius * scale), lighter(paint, 0.6));
        self.pen.slab(&disc(2.1), 0.0, &inner);
        let points = self.ornament_points();
        self.rosette(middle, points, -f32::from(points) / 4.0, [0.0, 2.0 * scale], tint(0.4));
        self.rosette(middle, 8, 0.5, [0.0, 0.85 * scale], paint);
        let boss = format!(
            r#"<circle r="34" {}/>{}"#,
            fill(shaded(paint, 0.25)),
            placed(0.0, 0.0, 1.4, &emblem(colour, PAPER))
        );
        self.pen.decal(middle, &placed(0.0, 0.0, scale, &boss));
        let seat = format!(r#"<circle r="50" {} stroke="{}" stroke-width="7"/>"#, fill(tint(0.5)), css(paint));
        for number in 0..geometry.pieces() {
            self.pen.decal(geometry.yard_slot(colour, number), &placed(0.0, 0.0, scale, &seat));
        }
    }

    /// `count` petals that reach between two radii, turned by a `shift` of the angle between two.
    fn rosette(&mut self, middle: Vec2, count: u8, shift: f32, [from, to]: [f32; 2], paint: Color32) {
        let petal = |nth: u8| {
            let degrees = (f32::from(nth) + shift) * 360.0 / f32::from(count);
            format!(
                r##"<use href="#petal" transform="rotate({degrees:.0})translate({:.0})scale({:.2})"/>"##,
                from * 100.0,
                to - from
            )
        };
        self.pen.decal(middle, &format!("<g {}>{}</g>", fill(paint), (0..count).map(petal).collect::<String>()));
    }
}
