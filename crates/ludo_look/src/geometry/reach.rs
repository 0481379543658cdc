//! What a bomb or an arrest reaches, as shapes on the board.

use glam::Vec2;
use ludo_rules::{Cell, Colour, Place};

use super::Geometry;

impl Geometry {
    /// Rectangles, each by its corners clockwise, that cover just the squares within `reach` cells of `place`.
    ///
    /// A square board is the very grid on which reach is measured, so one is enough. Any other has one on each arm
    /// that is reached.
    pub fn area(self, colour: Colour, place: Place, reach: u8) -> Vec<[Vec2; 4]> {
        let Some(centre) = self.board.cell(colour, place) else { return Vec::new() };
        if !self.is_square() {
            return self.colours().filter_map(|arm| self.area_on_arm(arm, centre, reach)).collect();
        }
        let middle = self.centre(colour, place);
        let half = f32::from(reach) + 0.5;
        let [min, max] =
            [middle - half, middle + half].map(|corner| corner.clamp(Vec2::ZERO, Vec2::splat(self.side())));
        vec![[min, min.with_x(max.x), max, min.with_y(max.y)]]
    }

    fn area_on_arm(self, arm: Colour, centre: Cell, reach: u8) -> Option<[Vec2; 4]> {
        let depths = 0..self.board.measures().arm;
        let cells = depths.flat_map(|depth| (-1..=1).map(move |side| Cell { arm, depth, side }));
        let mut reached = cells.filter(|&cell| self.board.distance(centre, cell) <= reach);
        // They form a rectangle, so the first and the last are at opposite corners.
        let first = reached.next()?;
        let last = reached.next_back().unwrap_or(first);
        let outer = self.radius() - f32::from(first.depth);
        let inner = self.radius() - f32::from(last.depth) - 1.0;
        let low = f32::from(first.side) - 0.5;
        let high = f32::from(last.side) + 0.5;
        Some(
            [(outer, high), (outer, low), (inner, low), (inner, high)]
                .map(|(along, across)| self.on_arm(arm, along, across)),
        )
    }
}
