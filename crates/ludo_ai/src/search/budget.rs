//! How much work a decision gets. Budgets count nodes, never time.

use ludo_rules::{Colour, RuleSet, Table};

use super::line::Depth;
use crate::evaluator::{Evaluator, NetworkEvaluator};

/// A game is an endgame when no more pieces than this have yet to arrive.
const ENDGAME_PIECES: u8 = 4;
/// A player with no chance left still searches the choices that one with this chance would.
const SLIM: f32 = 0.15;

/// `expert` has so many times the coach's nodes. More would not fit the quarter of a second that a table may give it.
const EXPERTS_SHARE: usize = 4;

/// How hard a player thinks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effort {
    /// As `hard`: it searches only where a network is known to mislead.
    Light,
    /// As the coach, who may have hundreds of choices to judge while somebody waits.
    Advice,
    /// As `expert`.
    Full,
}

/// How a decision's work is spent.
#[derive(Clone, Copy)]
pub(super) struct SearchBudget {
    pub depth: Depth,
    /// No new sample is begun after this many nodes.
    pub nodes: usize,
    /// A choice is searched if it is this near the best, in log odds.
    margin: f32,
    /// How many samples the evaluator's own opinion counts for.
    pub trust: f32,
    /// What matters is often rare, and the first samples may all miss it. So one more is counted in the doubt, which
    /// differs by this much.
    pub surprise: f32,
}

impl SearchBudget {
    /// Every face of the next three throws.
    pub const EXPECTIMAX: Self =
        Self { depth: Depth { branching: 3, rolled: 0 }, nodes: 1, margin: 0.05, trust: 0.0, surprise: 0.02 };
    /// A roll of two dice has so many uses that one is all that there is time for.
    const ONE_ROLL: Self = Self { depth: Depth { branching: 2, rolled: 0 }, ..Self::EXPECTIMAX };
    /// Few pieces make few choices, and leave time for five throws.
    const ENDGAME: Self = Self { depth: Depth { branching: 5, rolled: 0 }, margin: 0.3, ..Self::EXPECTIMAX };
    /// Guesses at the hidden hands, and five throws in each.
    const SAMPLES: Self =
        Self { depth: Depth { branching: 0, rolled: 5 }, nodes: 4_000, margin: 0.05, trust: 12.0, surprise: 0.02 };
    // A network that learned other rules is trusted less, and the real rules are played for longer.
    const BORROWED_SAMPLES: Self =
        Self { depth: Depth { branching: 0, rolled: 6 }, nodes: 4_000, margin: 0.15, trust: 6.0, surprise: 0.02 };
    const ROLLOUTS: Self =
        Self { depth: Depth { branching: 1, rolled: 8 }, nodes: 4_000, margin: 0.15, trust: 0.5, surprise: 0.02 };
    const FEW_ROLLOUTS: Self =
        Self { depth: Depth { branching: 0, rolled: 8 }, nodes: 1_000, margin: 0.15, trust: 1.0, surprise: 0.02 };

    /// A duel with cards that one throw may end. It hangs on single squares, which a network tells apart badly.
    const MATCH_POINT: Self =
        Self { depth: Depth { branching: 0, rolled: 4 }, nodes: 12_000, margin: 1.0, trust: 4.0, surprise: 0.5 };

    /// None if the first look is the last.
    pub fn of(evaluator: &NetworkEvaluator, table: &Table, effort: Effort) -> Option<Self> {
        let budget = Self::without_experts_share(evaluator, table, effort)?;
        let takes_samples = budget.depth.rolled > 0;
        let has_time = effort == Effort::Full && takes_samples && budget.nodes < Self::MATCH_POINT.nodes;
        // In a duel the network plays the rival too, which leaves too few samples for more choices.
        let margin = budget.margin * if table.racers().len() > 2 { 2.0 } else { 1.0 };
        Some(if has_time { Self { nodes: EXPERTS_SHARE * budget.nodes, margin, ..budget } } else { budget })
    }

    fn without_experts_share(evaluator: &NetworkEvaluator, table: &Table, effort: Effort) -> Option<Self> {
        let rules = evaluator.rules();
        let is_borrowed = evaluator.is_borrowed();
        let has_two_dice = rules.options().dice > 1;
        let left = table.racers().iter().map(|it| rules.options().pieces - table.arrived(it));
        match (effort, rules.has_cards()) {
            _ if evaluator.endgame(table).is_some() => None,
            (_, true) if table.racers().len() == 2 && table.racers().iter().any(|it| may_win(rules, table, it)) => {
                Some(Self::MATCH_POINT)
            }
            (Effort::Light, _) if evaluator.goes_by_habits() && !has_two_dice => Some(Self::FEW_ROLLOUTS),
            (Effort::Advice | Effort::Full, true) if evaluator.goes_by_habits() => {
                Some(Self { nodes: 6_000, ..Self::FEW_ROLLOUTS })
            }
            (Effort::Light, false) if is_borrowed && !has_two_dice => Some(Self::FEW_ROLLOUTS),
            (Effort::Light, _) => None,
            (_, true) => Some(if is_borrowed { Self::BORROWED_SAMPLES } else { Self::SAMPLES }),
            (_, false) if has_two_dice => Some(Self::ONE_ROLL),
            (_, false) if is_borrowed => Some(Self::ROLLOUTS),
            (_, false) if left.sum::<u8>() <= ENDGAME_PIECES => Some(Self::ENDGAME),
            (_, false) => Some(Self::EXPECTIMAX),
        }
    }

    /// Whether a choice of this `value` is worth searching beside the `best`. One who is losing looks at more.
    pub fn is_near(self, best: f32, value: f32) -> bool {
        let chance = best.max(SLIM);
        best - value < self.margin * chance * (1.0 - chance)
    }
}

/// Whether all the pieces that `colour` still needs stand together, one throw from the goal.
fn may_win(rules: &RuleSet, table: &Table, colour: Colour) -> bool {
    let pieces = table.pieces(colour);
    let board = table.board();
    let needed = rules.options().pieces_to_finish.saturating_sub(table.arrived(colour));
    let is_near = |place| board.progress(colour, place).is_some_and(|progress| progress + 6 >= board.end_progress());
    pieces.places().any(|place| place.is_out() && is_near(place) && pieces.count_at(place) >= needed)
}
