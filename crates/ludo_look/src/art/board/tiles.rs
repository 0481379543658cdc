//! The classic board: square tiles, and a yard or a house in each corner.

use glam::Vec2;
use ludo_rules::{Colour, Square};

use super::{Painter, pen::fill};
use crate::palette::Color32;

impl Painter<'_> {
    pub(super) fn tiles(&mut self) {
        self.pen.svg += &self.finish.tile(self.palette.theme, self.pen.lens.relief());
        self.geometry.squares().for_each(|square| self.track_tile(square));
        for colour in Colour::ALL {
            self.tiled_lane(colour);
            self.home(colour);
        }
        self.square_centre();
    }

    fn tile(&mut self, at: Vec2, colour: Color32) {
        self.pen.decal(at, &format!(r##"<use href="#tile" {}/>"##, fill(colour)));
    }

    fn track_tile(&mut self, square: Square) {
        let at = self.geometry.square(square);
        self.tile(at, self.paint_of(square));
        self.sign(square, at, 1.0);
    }

    fn tiled_lane(&mut self, colour: Colour) {
        for place in self.geometry.lane() {
            let at = self.geometry.centre(colour, place);
            let paint = self.lane_paint(colour, place);
            self.tile(at, paint);
            self.lane_sign(colour, at - Vec2::Y * 0.02, paint);
        }
    }
}
