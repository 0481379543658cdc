//! What tells the chances in a game at rest: a network, or where none fits the rules a reckoning.

use ludo_rules::{Game, RuleSet};

use crate::{
    habits::Reckoning,
    net::{Board, Fit, Network, Viewer},
    shares::Shares,
};

/// Judges games under one rule set.
pub(crate) struct Appraiser<'a> {
    pub rules: &'a RuleSet,
    method: Method<'a>,
}

enum Method<'a> {
    Network(Fit<'a>, Board<'a>),
    Reckoning(Reckoning<'a>),
}

/// Where an appraiser's judgement comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// A network that learned this very game.
    OwnNetwork,
    /// One that learned a similar game.
    BorrowedNetwork,
    /// Rules of thumb.
    Reckoning,
}

impl<'a> Appraiser<'a> {
    /// The best that there is for `rules`.
    pub fn of(rules: &'a RuleSet) -> Self {
        let method = match Fit::of(rules) {
            Some(fit) => Method::Network(fit, Board::new(rules)),
            None => Method::Reckoning(Reckoning::new(rules)),
        };
        Self { rules, method }
    }

    /// A `network` that is learning `rules`.
    pub fn learning(rules: &'a RuleSet, network: &'a Network) -> Self {
        Self { rules, method: Method::Network(Fit { network, is_exact: true }, Board::new(rules)) }
    }

    pub fn source(&self) -> Source {
        match self.method {
            Method::Network(Fit { is_exact: true, .. }, _) => Source::OwnNetwork,
            Method::Network(..) => Source::BorrowedNetwork,
            Method::Reckoning(_) => Source::Reckoning,
        }
    }

    /// The chances, going by the table and by the hand of `viewer` alone.
    pub fn evaluate(&self, game: &Game, viewer: Viewer) -> Shares {
        match &self.method {
            Method::Network(fit, board) => fit.network.evaluate(board, game, viewer),
            Method::Reckoning(reckoning) => reckoning.chances(game, viewer.seat()),
        }
    }
}
