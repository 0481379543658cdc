//! Who races against whom, and who has won: one player, or in teams two together.

use ludo_rules::{Colour, ColourSet, Phase, Table};

/// Those who take the place after the first `taken`, once that is decided. Teams race for the first place only.
#[inline]
pub(crate) fn next_winners(table: &Table, taken: usize) -> Option<ColourSet> {
    let finished = table.finished();
    if table.has_teams() {
        (table.phase() == Phase::Over).then(|| finished.iter().collect())
    } else if finished.len() > taken {
        finished.iter().nth(taken).map(|winner| table.side(winner))
    } else {
        None
    }
}

/// Those who come first, once that is decided.
#[inline]
pub(crate) fn winners(table: &Table) -> Option<ColourSet> {
    next_winners(table, 0)
}

/// The colours that still race against `colour`.
#[inline]
pub(crate) fn rivals(table: &Table, colour: Colour) -> ColourSet {
    table.racers().minus(table.side(colour))
}
