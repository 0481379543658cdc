//! A memory of the latest judgements. Weighing a roll, taking out its luck and choosing its move ask for the same ones.

use std::cell::RefCell;

use ludo_rules::{Game, RuleSet};

use crate::{evaluator::Evaluator, net::Viewer, shares::Shares};

/// A prime, for an even spread, and several times the number of positions that one throw has evaluated.
const SLOTS: usize = 509;

pub(crate) struct EvaluationCache<'a> {
    plain: &'a dyn Evaluator,
    slots: RefCell<Vec<Option<(Game, Viewer, Shares)>>>,
}

impl<'a> EvaluationCache<'a> {
    pub fn new(plain: &'a dyn Evaluator) -> Self {
        Self { plain, slots: RefCell::new(vec![None; SLOTS]) }
    }
}

impl Evaluator for EvaluationCache<'_> {
    fn rules(&self) -> &RuleSet {
        self.plain.rules()
    }

    fn evaluate(&self, game: &Game, viewer: Viewer) -> Shares {
        // The positions after one throw differ most in where the mover's pieces are.
        let table = game.table();
        let pieces = table.seats().iter().flat_map(|colour| table.pieces(colour).places());
        let squares = pieces.map(|place| place.square().map_or(0, |square| usize::from(square.number())));
        let key =
            squares.chain([table.discard().len()]).fold(0, |key: usize, it| key.wrapping_mul(61).wrapping_add(it));
        match &mut self.slots.borrow_mut()[key % SLOTS] {
            Some((known, seen_by, shares)) if (&*known, *seen_by) == (game, viewer) => *shares,
            slot => slot.insert((*game, viewer, self.plain.evaluate(game, viewer))).2,
        }
    }
}
