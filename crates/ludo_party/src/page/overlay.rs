//! How a scene changes with what is picked and what has the focus. Only the page knows those, so it is sent every case.

use ludo_scene::{Scene, Sign};
use serde::Serialize;

use super::{art, marks::PagePoint, pawns::PawnAppearance};

#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageOverlay {
    /// The pawns that look otherwise than they did a step before.
    pawns: Vec<PawnAppearance>,
    /// All that floats over the board.
    signs: Vec<PageSign>,
}

#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageSign {
    picture: String,
    corners: [PagePoint; 2],
}

impl PageOverlay {
    /// What makes `scene` of the one `before`, which has the same pawns in the same order.
    pub fn between(before: &Scene, scene: &Scene) -> Self {
        let pairs = before.pawns.iter().zip(&scene.pawns).filter(|(before, pawn)| before != pawn);
        let appearances = pairs.map(|(before, pawn)| (PawnAppearance::of(before), PawnAppearance::of(pawn)));
        let pawns = appearances.filter(|(before, now)| before != now).map(|(_, now)| now).collect();
        Self { pawns, signs: signs(scene) }
    }
}

pub fn signs(scene: &Scene) -> Vec<PageSign> {
    let lens = scene.framing.lens;
    let convert = |sign: &Sign| {
        let corners = [sign.bounds.min, sign.bounds.max].map(|corner| PagePoint::new(lens.unproject(corner)));
        Some(PageSign { picture: art::sign(&sign.picture)?, corners })
    };
    scene.signs.iter().filter_map(convert).collect()
}
