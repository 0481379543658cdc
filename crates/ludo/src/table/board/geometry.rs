//! Where places are, in cells from the board's top left.

use bevy::math::Vec2;
use ludo_rules::{Cell, Colour, Place};

/// A point of red's quarter, in `colour`'s.
pub fn turned(point: Vec2, colour: Colour) -> Vec2 {
    (0..colour.index()).fold(point, |point, _| Vec2::new(15.0 - point.y, point.x))
}

/// The middle of `place` for a piece of `colour`.
pub fn centre(colour: Colour, place: Place) -> Vec2 {
    if let Some(cell) = Cell::of(colour, place) {
        return Vec2::new(cell.column.into(), cell.row.into()) + 0.5;
    }
    let (x, y) = match place {
        Place::REAR => (1.95, 1.95),
        Place::LEFT => (3.95, 1.95),
        Place::RIGHT => (1.95, 3.95),
        Place::FRONT => (3.95, 3.95),
        Place::HALL1 => (2.95, 2.95),
        Place::HALL2 => (4.72, 4.72),
        Place::PRISON => (5.48, 5.48),
        Place::GOAL => (6.55, 7.5),
        _ => (3.0, 3.0),
    };
    turned(Vec2::new(x, y), colour)
}

/// Where the piece with this number waits in the yard.
pub fn yard_slot(colour: Colour, number: usize) -> Vec2 {
    centre(colour, Place::BEDROOMS[number % 4])
}

/// Where the `nth` piece to reach the goal stands.
pub fn goal_slot(colour: Colour, nth: usize) -> Vec2 {
    let slots = [(6.36, 7.5), (6.36, 6.88), (6.36, 8.12), (6.9, 7.5)];
    turned(Vec2::from(slots[nth % 4]), colour)
}

/// The offset and the size of the `nth` of `count` groups that share a place.
pub fn share(nth: usize, count: usize) -> (Vec2, f32) {
    if count == 1 {
        return (Vec2::ZERO, 1.0);
    }
    let angle = std::f32::consts::TAU * (nth as f32 / count as f32 + 0.6);
    let (radius, size) = if count == 2 { (0.25, 0.72) } else { (0.32, 0.6) };
    (Vec2::from_angle(angle) * radius, size)
}

/// A point of the board as a child of the board's entity.
pub fn local(point: Vec2) -> Vec2 {
    Vec2::new(point.x - 7.5, 7.5 - point.y)
}
