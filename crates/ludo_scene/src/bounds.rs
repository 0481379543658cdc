//! Boxes in the picture.

use glam::Vec2;

/// An upright box in the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// Its top left corner.
    pub min: Vec2,
    /// Its bottom right corner.
    pub max: Vec2,
}

impl Bounds {
    /// The box of `size` whose middle is `centre`.
    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self { min: centre - size / 2.0, max: centre + size / 2.0 }
    }

    pub(crate) fn of_corners([min, max]: [Vec2; 2]) -> Self {
        Self { min, max }
    }

    pub(crate) fn enclosing(points: impl Iterator<Item = Vec2>) -> Self {
        let nothing = Self { min: Vec2::MAX, max: Vec2::MIN };
        points.fold(nothing, |bounds, point| Self { min: bounds.min.min(point), max: bounds.max.max(point) })
    }

    /// Its middle.
    pub fn centre(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    /// Its width and height.
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// Whether `point` is in it.
    pub fn contains(self, point: Vec2) -> bool {
        self.min.cmple(point).all() && point.cmple(self.max).all()
    }

    /// Whether the two have more than an edge in common.
    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    /// The middles of `count` by `count` boxes of `size`, spread evenly from corner to corner within this one.
    pub(crate) fn grid(self, size: Vec2, count: u8) -> impl Iterator<Item = Vec2> {
        let slack = (self.size() - size).max(Vec2::ZERO);
        let share = move |index: u8| f32::from(index) / f32::from(count - 1) - 0.5;
        let middle = move |column, row| self.centre() + slack * Vec2::new(share(column), share(row));
        (0..count).flat_map(move |row| (0..count).map(move |column| middle(column, row)))
    }
}
