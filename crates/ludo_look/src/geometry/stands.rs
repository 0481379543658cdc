//! Where pieces stand on their places, and how large they are there.

use glam::Vec2;
use ludo_rules::{Colour, Place};

use super::{Geometry, Style};

/// A piece's foot is a little nearer than the middle of its square, so that its body seems to be on it.
pub const FOOTHOLD: Vec2 = Vec2::new(0.0, 0.1);

/// The offset and the size of the `nth` of `count` pieces on one cell: in rows, with every head in sight.
pub(super) fn share(nth: usize, count: usize) -> (Vec2, f32) {
    let (per_row, size) = match count {
        0 | 1 => return (Vec2::ZERO, 1.0),
        2 => (2, 0.8),
        3 | 4 => (2, 0.68),
        5 | 6 => (3, 0.56),
        7..=16 => (4, 0.46),
        _ => (5, 0.37),
    };
    let row = nth / per_row;
    let rows = count.div_ceil(per_row);
    let in_row = per_row.min(count - row * per_row);
    let from_middle = |nth: usize, count: usize| nth as f32 - (count - 1) as f32 / 2.0;
    (Vec2::new(from_middle(nth % per_row, in_row) * 0.66, -from_middle(row, rows) * 0.7) * size, size)
}

impl Geometry {
    /// The size of a piece that has a square to itself. Oblongs are small, but have room to spare.
    pub fn piece_size(self) -> f32 {
        if self.style() == Style::Oblongs { 1.2 } else { 1.0 }
    }

    /// How large the goal is beside the classic one.
    pub fn goal_scale(self) -> f32 {
        self.goal_side() / 3.0
    }

    /// Where the `nth` piece to reach the goal stands.
    fn goal_slot(self, colour: Colour, nth: usize) -> Vec2 {
        // From the end of the lane, and across it.
        let deep = 0.42 + 0.33 * self.growth() / self.goal_scale();
        let slots = match self.style() {
            Style::Spots => [(0.32, -0.235), (0.32, 0.235), (0.5, -0.67), (0.5, 0.67)],
            // Between five or six arms the goal is deep, so pieces step well into it.
            _ if !self.is_square() => [(deep, -0.3), (deep, 0.3), (0.45, -0.85), (0.45, 0.85)],
            Style::Tiles | Style::Oblongs => [(0.36, -0.27), (0.36, 0.27), (0.3, -0.8), (0.3, 0.8)],
        };
        let slot = Vec2::from(slots[nth % slots.len()]) * self.goal_scale();
        self.on_arm(colour, self.goal_radius() - slot.x, slot.y)
    }

    /// The foot and the size of the `nth` of `count` pieces on `place`.
    pub fn stand(self, colour: Colour, place: Place, nth: usize, count: usize) -> (Vec2, f32) {
        // In the yard a piece keeps its own slot, so `nth` may be beyond `count`.
        if place == Place::YARD {
            let least = if self.is_square() { 1.0 } else { 0.82 };
            let size = (1.1 * self.yard_scale()).clamp(least, 1.2 * self.piece_size());
            return (self.yard_slot(colour, nth) + FOOTHOLD, size);
        }
        let (offset, size) = share(nth, count);
        let centre = self.centre(colour, place);
        let furniture = self.furniture_scale();
        match place {
            Place::GOAL => {
                let size = if self.is_square() || self.style() == Style::Spots { 0.66 } else { 0.78 };
                (self.goal_slot(colour, nth) + FOOTHOLD, size * self.goal_scale())
            }
            Place::PRISON => (centre + (offset * 0.7 + Vec2::Y * 0.42) * furniture, size * 0.8 * furniture.sqrt()),
            _ if place.is_bedroom() => (centre + offset * furniture, size * furniture),
            _ if self.style() == Style::Oblongs && count > 1 => self.abreast(colour, place, nth, count),
            _ => (centre + offset + FOOTHOLD, size * self.piece_size()),
        }
    }

    /// Pieces on an oblong take its two halves in turn.
    fn abreast(self, colour: Colour, place: Place, nth: usize, count: usize) -> (Vec2, f32) {
        let centre = self.centre(colour, place);
        let span = self.span(colour, place);
        let (way, in_half) = if nth.is_multiple_of(2) { (-1.0, count.div_ceil(2)) } else { (1.0, count / 2) };
        let (offset, size) = share(nth / 2, in_half);
        let half = span * way * 0.25;
        let room = span.length() / self.breadth() * if count == 2 { 1.0 } else { 0.82 };
        let size = size * if count == 2 { 0.5 + 0.6 * room } else { room };
        (centre + half + offset * room + FOOTHOLD, size)
    }
}
