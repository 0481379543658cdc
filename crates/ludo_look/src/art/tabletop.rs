//! The table with the board on it, as one opaque picture: the cheapest thing that a slow machine can draw.

use glam::{UVec2, Vec2, Vec3};
use rayon::prelude::*;

use super::{
    BoardLook, Pixels, board,
    image::Image,
    material::{self, ramp},
    svg::{CELL, document},
};
use crate::{
    lens::{Lens, RIM},
    palette::{Palette, Theme},
};

/// All that lies still in the window.
#[derive(Clone, Debug, PartialEq)]
pub struct Tabletop {
    /// The picture's size in pixels.
    pub size: UVec2,
    /// The pixel at the board's middle.
    pub origin: Vec2,
    /// The width in pixels of a cell there.
    pub cell: f32,
    /// How the table is seen.
    pub lens: Lens,
    /// What lies on it.
    pub board: BoardLook,
    /// A theme's picture, which is tiled over the table.
    pub cloth: Option<Image>,
    /// A theme's picture, which is printed over the board and its rim.
    pub print: Option<Image>,
}

/// The side of a tile of the cloth, in cells.
const TILE: f32 = 8.0;

impl Tabletop {
    /// Draws the picture.
    pub fn pixels(&self, palette: &Palette) -> Pixels {
        let body = board::body(&self.board, self.lens, palette);
        let corners = [Vec2::ZERO, self.size.as_vec2()].map(|corner| (corner - self.origin) / self.cell * CELL);
        let mut pixels = Pixels::render(&document(corners, &body), self.size);
        let geometry = self.lens.geometry;
        let sides: Vec<_> = geometry.colours().map(|colour| -geometry.inward(colour)).collect();
        let rows = pixels.rgba.par_chunks_mut(self.size.x.max(1) as usize * 4);
        rows.enumerate().for_each(|(y, row)| self.finish_row(y as f32 + 0.5, row, palette, &sides));
        pixels
    }

    /// Gives the board's paint its material, lays the table under it, and lights both. `sides` are the ways in
    /// which the board's sides face.
    fn finish_row(&self, y: f32, row: &mut [u8], palette: &Palette, sides: &[Vec2]) {
        let theme = palette.theme;
        let thickness = board::thickness(palette);
        let middle = self.lens.geometry.middle();
        let radius = self.lens.geometry.radius();
        let size = self.size.as_vec2();
        let on_table = |x: f32| self.lens.unproject((Vec2::new(x, y) - self.origin) / self.cell) - middle;
        // Along a row, the homography is a straight line.
        let first = on_table(0.5);
        let stride = (on_table(size.x + 0.5) - on_table(0.5)) / size.x;
        let lamp = self.origin.lerp(size / 2.0, 0.5) - size * 0.06;
        for (x, pixel) in row.chunks_exact_mut(4).enumerate() {
            let point = first + stride * x as f32;
            let light = material::light(theme, ((Vec2::new(x as f32, y) - lamp) / size).length() * 1.414);
            let mut colour = Vec3::ZERO;
            if pixel[3] > 0 {
                let paint = Vec3::new(pixel[0].into(), pixel[1].into(), pixel[2].into());
                let paint = over(
                    paint,
                    self.print.as_ref(),
                    || point / (2.0 * (middle + RIM)) + 0.5,
                    f32::from(pixel[3]) / 255.0,
                );
                let rim = sides.iter().copied().find(|side| side.dot(point) > radius + 0.04);
                // The board is lit more evenly than the table, so that no player sits in the dark.
                colour += paint * material::board(theme, point, rim) * light.lerp(Vec3::ONE, 0.8);
            }
            if pixel[3] < u8::MAX {
                let uncovered = 1.0 - f32::from(pixel[3]) / 255.0;
                let table = over(material::table(theme, point), self.cloth.as_ref(), || (point / TILE).fract_gl(), 1.0);
                colour += table * light * (uncovered * self.unshaded(point, radius, theme, thickness, sides));
            }
            pixel.copy_from_slice(&[colour.x as u8, colour.y as u8, colour.z as u8, u8::MAX]);
        }
    }

    /// How much light the board lets through to a point of the table.
    fn unshaded(&self, point: Vec2, radius: f32, theme: Theme, thickness: f32, sides: &[Vec2]) -> f32 {
        const CORNER: f32 = 0.6;
        let height = thickness * self.lens.relief();
        let depth = if theme == Theme::Light { 0.3 } else { 0.6 };
        let straight = radius + RIM - CORNER;
        let outside = |shift: Vec2| {
            let beyond = sides.iter().map(|side| (side.dot(point - shift) - straight).max(0.0));
            beyond.map(|distance| distance * distance).sum::<f32>().sqrt() - CORNER
        };
        let contact = ramp(0.16, -0.06, outside(Vec2::Y * height));
        let cast = ramp(0.3 + height * 1.6, -0.35, outside(Vec2::new(0.7, 1.8) * height));
        (1.0 - contact * depth) * (1.0 - cast * depth)
    }
}

/// Lays the colour that `image` has `at` a point over `under`, which covers a `share` of its pixel.
#[inline]
fn over(under: Vec3, image: Option<&Image>, at: impl Fn() -> Vec2, share: f32) -> Vec3 {
    let Some(image) = image else { return under };
    let top = image.at(at());
    top.truncate() * share + under * (1.0 - top.w / 255.0)
}
