//! Games that the network plays, and what they teach.
//!
//! A position should have been worth what the positions after it were, less the luck on the way. This
//! is temporal-difference learning, TD(λ). Luck averages zero, so taking it out changes nothing that
//! is learned, but removes most of the noise.

use ludo_rules::{Action, Chance, Decider, Game};
use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};

use super::{
    late,
    lineup::{Lineup, Member, Rivals},
};
use crate::{
    Dice, computer_seed,
    dice::below,
    evaluation_cache::EvaluationCache,
    evaluator::{Evaluator, NetworkEvaluator},
    lookahead::{Lookahead, best_for, is_at_rest},
    net::Viewer,
    preferences::{BiasedEvaluator, Preferences},
    shares::Shares,
    waiting::only_waits,
};

/// One choice in this many is made at random, so that the network also meets what it would avoid.
const EXPLORES: usize = 40;
/// One game in this many begins late. Such a game is short, so they still make few of the positions.
const BEGINS_LATE: usize = 2;
/// A game is broken off after this many positions.
const LONGEST: usize = 1_500;

/// A position, and the chances that one viewer should have seen in it.
#[derive(Clone, Copy)]
pub(super) struct TrainingSample {
    pub game: Game,
    pub viewer: Viewer,
    pub target: Shares,
}

/// A position at rest, and the luck from there to the next.
struct PositionAtRest {
    game: Game,
    open_luck: Shares,
    /// The luck of draws and thefts, which only the player whose turn it is knows of.
    secret_luck: Shares,
}

pub(super) struct SelfPlay<'a> {
    pub evaluator: NetworkEvaluator<'a>,
    /// The same network at earlier stages.
    pub earlier: Vec<NetworkEvaluator<'a>>,
    pub rivals: Rivals,
    /// λ: how much of a position's worth comes from beyond the next.
    pub trace: f32,
}

impl SelfPlay<'_> {
    /// Plays the game of this `seed` to its first winner.
    pub fn play(&self, seed: u64) -> Vec<TrainingSample> {
        let rules = self.evaluator.rules();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(computer_seed(seed, 0));
        let is_late = self.rivals == Rivals::League && below(BEGINS_LATE, rng.next_u64()) == 0;
        let lineup = Lineup::new(rules, self.rivals, self.earlier.len(), is_late, &mut rng);
        let late = is_late.then(|| late::position(rules, lineup.seats, &mut rng)).flatten();
        let mut game = late.unwrap_or_else(|| Game::new(rules, lineup.seats).expect("the lineup suits the rules"));
        let mut dice = Dice::new(seed);
        let cache = EvaluationCache::new(&self.evaluator);
        let lookahead = Lookahead::new(&cache, game.table(), lineup.viewers[0]);
        let mut rests = Vec::new();
        while lookahead.outcome(&game).is_none() && rests.len() < LONGEST {
            if is_at_rest(game.table()) {
                rests.push(PositionAtRest { game, open_luck: Shares::default(), secret_luck: Shares::default() });
            }
            let decider = game.decider();
            let turn = game.table().turn();
            let is_secret = matches!(decider, Decider::Chance(Chance::Draw | Chance::Theft));
            let (action, luck) = match (dice.decide(rules, &game), lineup.viewer_at(turn)) {
                (Some(action), None) if is_secret => (action, Shares::default()),
                (Some(action), viewer) => {
                    (action, lookahead.seen_by(viewer.unwrap_or(lookahead.viewer)).luck(&game, action))
                }
                (None, _) => self.choose(&cache, &lineup, &game, &mut rng),
            };
            if let Some(rest) = rests.last_mut() {
                if is_secret {
                    rest.secret_luck += luck;
                } else {
                    rest.open_luck += luck;
                }
            }
            game.apply_offered(rules, action, &mut ());
        }
        lineup.viewers.iter().flat_map(|&viewer| self.samples(lookahead.seen_by(viewer), &rests, &game)).collect()
    }

    /// Works backward from the `last` position.
    fn samples(
        &self,
        lookahead: Lookahead,
        rests: &[PositionAtRest],
        last: &Game,
    ) -> impl Iterator<Item = TrainingSample> {
        let viewer = lookahead.viewer;
        let mut later = lookahead.value(last);
        rests.iter().rev().map(move |rest| {
            let is_insider = viewer.seat() == Some(rest.game.table().turn());
            let target = later - rest.open_luck - rest.secret_luck * f32::from(is_insider);
            later = target * self.trace + lookahead.value(&rest.game) * (1.0 - self.trace);
            TrainingSample { game: rest.game, viewer, target }
        })
    }

    /// The player's choice. If it explores with a random one, it also gives what that changes in the chances, which
    /// counts as luck.
    fn choose(&self, learner: &dyn Evaluator, lineup: &Lineup, game: &Game, rng: &mut impl Rng) -> (Action, Shares) {
        let rules = self.evaluator.rules();
        let actions = game.actions(rules);
        let no_luck = Shares::default();
        let seat = match game.decider() {
            Decider::Player(seat) if actions.len() > 1 => seat,
            _ => return (actions[0], no_luck),
        };
        let member = lineup.members[seat];
        let (evaluator, preferences) = match member {
            Member::Learner => (learner, Preferences::of_a_learner(rules)),
            Member::Patient | Member::Pupil => (learner, Preferences::default()),
            Member::Earlier(stage) => (&self.earlier[stage] as _, Preferences::of_a_learner(rules)),
            Member::Level(level) => {
                let action = level.choose(rules, &game.view(rules, seat), rng.next_u64());
                return (action.unwrap_or(actions[0]), no_luck);
            }
        };
        let is_allowed = |&action: &Action| member != Member::Pupil || !only_waits(rules, game, action);
        let allowed: Vec<_> = actions.into_iter().filter(is_allowed).collect();
        let viewer = Viewer::StrongSeat(seat);
        let biased = BiasedEvaluator::new(evaluator, preferences, game, seat);
        let choices: Vec<_> = Lookahead::new(&biased, game.table(), viewer).weigh(game, &allowed).collect();
        let (best, _) = best_for(seat, choices.iter().copied()).unwrap_or(choices[0]);
        let explores = !matches!(member, Member::Earlier(_)) && below(EXPLORES, rng.next_u64()) == 0;
        if !explores {
            return (best, no_luck);
        }
        let (action, _) = choices[below(choices.len(), rng.next_u64())];
        // The loss is judged without the bias. Biased chances do not add up to one, so the network could never match them.
        let unbiased = Lookahead::new(evaluator, game.table(), viewer);
        let values: Vec<_> = unbiased.weigh(game, &[action, best]).map(|(_, value)| value).collect();
        (action, values[0] - values[1])
    }
}
