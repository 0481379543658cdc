//! Games of the network against itself, and what they teach.
//!
//! A position should have been worth what the positions after it were, less the luck on the way. This
//! is temporal-difference learning, TD(λ). Luck averages zero, so taking it out changes nothing that
//! is learned, but removes most of the noise.

use ludo_rules::{Action, Chance, Colour, ColourSet, Decider, Game};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{
    Dice, Network, computer_seed,
    dice::below,
    net::Board,
    shares::Shares,
    sight::{Sight, best_for, is_at_rest},
};

/// An onlooker, and the four seats.
const VIEWERS: [Option<Colour>; 5] =
    [None, Some(Colour::Red), Some(Colour::Green), Some(Colour::Yellow), Some(Colour::Blue)];
/// One choice in this many is made at random, so that the network also meets what it would avoid.
const EXPLORES: usize = 40;
/// A game is broken off after this many positions.
const LONGEST: usize = 2_000;

/// A position, and the chances that each of the [`VIEWERS`] should have seen in it.
pub(super) struct Lesson {
    game: Game,
    targets: [Shares; VIEWERS.len()],
}

/// A position, and the chances that one viewer should have seen in it.
pub(super) struct Example {
    pub game: Game,
    pub viewer: Option<Colour>,
    pub target: Shares,
}

impl Lesson {
    /// The lesson of the viewer that the random `number` picks.
    pub fn for_any_viewer(&self, number: u64) -> Example {
        let index = below(VIEWERS.len(), number);
        Example { game: self.game, viewer: VIEWERS[index], target: self.targets[index] }
    }
}

/// A position at rest, and each viewer's luck from there to the next.
struct Step {
    game: Game,
    luck: [Shares; VIEWERS.len()],
}

pub(super) struct SelfPlay<'a> {
    pub network: &'a Network,
    pub board: &'a Board<'a>,
    /// λ: how much of a position's worth comes from beyond the next.
    pub trace: f32,
}

impl SelfPlay<'_> {
    /// Plays the game of this `seed` to its first winner.
    pub fn play(&self, seed: u64) -> Vec<Lesson> {
        let rules = self.board.rules;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(computer_seed(seed, 0));
        let (mut game, mut dice) =
            (Game::new(rules, seats(&mut rng)).expect("two or more are seated"), Dice::new(seed));
        let sight = Sight::new(self.network, self.board, game.table(), None);
        let mut steps = Vec::new();
        while sight.outcome(&game).is_none() && steps.len() < LONGEST {
            if is_at_rest(game.table()) {
                steps.push(Step { game, luck: Default::default() });
            }
            let (action, luck) = match dice.decide(rules, &game) {
                Some(action) => (action, luck_of(sight, &game, action)),
                None => choose(sight, &game, &mut rng),
            };
            if let Some(step) = steps.last_mut() {
                // The others do not see which card came, so it is no luck that they know of.
                let is_secret = matches!(game.decider(), Decider::Chance(Chance::Draw | Chance::Theft));
                let sees = |viewer| !is_secret || viewer == Some(game.table().turn());
                step.luck.iter_mut().zip(VIEWERS).filter(|(_, v)| sees(*v)).for_each(|(sum, _)| *sum += luck);
            }
            game.apply_offered(rules, action, &mut ());
        }
        self.lessons(sight, &steps, &game)
    }

    /// Works backward from the `last` position.
    fn lessons(&self, sight: Sight, steps: &[Step], last: &Game) -> Vec<Lesson> {
        let values = |game: &Game| match self.board.rules.has_cards() {
            true => VIEWERS.map(|viewer| sight.seen_by(viewer).value(game)),
            false => [sight.value(game); VIEWERS.len()],
        };
        let mut later = values(last);
        let lesson = |step: &Step| {
            let (targets, values) = (std::array::from_fn(|v| later[v] - step.luck[v]), values(&step.game));
            later = std::array::from_fn(|v| targets[v] * self.trace + values[v] * (1.0 - self.trace));
            Lesson { game: step.game, targets }
        };
        steps.iter().rev().map(lesson).collect()
    }
}

/// Mostly four players, and else two or three.
fn seats(rng: &mut impl Rng) -> ColourSet {
    let three = ColourSet::ALL.without(Colour::Blue);
    match below(20, rng.next_u64()) {
        0 => three.without(Colour::Yellow),
        1..=3 => three.without(Colour::Green),
        4..=5 => three,
        _ => ColourSet::ALL,
    }
}

fn luck_of(sight: Sight, game: &Game, action: Action) -> Shares {
    let sight = sight.seen_by(game.table().turn());
    sight.after(game, action) - sight.expected(game)
}

/// The player's choice. What a choice at random throws away counts as luck.
fn choose(sight: Sight, game: &Game, rng: &mut impl Rng) -> (Action, Shares) {
    let actions = game.actions(sight.rules());
    let (Decider::Player(seat), None) = (game.decider(), actions.only()) else {
        return (actions[0], Shares::default());
    };
    let choices: Vec<_> = sight.seen_by(seat).weigh(game, &actions).collect();
    let best = best_for(seat, choices.iter().copied()).unwrap_or(choices[0]);
    let explores = below(EXPLORES, rng.next_u64()) == 0;
    let (action, value) = if explores { choices[below(choices.len(), rng.next_u64())] } else { best };
    (action, value - best.1)
}
