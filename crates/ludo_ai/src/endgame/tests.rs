use ludo_rules::{Action, Decider, Direction, Game, Piece, Pieces, Place, RuleSet};
use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};

use super::*;
use crate::{Dice, Level, dice::below, evaluator::Evaluator, lookahead::Lookahead, net::Viewer};

/// The solution, swept until it stands still.
struct Exact(RuleSet, Solution);

static EXACT: LazyLock<Exact> = LazyLock::new(|| Exact(RuleSet::classic(), Solution::new(16)));

impl Evaluator for Exact {
    fn rules(&self) -> &RuleSet {
        &self.0
    }

    fn evaluate(&self, game: &Game, _: Viewer) -> Shares {
        self.1.shares(Endgame::at(game.table()).unwrap())
    }
}

/// Shows `watch` every moment of perfect games from random endgames.
fn play(games: u64, mut watch: impl FnMut(Lookahead, &Game)) {
    let rules = &EXACT.0;
    for seed in 0..games {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let first = Colour::ALL[below(4, rng.next_u64())];
        let mut position =
            Game::new(rules, [first, rules.board().opposite(first)].into_iter().collect()).unwrap().position();
        for colour in [first, rules.board().opposite(first)] {
            let mut place = || match below(START.into(), rng.next_u64()) as u8 {
                0..5 => Place::YARD,
                progress => rules.board().at_progress(colour, progress - 5),
            };
            position.pieces[colour] = Pieces::from_iter([place(), place(), Place::GOAL, Place::GOAL].map(Piece::free));
        }
        position.turn = first;
        let Ok(mut game) = Game::from_position(rules, &position) else { continue };
        let lookahead = Lookahead::new(&*EXACT, game.table(), Viewer::Onlooker);
        let mut dice = Dice::new(seed);
        while lookahead.outcome(&game).is_none() {
            watch(lookahead, &game);
            let action = dice.decide(rules, &game).or_else(|| lookahead.choose(&game, &game.actions(rules))).unwrap();
            game.apply(rules, action, &mut ()).unwrap();
        }
    }
}

#[test]
fn an_endgame_has_two_racers_opposite_with_at_most_two_pieces_left_each() {
    let is_endgame = |others: &str| {
        let position = format!("red yard yard goal goal / {others} / turn red");
        Endgame::at(Game::parse(&position, &RuleSet::classic()).unwrap().table()).is_some()
    };
    assert!(is_endgame("yellow T3 goal goal goal"));
    assert!(is_endgame("green goal goal goal goal / yellow T3 T4 goal goal / finished green"));
    assert!(!is_endgame("yellow yard yard yard goal") && !is_endgame("green T3 goal goal goal"));
    assert!(!is_endgame("green T4 goal goal goal / yellow T3 goal goal goal"));
}

#[test]
fn each_chance_is_the_mean_of_the_best_that_the_engine_offers_for_each_face() {
    let roll = Action::Roll(Direction::Forward);
    let mut positions = 0;
    play(1_000, |lookahead, game| {
        if game.actions(&EXACT.0).contains(&roll) {
            let now = lookahead.value(game);
            let later = lookahead.after(game, roll);
            assert!((now - later).0.0.iter().all(|error| error.abs() < 1e-5), "{now:?}, {later:?}: {game:?}");
            positions += 1;
        }
    });
    assert!(positions > 30_000);
}

#[test]
fn hard_and_expert_lose_next_to_nothing_by_a_decision() {
    let rules = &EXACT.0;
    let [medium, hard, expert] = [Level::Medium, Level::Hard, Level::Expert].map(|level| {
        let mut losses = Vec::new();
        play(2_000, |lookahead, game| {
            if let (Decider::Player(seat), None) = (game.decider(), game.actions(rules).only()) {
                let choice = level.choose(rules, &game.view(rules, seat), 0).unwrap();
                losses.push(100.0 * (lookahead.value(game) - lookahead.after(game, choice))[seat]);
            }
        });
        let count = losses.len() as f32;
        let mean = losses.iter().sum::<f32>() / count;
        let margin = 1.96 * losses.iter().map(|loss| (loss - mean).powi(2)).sum::<f32>().sqrt() / count;
        println!("{level} loses {mean:.4} ± {margin:.4} points in each of {count} decisions");
        mean
    });
    assert!(medium > 0.1 && hard < 0.02 && expert < 0.02);
}
