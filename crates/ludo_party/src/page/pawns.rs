//! The scene's pawns, as the page draws them.

use ludo_look::Words;
use ludo_scene::{Attention, Pawn, Posture, Scene, piece_description};
use ludo_table::Seen;
use serde::Serialize;

use super::{
    art,
    marks::{PagePoint, pawn_number},
};
use crate::protocol::Named;

#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PagePawn {
    #[serde(flatten)]
    appearance: PawnAppearance,
    colour: Named,
    /// Its colour and this, with a space between, are its spot.
    place: String,
    at: PagePoint,
    size: f32,
    /// Whose it is, where, and why it cannot move.
    about: String,
}

/// As much of a pawn as can change with the player's picks.
#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PawnAppearance {
    id: usize,
    picture: String,
    looks: Vec<PawnLook>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
enum PawnLook {
    Tucked,
    Toppled,
    Stuck,
    Shielded,
    Crowned,
    /// What is behind it can be seen and touched.
    Faint,
}

impl PawnAppearance {
    pub fn of(pawn: &Pawn) -> Self {
        let colour = pawn.id.colour;
        let looks = [
            (PawnLook::Tucked, pawn.posture == Posture::Tucked),
            (PawnLook::Toppled, pawn.posture == Posture::Toppled),
            (PawnLook::Stuck, !pawn.piece.is_free()),
            (PawnLook::Shielded, pawn.is_shielded),
            (PawnLook::Crowned, pawn.is_crowned),
            (PawnLook::Faint, pawn.attention == Attention::InTheWay),
        ];
        Self {
            id: pawn_number(pawn.id),
            picture: if pawn.posture == Posture::Tucked { art::tucked(colour) } else { art::pawn(colour, pawn.mood) },
            looks: looks.into_iter().filter_map(|(look, has_it)| has_it.then_some(look)).collect(),
        }
    }
}

pub fn pawns(seen: &Seen, scene: &Scene, words: &Words) -> Vec<PagePawn> {
    let convert = |pawn: &Pawn| PagePawn {
        appearance: PawnAppearance::of(pawn),
        colour: Named(pawn.id.colour),
        place: pawn.piece.place.to_string(),
        at: PagePoint::new(pawn.foot),
        size: (pawn.size * 100.0).round() / 100.0,
        about: piece_description(seen, words, pawn.id.colour, pawn.piece),
    };
    scene.pawns.iter().map(convert).collect()
}
