//! The list of pictures.

use include_dir::{Dir, include_dir};
use ludo_rules::{Colour, Face};

use super::{BoardLook, board, shapes};
use crate::kit::theme::Palette;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/art");

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    Backdrop,
    Board(BoardLook),
    Piece(Colour),
    /// A soft round shadow.
    Shadow,
    /// White, to be tinted.
    Dot,
    /// Around what can be chosen.
    Ring,
    /// Around what has the focus.
    FocusRing,
    /// Around a victim.
    DangerRing,
    /// Under a block.
    Wall,
    /// Over the coach's choice.
    HintPin,
    /// The reach of a bomb: so many columns and rows.
    Area(u8, u8),
    DieFace(Face),
    /// The illustration in `assets/art/cards` with this name.
    Card(&'static str),
    /// Any other file in `assets/art`, without its ending.
    File(&'static str),
}

impl Picture {
    pub(super) fn svg(&self, palette: &Palette) -> String {
        match self {
            Self::Backdrop => shapes::backdrop(palette),
            Self::Board(look) => board::board(look, palette),
            Self::Piece(colour) => shapes::piece(*colour, palette),
            Self::Shadow => shapes::shadow(),
            Self::Dot => shapes::dot(),
            Self::Ring => shapes::ring(),
            Self::FocusRing => shapes::focus_ring(),
            Self::DangerRing => shapes::danger_ring(),
            Self::Wall => shapes::wall(),
            Self::HintPin => shapes::hint_pin(),
            Self::Area(columns, rows) => shapes::area(*columns, *rows),
            Self::DieFace(face) => shapes::die_face(*face),
            Self::Card(name) => file(&format!("cards/{name}")).into(),
            Self::File(name) => file(name).into(),
        }
    }
}

pub(super) fn file(name: &str) -> &'static str {
    FILES.get_file(format!("{name}.svg")).and_then(|file| file.contents_utf8()).unwrap_or_default()
}
