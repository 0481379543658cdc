//! What tells the chances in a game at rest. Looking ahead, search and training work with any.

use ludo_rules::{Game, RuleSet};

use crate::{
    Trained,
    net::{Board, Fit, Network, Viewer},
    shares::Shares,
};

/// Judges games at rest under one rule set.
pub(crate) trait Evaluator: Sync {
    fn rules(&self) -> &RuleSet;

    /// Each racer's chance to finish next, going by the table and by the hand of `viewer` alone.
    fn evaluate(&self, game: &Game, viewer: Viewer) -> Shares;
}

/// A network, set up for one rule set.
pub(crate) struct Appraiser<'a> {
    board: Board<'a>,
    fit: Fit<'a>,
}

impl<'a> Appraiser<'a> {
    /// The best that there is for `rules`: one that is `trained` for them, or else the most fitting that is shipped.
    pub fn of(rules: &'a RuleSet, trained: Option<&'a Trained>) -> Self {
        match trained.filter(|trained| trained.fits(rules)) {
            Some(trained) => Self::with(rules, trained.network()),
            None => Self { board: Board::new(rules), fit: Fit::of(rules) },
        }
    }

    /// A `network` that has learned `rules`, or is learning them.
    pub fn with(rules: &'a RuleSet, network: &'a Network) -> Self {
        Self { board: Board::new(rules), fit: Fit { network, is_exact: true } }
    }

    /// Whether its network has learned another game than this.
    pub fn is_borrowed(&self) -> bool {
        !self.fit.is_exact
    }
}

impl Evaluator for Appraiser<'_> {
    fn rules(&self) -> &RuleSet {
        self.board.rules
    }

    fn evaluate(&self, game: &Game, viewer: Viewer) -> Shares {
        self.fit.network.evaluate(&self.board, game, viewer)
    }
}
