//! The outline of a pawn, traced from its picture, so that a touch picks just what is drawn.

use std::sync::LazyLock;

use glam::{UVec2, Vec2};
use ludo_rules::{Colour, PerColour};

use super::{Mood, PAWN_MIDDLE, PAWN_SIDE, Picture};
use crate::palette::Palette;

/// The side of the picture that is traced, in pixels.
const PIXELS: usize = 96;
/// An outline has two corners for so many rows of pixels.
const BAND: usize = 3;

/// An outline with no notch in its top or its bottom. Its points are in cells from the pawn's foot.
pub struct Silhouette {
    /// Its left and right edge at each height, from the top.
    rows: Vec<[Vec2; 2]>,
    corners: [Vec2; 2],
}

impl Silhouette {
    /// The outline of a pawn of `colour` that stands, or `is_tucked` in its bed.
    pub fn of_pawn(colour: Colour, is_tucked: bool) -> &'static Self {
        static STANDING: LazyLock<PerColour<Silhouette>> =
            LazyLock::new(|| PerColour::from_fn(|colour| Silhouette::trace(&Picture::Pawn(colour, Mood::Calm))));
        static TUCKED: LazyLock<PerColour<Silhouette>> =
            LazyLock::new(|| PerColour::from_fn(|colour| Silhouette::trace(&Picture::Tucked(colour, Mood::Calm))));
        if is_tucked { &TUCKED[colour] } else { &STANDING[colour] }
    }

    /// The top left and bottom right corners of the box around it.
    pub fn corners(&self) -> [Vec2; 2] {
        self.corners
    }

    /// Its corners, in order round it.
    pub fn polygon(&self) -> impl Iterator<Item = Vec2> {
        let down_the_left = self.rows.iter().map(|&[left, _]| left);
        down_the_left.chain(self.rows.iter().rev().map(|&[_, right]| right))
    }

    /// Whether `point` is within it.
    pub fn contains(&self, point: Vec2) -> bool {
        let spans_it = |pair: &&[[Vec2; 2]]| (pair[0][0].y..=pair[1][0].y).contains(&point.y);
        let Some(&[upper, lower]) = self.rows.windows(2).find(spans_it) else { return false };
        let share = (point.y - upper[0].y) / (lower[0].y - upper[0].y);
        let edge = |side: usize| upper[side].lerp(lower[side], share).x;
        (edge(0)..=edge(1)).contains(&point.x)
    }

    fn trace(picture: &Picture) -> Self {
        let pixels = picture.pixels(&Palette::default(), UVec2::splat(PIXELS as u32));
        let in_cells = |column: usize, row: usize| {
            let share = Vec2::new(column as f32, row as f32 + 0.5) / PIXELS as f32;
            (share - 0.5) * PAWN_SIDE - Vec2::Y * PAWN_MIDDLE
        };
        let edges = |(row, bytes): (usize, &[u8])| {
            let is_opaque = |pixel: &[u8]| pixel[3] > u8::MAX / 2;
            let left = bytes.chunks(4).position(is_opaque)?;
            let right = bytes.chunks(4).rposition(is_opaque)?;
            Some([in_cells(left, row), in_cells(right + 1, row)])
        };
        let all: Vec<_> = pixels.rgba.chunks(4 * PIXELS).enumerate().filter_map(edges).collect();
        let mut rows: Vec<_> = all.iter().copied().step_by(BAND).collect();
        rows.extend(all.last());
        rows.dedup();
        let points = || all.iter().flatten().copied();
        Self { rows, corners: [points().fold(Vec2::MAX, Vec2::min), points().fold(Vec2::MIN, Vec2::max)] }
    }
}
