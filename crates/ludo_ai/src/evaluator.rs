//! What tells the chances in a game at rest. Looking ahead, search and training work with any.

use ludo_rules::{Game, RuleSet, Table};

use crate::{
    Trained,
    ending::Ending,
    net::{Board, Fit, Network, Viewer},
    shares::Shares,
};

/// Judges games at rest under one rule set.
pub(crate) trait Evaluator {
    fn rules(&self) -> &RuleSet;

    /// Each racer's chance to finish next, going by the table and by the hand of `viewer` alone.
    fn evaluate(&self, game: &Game, viewer: Viewer) -> Shares;
}

/// A network, set up for one rule set.
pub(crate) struct Appraiser<'a> {
    board: Board<'a>,
    fit: Fit<'a>,
    /// Whether its player may [wait](crate::waiting). Only a shipped network in its own game is known to go on in time.
    pub may_wait: bool,
}

impl<'a> Appraiser<'a> {
    /// The best that there is for `rules`: one that is `trained` for them, or else the most fitting that is shipped.
    pub fn of(rules: &'a RuleSet, trained: Option<&'a Trained>) -> Self {
        let (shipped, trained) = (Fit::of(rules), trained.filter(|trained| trained.fits(rules)));
        let fit = trained.map_or(shipped, |trained| Fit { network: trained.network(), is_exact: true, ..shipped });
        Self { board: Board::new(rules), fit, may_wait: shipped.is_exact && trained.is_none() }
    }

    /// A `network` that has learned `rules`, or is learning them.
    pub fn with(rules: &'a RuleSet, network: &'a Network) -> Self {
        Self { board: Board::new(rules), fit: Fit { network, is_exact: true, is_classic: false }, may_wait: false }
    }

    /// Whether its network has learned another game than this.
    pub fn is_borrowed(&self) -> bool {
        !self.fit.is_exact
    }

    /// The ending that `table` has come to, if it is one that is solved.
    pub fn ending(&self, table: &Table) -> Option<Ending> {
        self.fit.is_classic.then(|| Ending::at(table)).flatten()
    }
}

impl Evaluator for Appraiser<'_> {
    fn rules(&self) -> &RuleSet {
        self.board.rules
    }

    fn evaluate(&self, game: &Game, viewer: Viewer) -> Shares {
        self.ending(game.table()).map_or_else(|| self.fit.network.evaluate(&self.board, game, viewer), Ending::chances)
    }
}
