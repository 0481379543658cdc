//! Games that the network plays, and what they teach.
//!
//! A position should have been worth what the positions after it were, less the luck on the way. This
//! is temporal-difference learning, TD(λ). Luck averages zero, so taking it out changes nothing that
//! is learned, but removes most of the noise.

use ludo_rules::{Action, Chance, Decider, Game};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::lineup::Lineup;
use crate::{
    Dice, Level,
    appraiser::Appraiser,
    computer_seed,
    dice::below,
    net::Viewer,
    shares::Shares,
    sight::{Sight, best_for, is_at_rest},
};

/// One choice in this many is made at random, so that the network also meets what it would avoid.
const EXPLORES: usize = 40;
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
    /// λ: how much of a position's worth comes from beyond the next.
    pub trace: f32,
}

impl SelfPlay<'_> {
    /// Plays the game of this `seed` to its first winner.
    pub fn play(&self, seed: u64) -> Vec<Lesson> {
        let rules = self.appraiser.rules;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(computer_seed(seed, 0));
        let lineup = Lineup::new(rules, &mut rng);
        let (mut game, mut dice) = (Game::new(rules, lineup.seats).expect("two or more are seated"), Dice::new(seed));
        let sight = Sight::new(&self.appraiser, game.table(), lineup.viewers[0]);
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
                (None, _) => choose(sight, &lineup, &game, &mut rng),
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
}

/// The player's choice. What a choice at random throws away counts as luck.
fn choose(sight: Sight, lineup: &Lineup, game: &Game, rng: &mut impl Rng) -> (Action, Shares) {
    let (rules, actions) = (sight.rules(), game.actions(sight.rules()));
    let (Decider::Player(seat), None) = (game.decider(), actions.only()) else {
        return (actions[0], Shares::default());
    };
    if !lineup.learners.contains(seat) {
        let action = Level::Medium.choose(rules, &game.view(rules, seat), rng.next_u64());
        return (action.unwrap_or(actions[0]), Shares::default());
    }
    let choices: Vec<_> = sight.seen_by(Viewer::Adept(seat)).weigh(game, &actions).collect();
    let best = best_for(seat, choices.iter().copied()).unwrap_or(choices[0]);
    let explores = below(EXPLORES, rng.next_u64()) == 0;
    let (action, value) = if explores { choices[below(choices.len(), rng.next_u64())] } else { best };
    (action, value - best.1)
}
