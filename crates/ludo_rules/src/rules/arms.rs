//! Giving a rule set another number of arms.

use std::sync::Arc;

use super::{Effect, Options, Problem, Problems, RuleOption, RuleSet};
use crate::{Board, ColourSet, Square};

impl Options {
    /// The lists of special squares that are not alike on every arm, and so cannot be repeated on more arms.
    fn uneven_lists(&self) -> Vec<RuleOption> {
        let mut repeated = self.clone();
        repeated.repeat_first_section(self, self.board);
        [RuleOption::SafeSquares, RuleOption::Globes, RuleOption::Jumps, RuleOption::Squares]
            .into_iter()
            .filter(|option| option.get(&repeated) != option.get(self))
            .collect()
    }

    /// The lists that a file with these options cannot inherit from `base`, because its number of arms is another.
    pub(super) fn lists_to_state(&self, base: &Self) -> Vec<RuleOption> {
        let only_arms_differ = self.board != base.board && self.board.measures() == base.board.measures();
        if only_arms_differ { base.uneven_lists() } else { Vec::new() }
    }

    /// Changes the number of `arms`, which must be among [`Board::ARMS`]. Squares and jumps that are alike on every arm
    /// are repeated on the new ones, and any others stay as they are.
    pub fn set_arms(&mut self, arms: u8) {
        let old = self.clone();
        if arms != old.board.arms() {
            self.repeat_first_section(&old, old.board.with_arms(arms));
            for option in old.uneven_lists() {
                option.set(self, option.get(&old));
            }
        }
    }

    /// Takes `board`, and gives each of its sections the special squares that `model` has before green's start square.
    fn repeat_first_section(&mut self, model: &Self, board: Board) {
        let copies = move |square: Square| {
            let sections = if square.number() < board.section_length() { board.arms() } else { 0 };
            (0..sections).map(move |section| board.ahead(square, section * board.section_length()))
        };
        // A jump keeps its length, measured the shorter way round.
        let jumps = |&(from, to): &(Square, Square)| {
            let forward = model.board.steps(from, to);
            let back = model.board.steps(to, from);
            let ahead = if forward <= back { forward } else { board.track_length() - back };
            copies(from).map(move |from| (from, board.ahead(from, ahead)))
        };
        self.board = board;
        self.safe_squares = model.safe_squares.iter().copied().flat_map(copies).collect();
        self.globes = model.globes.iter().copied().flat_map(copies).collect();
        self.jumps = model.jumps.iter().flat_map(jumps).collect();
        self.squares =
            model.squares.iter().flat_map(|(at, steps)| copies(*at).map(move |at| (at, steps.clone()))).collect();
        self.safe_squares.sort_unstable();
        self.globes.sort_unstable();
        self.jumps.sort_unstable();
        self.squares.sort_by_key(|&(square, _)| square);
    }
}

impl Effect {
    /// The effect as it is played on `board`: a rocket flies the same share of a lap on any.
    pub(super) fn on(self, board: Board) -> Self {
        match self {
            Self::Rocket { distance } => {
                let distance = u16::from(distance) * u16::from(board.arms()) / u16::from(Board::USUAL_ARMS);
                Self::Rocket { distance: distance as u8 }
            }
            effect => effect,
        }
    }
}

impl RuleSet {
    /// The same rules on a board that has an arm for each of `seats`. A board that has them all stays as it is.
    ///
    /// ```
    /// use ludo_rules::{ColourSet, RuleSet};
    ///
    /// let rules = RuleSet::classic().for_seats(ColourSet::first(6))?;
    /// assert_eq!(rules.board().track_length(), 78);
    /// # Ok::<(), ludo_rules::Problems>(())
    /// ```
    pub fn for_seats(&self, seats: ColourSet) -> Result<Self, Problems> {
        let arms = seats.arms_needed();
        if arms <= self.board().arms() {
            return Ok(self.clone());
        }
        let mut rules = self.rules().clone();
        let uneven = rules.options.uneven_lists();
        if !uneven.is_empty() {
            return Err(Problems(uneven.into_iter().map(|option| Problem::Uneven { option, arms }).collect()));
        }
        rules.options.set_arms(arms);
        Self::new(rules)
    }

    /// As [`RuleSet::for_seats`], but rules that stay as they are stay shared.
    pub fn shared_for_seats(self: Arc<Self>, seats: ColourSet) -> Result<Arc<Self>, Problems> {
        if seats.arms_needed() <= self.board().arms() { Ok(self) } else { self.for_seats(seats).map(Arc::new) }
    }

    /// Whether these rules are `original`, as it is or with fewer pieces and more arms.
    pub fn is_resized_from(&self, original: &Self) -> bool {
        let resized = || original.with_at_most(self.options().pieces).for_seats(self.board().colours());
        self.rules().name == original.rules().name && resized().is_ok_and(|resized| resized == *self)
    }

    /// Where so many `players` usually sit: two opposite each other, and more in the first colours.
    pub fn usual_seats(&self, players: usize) -> ColourSet {
        let red = ColourSet::first(1);
        if players == 2 { red.with(self.board().opposite(crate::Colour::Red)) } else { ColourSet::first(players) }
    }
}
