//! The scene's marks, as the page draws them.

use glam::Vec2;
use ludo_look::{Words, geometry::Geometry, lens::Lens};
use ludo_rules::{Colour, Place};
use ludo_scene::{Mark, PawnId, Scene, hazard_note, hazard_places, lock_note, square_bounds};
use ludo_table::Seen;
use serde::Serialize;

use crate::protocol::Named;

/// In cells from the board's top left. It is rounded to hundredths, so that it is short on the wire.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PagePoint([f32; 2]);

impl PagePoint {
    pub fn new(point: Vec2) -> Self {
        Self(((point * 100.0).round() / 100.0).into())
    }

    /// The top left and bottom right corners of a square or a bedroom.
    pub fn corners_of(geometry: Geometry, colour: Colour, place: Place) -> [Self; 2] {
        let lens = Lens::flat(geometry);
        let bounds = square_bounds(lens, colour, place);
        [bounds.min, bounds.max].map(|corner| Self::new(lens.unproject(corner)))
    }
}

/// The number by which the page knows a pawn.
pub fn pawn_number(id: PawnId) -> usize {
    id.number * Colour::ALL.len() + id.colour.index()
}

#[derive(PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum PageMark {
    Path {
        colour: Named,
        points: Vec<PagePoint>,
    },
    Landing {
        colour: Named,
        at: PagePoint,
    },
    Victim {
        pawn: usize,
    },
    Chosen {
        pawn: usize,
    },
    Blast {
        shapes: Vec<[PagePoint; 4]>,
    },
    Block {
        shapes: Vec<[PagePoint; 4]>,
    },
    Lock {
        corners: [PagePoint; 2],
        about: String,
    },
    /// Its picture is among the signs.
    Trap {
        corners: [PagePoint; 2],
        about: String,
    },
}

/// The page marks a square that can be chosen by itself, since only it knows what is picked.
pub fn converted(marks: &[Mark], geometry: Geometry) -> Vec<PageMark> {
    let shape = |corners: [Vec2; 4]| corners.map(PagePoint::new);
    let convert = |mark: &Mark| {
        Some(match *mark {
            Mark::Path { colour, from, ref steps, leap } => {
                let points = [from].into_iter().chain(steps.iter().copied()).chain(leap);
                PageMark::Path { colour: Named(colour), points: points.map(PagePoint::new).collect() }
            }
            Mark::Landing { colour, centre, .. } => {
                PageMark::Landing { colour: Named(colour), at: PagePoint::new(centre) }
            }
            Mark::Victim(id) => PageMark::Victim { pawn: pawn_number(id) },
            Mark::Chosen(id) => PageMark::Chosen { pawn: pawn_number(id) },
            Mark::Blast(colour, place, reach) => {
                PageMark::Blast { shapes: geometry.area(colour, place, reach).into_iter().map(shape).collect() }
            }
            Mark::Block(colour, place) => PageMark::Block { shapes: vec![shape(geometry.corners(colour, place)?)] },
            Mark::Square { .. } => return None,
        })
    };
    marks.iter().filter_map(convert).collect()
}

/// The scene's own marks, its padlocks and its traps.
pub fn lasting(seen: &Seen, scene: &Scene, words: &Words) -> Vec<PageMark> {
    let geometry = scene.framing.lens.geometry;
    let lock = |colour| {
        let corners = PagePoint::corners_of(geometry, colour, geometry.lane().next()?);
        Some(PageMark::Lock { corners, about: lock_note(seen, words, colour) })
    };
    let mut marks = converted(&scene.marks, geometry);
    marks.extend(scene.shut_lanes.iter().filter_map(lock));
    let trap = |place| {
        let corners = PagePoint::corners_of(geometry, Colour::Red, place);
        Some(PageMark::Trap { corners, about: hazard_note(seen, words, place)? })
    };
    marks.extend(hazard_places(seen).filter_map(trap));
    marks
}
