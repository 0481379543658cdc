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
    evaluator::{Appraiser, Evaluator},
    leaning::{Leaning, Wants},
    memo::Memo,
    net::Viewer,
    shares::Shares,
    sight::{Sight, best_for, is_at_rest},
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
pub(super) struct Lesson {
    pub game: Game,
    pub viewer: Viewer,
    pub target: Shares,
}

/// A position at rest, and the luck from there to the next.
struct Rest {
    game: Game,
    open_luck: Shares,
    /// The luck of draws and thefts, which only the player whose turn it is knows of.
    secret_luck: Shares,
}

pub(super) struct SelfPlay<'a> {
    pub appraiser: Appraiser<'a>,
    /// The same network at earlier stages.
    pub earlier: Vec<Appraiser<'a>>,
    pub rivals: Rivals,
    /// λ: how much of a position's worth comes from beyond the next.
    pub trace: f32,
}

impl SelfPlay<'_> {
    /// Plays the game of this `seed` to its first winner.
    pub fn play(&self, seed: u64) -> Vec<Lesson> {
        let rules = self.appraiser.rules();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(computer_seed(seed, 0));
        let is_late = self.rivals == Rivals::League && below(BEGINS_LATE, rng.next_u64()) == 0;
        let lineup = Lineup::new(rules, self.rivals, self.earlier.len(), is_late, &mut rng);
        let late = is_late.then(|| late::position(rules, lineup.seats, &mut rng)).flatten();
        let mut game = late.unwrap_or_else(|| Game::new(rules, lineup.seats).expect("the lineup suits the rules"));
        let mut dice = Dice::new(seed);
        let memo = Memo::new(&self.appraiser);
        let sight = Sight::new(&memo, game.table(), lineup.viewers[0]);
        let mut rests = Vec::new();
        while sight.outcome(&game).is_none() && rests.len() < LONGEST {
            if is_at_rest(game.table()) {
                rests.push(Rest { game, open_luck: Shares::default(), secret_luck: Shares::default() });
            }
            let (decider, turn) = (game.decider(), game.table().turn());
            let is_secret = matches!(decider, Decider::Chance(Chance::Draw | Chance::Theft));
            let (action, luck) = match (dice.decide(rules, &game), lineup.viewer_at(turn)) {
                (Some(action), None) if is_secret => (action, Shares::default()),
                (Some(action), viewer) => (action, sight.seen_by(viewer.unwrap_or(sight.viewer)).luck(&game, action)),
                (None, _) => self.choose(&memo, &lineup, &game, &mut rng),
            };
            if let Some(rest) = rests.last_mut() {
                *(if is_secret { &mut rest.secret_luck } else { &mut rest.open_luck }) += luck;
            }
            game.apply_offered(rules, action, &mut ());
        }
        lineup.viewers.iter().flat_map(|&viewer| self.lessons(sight.seen_by(viewer), &rests, &game)).collect()
    }

    /// Works backward from the `last` position.
    fn lessons(&self, sight: Sight, rests: &[Rest], last: &Game) -> impl Iterator<Item = Lesson> {
        let (viewer, mut later) = (sight.viewer, sight.value(last));
        rests.iter().rev().map(move |rest| {
            let is_insider = viewer.seat() == Some(rest.game.table().turn());
            let target = later - rest.open_luck - rest.secret_luck * f32::from(is_insider);
            later = target * self.trace + sight.value(&rest.game) * (1.0 - self.trace);
            Lesson { game: rest.game, viewer, target }
        })
    }

    /// The player's choice. What a choice at random throws away counts as luck.
    fn choose(&self, learner: &dyn Evaluator, lineup: &Lineup, game: &Game, rng: &mut impl Rng) -> (Action, Shares) {
        let rules = self.appraiser.rules();
        let actions = game.actions(rules);
        let (Decider::Player(seat), None) = (game.decider(), actions.only()) else {
            return (actions[0], Shares::default());
        };
        let (appraiser, wants) = match lineup.members[seat] {
            Member::Learner => (learner, Wants::of_a_learner(rules)),
            Member::Patient | Member::Pupil => (learner, Wants::default()),
            Member::Earlier(stage) => (&self.earlier[stage] as _, Wants::of_a_learner(rules)),
            Member::Level(level) => {
                let action = level.choose(rules, &game.view(rules, seat), rng.next_u64());
                return (action.unwrap_or(actions[0]), Shares::default());
            }
        };
        let is_allowed = |&action: &Action| lineup.members[seat] != Member::Pupil || !only_waits(rules, game, action);
        let (leaning, allowed) =
            (Leaning::new(appraiser, wants, game, seat), Vec::from_iter(actions.into_iter().filter(is_allowed)));
        let choices: Vec<_> = Sight::new(&leaning, game.table(), Viewer::Adept(seat)).weigh(game, &allowed).collect();
        let best = best_for(seat, choices.iter().copied()).unwrap_or(choices[0]);
        let explores = !matches!(lineup.members[seat], Member::Earlier(_)) && below(EXPLORES, rng.next_u64()) == 0;
        if !explores {
            return (best.0, Shares::default());
        }
        // With the price on time in them the chances would not add up to one, and the network would chase that for ever.
        let (action, plain) =
            (choices[below(choices.len(), rng.next_u64())].0, Sight::new(appraiser, game.table(), Viewer::Adept(seat)));
        let values: Vec<_> = plain.weigh(game, &[action, best.0]).map(|(_, value)| value).collect();
        (action, values[0] - values[1])
    }
}
