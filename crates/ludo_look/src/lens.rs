//! How the board is seen: one homography from its cells to the picture.

use glam::{Affine2, Mat2, Vec2};
use ludo_rules::{Colour, Place};

use crate::geometry::Geometry;

/// The width of the board's rim, in cells.
pub const RIM: f32 = 0.45;

/// A view of the board. In the picture, the board's middle is the origin, and a cell there is one unit wide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Lens {
    /// The board that is seen.
    pub geometry: Geometry,
    /// From 0, straight from above, to [`Lens::FULL_TILT`].
    pub tilt: u8,
}

impl Lens {
    /// The view from a chair.
    pub const FULL_TILT: u8 = 100;

    /// The view from above.
    pub fn flat(geometry: Geometry) -> Self {
        Self { geometry, tilt: 0 }
    }

    fn share(self) -> f32 {
        f32::from(self.tilt) / f32::from(Self::FULL_TILT)
    }

    /// The height of the middle cell in the picture.
    fn squash(self) -> f32 {
        1.0 - 0.19 * self.share()
    }

    /// By how much each row is nearer than the one behind it.
    fn lean(self) -> f32 {
        0.18 * self.share() / self.geometry.side()
    }

    /// How much of an upright edge is seen. Some always is, or a flat board would look like paper.
    pub fn relief(self) -> f32 {
        0.35 + 0.65 * self.share()
    }

    /// How large something that stands on `point` looks.
    pub fn scale(self, point: Vec2) -> f32 {
        1.0 / (1.0 - (point.y - self.geometry.middle().y) * self.lean())
    }

    /// A point of the board, in the picture.
    pub fn project(self, point: Vec2) -> Vec2 {
        (point - self.geometry.middle()) * Vec2::new(1.0, self.squash()) * self.scale(point)
    }

    /// A point of the picture, on the board or on the table around it.
    pub fn unproject(self, point: Vec2) -> Vec2 {
        // The bound keeps the horizon out of a very tall picture.
        let y = point.y / (self.squash() + point.y * self.lean()).max(0.25);
        Vec2::new(point.x * (1.0 - y * self.lean()), y) + self.geometry.middle()
    }

    /// What the view does to something small that lies flat around `point`.
    pub fn around(self, point: Vec2) -> Affine2 {
        let across = |step: Vec2| self.project(point + step / 2.0) - self.project(point - step / 2.0);
        Affine2::from_mat2_translation(Mat2::from_cols(across(Vec2::X), across(Vec2::Y)), self.project(point))
    }

    /// The width and height in the picture of a cell that lies at `point`.
    pub fn footprint(self, point: Vec2) -> Vec2 {
        let matrix = self.around(point).matrix2;
        Vec2::new(matrix.x_axis.x, matrix.y_axis.y)
    }

    /// The top left and bottom right corners of the box in the picture that holds these `points` of the board.
    pub fn enclose(self, points: impl IntoIterator<Item = Vec2>) -> [Vec2; 2] {
        let points = points.into_iter().map(|point| self.project(point));
        points.fold([Vec2::MAX, Vec2::MIN], |[min, max], point| [min.min(point), max.max(point)])
    }

    /// The box in the picture that holds all within `reach` cells of `place`.
    pub fn enclose_area(self, colour: Colour, place: Place, reach: u8) -> [Vec2; 2] {
        let corners = self.geometry.area(colour, place, reach).into_iter().flatten();
        self.enclose(corners.chain([self.geometry.centre(colour, place)]))
    }

    /// The box in the picture that holds the board, its rim, and the heads of the pieces on its last row.
    pub fn bounds(self) -> [Vec2; 2] {
        let [min, max] = self.enclose(self.geometry.polygon(self.geometry.radius() + RIM));
        [min - Vec2::Y * 0.3, max + Vec2::Y * 0.36 * self.relief()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unproject_undoes_project() {
        for tilt in [0, 40, Lens::FULL_TILT] {
            let lens = Lens { tilt, ..Lens::default() };
            for point in [Vec2::ZERO, Vec2::new(-6.0, 19.0), Vec2::new(11.5, 2.5)] {
                assert!(lens.unproject(lens.project(point)).abs_diff_eq(point, 1e-3), "{point} at {tilt}");
            }
        }
    }

    #[test]
    fn only_a_tilt_makes_near_cells_larger() {
        let flat = Lens::default();
        let tilted = Lens { tilt: Lens::FULL_TILT, ..Lens::default() };
        let far = Vec2::ONE;
        let near = flat.geometry.middle() * 1.9;
        assert!(flat.footprint(far).abs_diff_eq(Vec2::ONE, 1e-4) && flat.footprint(near).abs_diff_eq(Vec2::ONE, 1e-4));
        assert!(tilted.footprint(far).cmplt(tilted.footprint(near)).all());
    }
}
