//! What a scene must know of the screen that draws it.

use glam::Vec2;
use ludo_look::lens::Lens;

/// How one screen draws the board. All lengths are in cells of the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    /// How the board is seen.
    pub lens: Lens,
    /// How much larger than usual the pawns are.
    pub pawn_scale: f32,
    /// The width of the ring round a card that is played, where there is room for it.
    pub ring_width: f32,
    /// The room that the ring's caption would like, unless the screen has none on the board.
    pub caption_size: Option<Vec2>,
}

impl Framing {
    /// A phone's: from above, with large pawns, and with all text under the board.
    pub fn for_phone(lens: Lens) -> Self {
        Self { lens, pawn_scale: 1.28, ring_width: lens.geometry.side() * 0.46, caption_size: None }
    }

    /// A window's, whose board is `board_height` points high and whose captions are set in `text_size` points.
    pub fn for_window(lens: Lens, board_height: f32, text_size: f32) -> Self {
        let [min, max] = lens.bounds();
        let board = max - min;
        let point = board.y / board_height;
        let ring_width = 216.0 * (board_height / 590.0).clamp(0.8, 1.3) * point;
        let caption = Vec2::new(text_size * 17.0 + 28.0, text_size * 2.9 + 14.0) * point;
        Self { lens, pawn_scale: 1.0, ring_width, caption_size: Some(caption.min(board * Vec2::new(0.96, 0.38))) }
    }
}
