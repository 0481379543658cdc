//! What the page needs once for each rule set.

use std::collections::BTreeMap;

use ludo_look::{
    Words,
    art::{BoardLook, PAWN_MIDDLE, PAWN_SIDE, Picture, Silhouette},
    mod_art::address_of,
    palette::Theme,
};
use ludo_rules::{CardRules, Colour, RuleSet};
use ludo_scene::{special_squares, square_note};
use serde::Serialize;

use super::{PageRules, marks::PagePoint};
use crate::{GuestArt, protocol::Named};

/// The side of a mod's picture of a pawn.
const PAWN_PIXELS: u32 = 96;

/// What changes only with the rule set.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageKit {
    #[serde(flatten)]
    rules: PageRules,
    /// The board's side, in cells.
    side: f32,
    picture_side: f32,
    /// The cells at its top and at its bottom that need no room.
    empty_bands: [f32; 2],
    /// An SVG document.
    board: String,
    /// A mod's picture, to be laid over it.
    overlay: Option<String>,
    /// A mod's pictures of the pawns.
    pawns: BTreeMap<Named, String>,
    outlines: BTreeMap<Named, PawnOutlines>,
    squares: Vec<SpecialSquare>,
    /// A mod's pictures of cards, by the names of their files. Each goes once, however many cards have it.
    files: BTreeMap<String, String>,
}

/// The parts of a pawn's picture that a touch picks, as CSS polygons.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PawnOutlines {
    standing: String,
    tucked: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SpecialSquare {
    corners: [PagePoint; 2],
    about: String,
}

/// A mod's pictures go as PNG files that the host has drawn anew, so none can hold a script or a link.
pub fn kit(rules: &RuleSet, GuestArt { mod_art, packed_art }: &GuestArt, words: &Words) -> PageKit {
    let look = BoardLook::of(rules);
    let geometry = look.geometry;
    let palette = mod_art.palette(Theme::default(), false);
    let piece_picture = mod_art.of_theme(|theme| &theme.piece);
    let pawn =
        |colour: Colour| Some((Named(colour), address_of(&piece_picture?.painted(palette.of(colour)), PAWN_PIXELS)));
    let outlines =
        |colour| (Named(colour), PawnOutlines { standing: polygon(colour, false), tucked: polygon(colour, true) });
    let square = |(colour, place)| {
        let corners = PagePoint::corners_of(geometry, colour, place);
        Some(SpecialSquare { corners, about: square_note(rules, words, place)? })
    };
    let cards = rules.deck().kinds().map(|card| rules.card(card));
    let file = |card: &CardRules| {
        let name = card.picture.as_ref()?;
        Some((name.clone(), packed_art.address(name)?))
    };
    PageKit {
        rules: PageRules::new(rules, words),
        side: geometry.side(),
        picture_side: look.picture_side(),
        empty_bands: look.empty_bands(),
        board: Picture::Board(look).svg(&palette),
        overlay: mod_art
            .theme()
            .filter(|_| geometry.is_square())
            .and_then(|theme| packed_art.address(theme.board.as_ref()?)),
        pawns: geometry.colours().filter_map(pawn).collect(),
        outlines: geometry.colours().map(outlines).collect(),
        squares: special_squares(rules).into_iter().filter_map(square).collect(),
        files: cards.filter_map(file).collect(),
    }
}

fn polygon(colour: Colour, is_tucked: bool) -> String {
    let per_cent = |cells: f32| (cells / PAWN_SIDE + 0.5) * 100.0;
    let corners = Silhouette::of_pawn(colour, is_tucked).polygon();
    let corners: Vec<_> =
        corners.map(|at| format!("{:.0}% {:.0}%", per_cent(at.x), per_cent(at.y + PAWN_MIDDLE))).collect();
    format!("polygon({})", corners.join(","))
}
