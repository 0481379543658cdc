//! How large the cards of a hand are, and whether they lie in one row or two.

use crate::{kit::layout::Layout, table::card::CARD};

/// The room between two cards.
pub const GAP: f32 = 3.0;
/// How much of a card in the back row shows above the front row: its name.
pub const PEEK: f32 = 0.36;

#[derive(Clone, Copy)]
pub struct HandSpread {
    pub scale: f32,
    /// Every other card lies behind its neighbours, and higher.
    pub has_two_rows: bool,
}

impl HandSpread {
    /// The way in which so many cards are largest with every name in view.
    pub fn of(layout: &Layout, cards: usize) -> Self {
        let largest_scale = |cards_across: f32, cards_up: f32| {
            let by_width = layout.hand.width() / ((CARD.x + GAP) * cards_across + 12.0);
            let by_height = layout.hand.height() * 0.95 / (CARD.y * cards_up);
            by_width.min(by_height)
        };
        let cards = cards.max(1) as f32;
        let in_one_row = largest_scale(cards, 1.0);
        let in_two_rows = largest_scale((cards + 1.0) / 2.0, 1.0 + PEEK);
        Self { scale: in_one_row.max(in_two_rows), has_two_rows: in_two_rows > in_one_row }
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Pos2, Rect, vec2};

    use super::*;

    fn scale(width: f32, height: f32, cards: usize) -> f32 {
        let layout = Layout { hand: Rect::from_min_size(Pos2::ZERO, vec2(width, height)), ..Layout::default() };
        HandSpread::of(&layout, cards).scale
    }

    #[test]
    fn five_cards_grow_with_the_text_even_where_the_hand_gets_narrower() {
        // The smallest window, at 100% and at 200%.
        assert!(scale(477.0, 238.0, 5) > scale(657.0, 152.0, 5) * 1.1);
    }
}
