//! Where on the board a chain and its caption lie: clear of all that they are about.

use glam::Vec2;

use crate::{bounds::Bounds, framing::Framing};

/// The room that a ring takes, in widths of it. The answers stick out at its sides.
const RING_ROOM: Vec2 = Vec2::new(1.32, 1.06);
/// The shares of its usual width that a ring tries, until there is room for it.
const RING_SCALES: [f32; 4] = [1.0, 0.8, 0.62, 0.45];
/// The shares of its wanted width and height that a caption tries. Its text is set smaller in the last ones.
const CAPTION_SCALES: [Vec2; 5] =
    [Vec2::ONE, Vec2::new(0.7, 1.4), Vec2::new(0.5, 1.7), Vec2::new(0.7, 0.85), Vec2::new(0.45, 1.1)];
/// Places are tried on a grid of so many each way.
const GRID: u8 = 9;

/// Where a chain lies in the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChainPlace {
    /// The middle of its ring.
    pub centre: Vec2,
    /// The width of its ring.
    pub width: f32,
    /// The room for its caption. With none, the caption is said beside the board.
    pub caption: Option<Bounds>,
}

/// What a chain must not cover, and what it had better not.
#[derive(Default)]
pub(crate) struct KeepClear {
    pub always: Vec<Bounds>,
    pub if_possible: Vec<Bounds>,
}

impl KeepClear {
    fn allows(&self, room: Bounds) -> bool {
        !self.always.iter().any(|kept| kept.overlaps(room))
    }

    fn covered_by(&self, room: Bounds) -> f32 {
        self.if_possible.iter().filter(|kept| kept.overlaps(room)).count() as f32
    }
}

impl ChainPlace {
    /// A chain stays where it lay `before` if it can, so that an answer does not make it jump.
    pub(crate) fn find(framing: &Framing, keep: &KeepClear, before: Option<Self>) -> Self {
        let fits = |place: &Self| place.width <= framing.ring_width && keep.allows(place.ring_bounds());
        let ring = before.filter(fits).unwrap_or_else(|| best_ring(framing, keep));
        Self { caption: framing.caption_size.and_then(|size| best_caption(framing, keep, ring, size)), ..ring }
    }

    /// The box around the ring and the answers.
    pub fn ring_bounds(&self) -> Bounds {
        Bounds::around(self.centre, RING_ROOM * self.width)
    }
}

fn best_ring(framing: &Framing, keep: &KeepClear) -> ChainPlace {
    let board = Bounds::of_corners(framing.lens.bounds());
    let cost = |place: &ChainPlace| {
        let ring = Bounds::around(place.centre, Vec2::splat(place.width * 0.9));
        keep.covered_by(ring) + 2.0 * place.centre.length() / board.size().x
    };
    let best_at = |scale: f32| {
        let width = framing.ring_width * scale;
        let places = board.grid(Vec2::splat(width), GRID).map(|centre| ChainPlace { centre, width, caption: None });
        cheapest(places.filter(|place| keep.allows(place.ring_bounds())), cost)
    };
    let smallest = framing.ring_width * RING_SCALES[RING_SCALES.len() - 1];
    RING_SCALES.into_iter().find_map(best_at).unwrap_or_else(|| ChainPlace {
        centre: least_covering(framing, &keep.always, RING_ROOM * smallest).centre(),
        width: smallest,
        caption: None,
    })
}

fn best_caption(framing: &Framing, keep: &KeepClear, ring: ChainPlace, wanted: Vec2) -> Option<Bounds> {
    let board = Bounds::of_corners(framing.lens.bounds());
    let circle = Bounds::around(ring.centre, Vec2::splat(ring.width * 0.9));
    let best_at = |scale: Vec2| {
        let size = (wanted * scale).min(board.size());
        let within_board = |centre: Vec2| centre.max(board.min + size / 2.0).min(board.max - size / 2.0);
        let drop = Vec2::Y * (ring.width * 0.94 + size.y) / 2.0;
        let under_ring = ring.centre + drop;
        let centres = [under_ring, ring.centre - drop].map(within_board).into_iter().chain(board.grid(size, GRID));
        let rooms = centres.map(|centre| Bounds::around(centre, size));
        let cost =
            |room: &Bounds| room.centre().distance(under_ring).min(room.centre().distance(ring.centre - drop) + 0.1);
        cheapest(rooms.filter(|&room| keep.allows(room) && !room.overlaps(circle)), cost)
    };
    CAPTION_SCALES.into_iter().find_map(best_at)
}

/// The room of `size` that covers the fewest of `kept`, and is nearest to the board's middle.
pub(crate) fn least_covering(framing: &Framing, kept: &[Bounds], size: Vec2) -> Bounds {
    let board = Bounds::of_corners(framing.lens.bounds());
    let cost = |room: &Bounds| {
        let covered = kept.iter().filter(|kept| kept.overlaps(*room)).count();
        covered as f32 + room.centre().length() / board.size().length()
    };
    cheapest(board.grid(size, GRID).map(|centre| Bounds::around(centre, size)), cost).unwrap_or(board)
}

fn cheapest<T>(all: impl Iterator<Item = T>, cost: impl Fn(&T) -> f32) -> Option<T> {
    all.map(|one| (cost(&one), one)).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, one)| one)
}
