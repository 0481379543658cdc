//! What coins, traps, boosts, the monster and a limit on rounds are worth. No network has inputs for them, so all levels go by these rules
//! of thumb. Worths are in steps: what moving one piece one square is worth.

use ludo_rules::{Colour, Place, RuleSet, Step, Table, Trap, Trigger, Verb};

use crate::shares::Shares;

/// What it is worth to bring one piece from home to the goal, for each square of the way.
const WHOLE_WAY: f32 = 1.7;
/// A coin's worth where the most coins win after the last round.
const RANKING_COIN: f32 = 14.0;
/// The share of a trap's worth that falls on a piece within two throws of it, and on one further behind.
const NEAR_TRAP: f32 = 0.45;
const FAR_TRAP: f32 = 0.15;
/// For about how many landings or rounds a claim pays.
const CLAIM_PAYS: f32 = 3.0;
/// With this many rounds left, only the usual race counts.
const MANY_ROUNDS: f32 = 12.0;
/// What a step adds to the logarithm of a chance.
const STEP_IN_LOG_ODDS: f32 = 0.02;
/// How much the race to the goal still counts where coins decide. Pieces that are out earn them.
const RACE_BESIDE_COINS: f32 = 0.3;

/// The ways to win under one rule set, besides the race to the goal.
#[derive(Clone, Copy)]
pub(crate) struct SideRace<'a> {
    rules: &'a RuleSet,
    /// Whether coins win the game, at once or after the last round.
    coins_decide: bool,
    coin: f32,
    coins_for_capture: f32,
}

impl<'a> SideRace<'a> {
    /// None if `rules` have none of it.
    pub fn of(rules: &'a RuleSet) -> Option<Self> {
        let options = rules.options();
        let lasts = |verb: Verb| verb.leaves_steps() || matches!(verb, Verb::Boost | Verb::Slow);
        let has_lasting = || rules.monster_at_start().is_some() || rules.all_steps().any(|step| lasts(step.verb));
        if !rules.has_coins() && options.rounds == 0 && !(rules.has_steps() && has_lasting()) {
            return None;
        }
        let race = WHOLE_WAY * f32::from(rules.board().end_progress()) * f32::from(options.pieces_to_finish);
        let of_goal = rules.coins_to_win().map(|goal| race / f32::from(goal));
        let of_ranking = (rules.has_coins() && options.rank_by_coins && options.rounds > 0).then_some(RANKING_COIN);
        let deciding = of_goal.into_iter().chain(of_ranking).reduce(f32::max);
        let after_capture =
            options.events.iter().filter(|event| event.trigger == Trigger::Capture && event.colour.is_none());
        let gains = after_capture.flat_map(|event| &event.steps).filter(|step| step.verb == Verb::Gain);
        Some(Self {
            rules,
            coins_decide: deciding.is_some(),
            coin: deciding.unwrap_or(0.0).max(Step::COIN),
            coins_for_capture: gains.map(|step| step.worth() / Step::COIN).sum(),
        })
    }

    /// What the coins for a capture are worth.
    pub fn prize(self) -> f32 {
        self.coin * self.coins_for_capture
    }

    /// What `step` is worth, with coins at their price under these rules.
    pub fn of_step(self, step: Step) -> f32 {
        let is_of_coins = matches!(step.verb, Verb::Gain | Verb::Lose | Verb::Give | Verb::Pay);
        step.worth() * if is_of_coins { self.coin / Step::COIN } else { 1.0 }
    }

    /// What `colour` has in all, if its pieces are worth so much in the `race` to the goal.
    pub fn holdings(self, table: &Table, colour: Colour, race: f32) -> f32 {
        let urgency = self.urgency(table);
        let pieces = (1.0 - urgency) * race + urgency * WHOLE_WAY * table.progress(colour) as f32;
        pieces * if self.coins_decide { RACE_BESIDE_COINS } else { 1.0 } + self.extras(table, colour)
    }

    /// Whether the game is won by coins or after a last round, as no network has learned.
    pub fn decides(self) -> bool {
        self.coins_decide || self.rules.options().rounds > 0
    }

    /// The chances at `table`, given those of the `race` to the goal alone.
    pub fn corrected(self, table: &Table, race: Shares) -> Shares {
        Shares::of_log_odds(table, |colour| {
            let extras: f32 = table.side(colour).iter().map(|member| self.extras(table, member)).sum();
            libm::logf(race[colour].max(1e-4)) + STEP_IN_LOG_ODDS * extras
        })
    }

    /// What a step's lead adds to the logarithm of a chance. The less is left to happen, the more that is.
    pub fn odds_of_a_step(self, table: &Table) -> f32 {
        STEP_IN_LOG_ODDS * libm::sqrtf(MANY_ROUNDS / self.rounds_left(table)).max(1.0)
    }

    /// What `colour` has beside its pieces and its cards.
    fn extras(self, table: &Table, colour: Colour) -> f32 {
        let held = self.coin * f32::from(table.coins(colour)) + f32::from(table.boost(colour));
        held + table.traps().iter().map(|trap| self.of_trap(table, colour, trap)).sum::<f32>()
            + self.of_monster(table, colour)
    }

    fn of_steps(self, steps: &[Step]) -> f32 {
        steps.iter().map(|&step| self.of_step(step)).sum()
    }

    fn of_trap(self, table: &Table, colour: Colour, trap: Trap) -> f32 {
        if trap.owner == Some(colour) && trap.is_claim(self.rules) {
            return CLAIM_PAYS * self.coin;
        } else if table.trap_for(self.rules, colour, trap.square).is_none() {
            return 0.0;
        }
        let board = table.board();
        let share = |square| match board.steps(square, trap.square) {
            ahead if ahead == 0 || ahead > board.steps(square, board.gate(colour)) => 0.0,
            ..=12 => NEAR_TRAP,
            _ => FAR_TRAP,
        };
        let share: f32 = table.pieces(colour).places().filter_map(Place::square).map(share).sum();
        share.min(NEAR_TRAP) * self.of_steps(trap.steps(self.rules))
    }

    /// A piece up to six squares in front of the monster is taken to be caught once in six times.
    fn of_monster(self, table: &Table, colour: Colour) -> f32 {
        let Some(monster) = table.monster() else { return 0.0 };
        let squares = table.pieces(colour).places().filter_map(Place::square);
        let in_reach = squares.filter(|&square| (1..=6).contains(&table.board().steps(monster, square))).count();
        let events = self.rules.options().events.iter().filter(|it| it.trigger == Trigger::Caught && it.is_for(colour));
        in_reach as f32 / 6.0 * events.map(|event| self.of_steps(&event.steps)).sum::<f32>()
    }

    fn rounds_left(self, table: &Table) -> f32 {
        let limit = u16::from(self.rules.options().rounds);
        table.round_count().filter(|_| limit > 0).map_or(MANY_ROUNDS, |round| f32::from(limit + 1 - round.number))
    }

    /// From 0 to 1: how far squares have come to count in place of the usual race, as the last round nears.
    fn urgency(self, table: &Table) -> f32 {
        if self.coins_decide { 0.0 } else { (1.0 - self.rounds_left(table) / MANY_ROUNDS).max(0.0) }
    }
}
