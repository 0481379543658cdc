//! Evaluators, which tell each seat's chance in a game [at rest](crate::lookahead). The lookahead, the search and the
//! training work with any evaluator.

use ludo_rules::{Game, RuleSet, Table};

use crate::{
    Trained,
    endgame::Endgame,
    habits,
    net::{Network, NetworkChoice, RuleLookup, Viewer},
    shares::Shares,
    side_race::SideRace,
};

/// Judges games at rest under one rule set.
pub(crate) trait Evaluator {
    fn rules(&self) -> &RuleSet;

    /// Each racer's chance to finish next, going by the table and by the hand of `viewer` alone.
    fn evaluate(&self, game: &Game, viewer: Viewer) -> Shares;
}

/// A network, set up for one rule set.
pub(crate) struct NetworkEvaluator<'a> {
    lookup: RuleLookup<'a>,
    choice: NetworkChoice<'a>,
    /// Whether its player may [wait](crate::waiting). Only a shipped network under its own rules is known not to wait
    /// for ever.
    pub may_wait: bool,
    side_race: Option<SideRace<'a>>,
}

impl<'a> NetworkEvaluator<'a> {
    /// The best that there is for `rules`: one that is `trained` for them, or else the most fitting that is shipped.
    pub fn of(rules: &'a RuleSet, trained: Option<&'a Trained>) -> Self {
        let shipped = NetworkChoice::of(rules);
        let trained = trained.filter(|trained| trained.fits(rules));
        let choice =
            trained.map_or(shipped, |trained| NetworkChoice { network: trained.network(), is_exact: true, ..shipped });
        let may_wait = shipped.is_exact && trained.is_none();
        Self { lookup: RuleLookup::new(rules), choice, may_wait, side_race: SideRace::of(rules) }
    }

    /// A `network` that has learned `rules`, or is learning them.
    pub fn with(rules: &'a RuleSet, network: &'a Network) -> Self {
        Self {
            lookup: RuleLookup::new(rules),
            choice: NetworkChoice { network, is_exact: true, is_classic: false },
            may_wait: false,
            side_race: SideRace::of(rules),
        }
    }

    /// Whether its network has learned another game than this.
    pub fn is_borrowed(&self) -> bool {
        !self.choice.is_exact
    }

    /// Whether it judges as `medium` does, since the game is won in a way that no network knows.
    pub fn goes_by_habits(&self) -> bool {
        self.side_race.is_some_and(SideRace::decides)
    }

    /// The endgame that `table` has come to, if it is one that is solved.
    pub fn endgame(&self, table: &Table) -> Option<Endgame> {
        self.choice.is_classic.then(|| Endgame::at(table)).flatten()
    }
}

impl Evaluator for NetworkEvaluator<'_> {
    fn rules(&self) -> &RuleSet {
        self.lookup.rules
    }

    fn evaluate(&self, game: &Game, viewer: Viewer) -> Shares {
        let table = game.table();
        let race = || {
            let by_network = || self.choice.network.evaluate(&self.lookup, game, viewer);
            self.endgame(table).map_or_else(by_network, Endgame::chances)
        };
        match self.side_race {
            None => race(),
            Some(side_race) if side_race.decides() => Shares::of_log_odds(table, |colour| {
                side_race.odds_of_a_step(table) * habits::lead(self.rules(), game, colour, viewer.seat())
            }),
            Some(side_race) => side_race.corrected(table, race()),
        }
    }
}
