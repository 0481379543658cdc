//! The German board: round spots on a black line, over a yellow ground.

use glam::Vec2;
use ludo_rules::Colour;

use super::{
    Painter,
    pen::{Slab, fill, stroke},
};
use crate::{
    art::{
        pawn::emblem,
        svg::{part, placed},
    },
    palette::{Color32, css, shaded},
};

impl Painter<'_> {
    pub(super) fn spots(&mut self) {
        let geometry = self.geometry;
        let line = css(self.finish.line);
        self.pen.svg += &format!(
            r##"<defs><g id="spot"><circle cy="4" r="42" fill="{line}" fill-opacity=".25"/><circle r="39" stroke="{line}" stroke-width="5"/>
            <path d="M-29-8A30 30 0 0 1-4-30" fill="none" stroke="#fff" stroke-opacity=".4" stroke-width="4"/></g></defs>"##
        );
        // The cross is a shade paler than the corners, so that the way round is seen at a glance.
        let track = || geometry.squares().map(|square| geometry.square(square));
        let pale = self.finish.ground.lerp_to_gamma(self.finish.square, 0.3);
        let black = self.finish.line;
        self.pen.polygon(track(), &format!(r#"{} stroke="{}" stroke-width="8""#, fill(pale), css(black)));
        for colour in geometry.colours() {
            self.spotted_lane(colour);
            self.spotted_yard(colour);
        }
        self.round_centre();
        for square in geometry.squares() {
            self.spot(geometry.square(square), 1.0, self.paint_of(square));
            self.sign(square, geometry.square(square), 0.85);
        }
    }

    fn spot(&mut self, at: Vec2, size: f32, paint: Color32) {
        self.pen.decal(at, &format!(r##"<use href="#spot" transform="scale({size:.2})" {}/>"##, fill(paint)));
    }

    fn spotted_lane(&mut self, colour: Colour) {
        let geometry = self.geometry;
        let paint = self.paint(colour);
        let gate = geometry.square(geometry.board().gate(colour));
        let spots: Vec<_> = geometry.lane().map(|place| geometry.centre(colour, place)).collect();
        let ribbon = self.pen.line([gate].into_iter().chain(spots.iter().copied()));
        self.pen.path(&ribbon, &stroke(shaded(paint, 0.25), 20.0));
        for at in spots {
            self.spot(at, 0.92, paint);
            self.lane_sign(colour, at, paint);
        }
    }

    /// A spot for each piece on a plate, in a wreath.
    fn spotted_yard(&mut self, colour: Colour) {
        let geometry = self.geometry;
        let paint = self.paint(colour);
        let middle = geometry.home(colour);
        let scale = geometry.yard_scale();
        let plate = Slab::disc(middle, 2.42 * scale);
        let line = css(self.finish.line);
        let floor = fill(self.finish.tint(paint, 0.22));
        self.pen.slab(&plate, 0.0, &format!(r#"{} stroke="{line}" stroke-width="4""#, fill(paint)));
        self.pen.slab(&Slab::disc(middle, 2.26 * scale), 0.0, &format!(r#"{floor} stroke="{line}" stroke-width="2""#));
        self.pen.decal(middle, &placed(0.0, 0.0, 2.2 * scale, &emblem(colour, self.finish.ink(shaded(paint, 0.1)))));
        for number in 0..geometry.pieces() {
            self.spot(geometry.yard_slot(colour, number), 1.65 * scale, paint);
        }
        let sprig = format!(r#"<g color="{}">{}</g>"#, css(self.finish.print), part("board/sprig"));
        for corner in self.nooks(colour, &Slab::new(geometry.home_corners(colour), 0.0), 0.8 * scale, 2.9 * scale) {
            self.pen.pointing(corner, corner - middle, &placed(0.0, 0.0, scale, &sprig));
        }
    }
}
