//! The classic board: square tiles, and a yard or a house in each corner.

use glam::Vec2;
use ludo_rules::{Colour, Place, Square};

use super::{Painter, pen::fill};
use crate::palette::Color32;

impl Painter<'_> {
    pub(super) fn tiles(&mut self) {
        self.pen.svg += &self.finish.tile(self.palette.theme, self.pen.lens.relief());
        self.geometry.squares().for_each(|square| self.track_tile(square));
        for colour in self.geometry.colours() {
            self.tiled_lane(colour);
            self.home(colour);
        }
        self.flat_sided_centre();
    }

    fn tile(&mut self, colour: Colour, place: Place, paint: Color32) {
        let turn = match self.geometry.slant(colour, place) {
            0 => String::new(),
            degrees => format!(r#" transform="rotate({degrees})""#),
        };
        self.pen.decal(self.geometry.centre(colour, place), &format!(r##"<use href="#tile" {}{turn}/>"##, fill(paint)));
    }

    fn track_tile(&mut self, square: Square) {
        let at = self.geometry.square(square);
        self.tile(Colour::Red, square.into(), self.paint_of(square));
        self.sign(square, at, 1.0);
    }

    fn tiled_lane(&mut self, colour: Colour) {
        for place in self.geometry.lane() {
            let at = self.geometry.centre(colour, place);
            let paint = self.lane_paint(colour, place);
            self.tile(colour, place, paint);
            self.lane_sign(colour, at - Vec2::Y * 0.02, paint);
        }
    }
}
