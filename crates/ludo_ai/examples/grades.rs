//! The share of best moves that the coach finds in the play of each level, by which its stars are set.
//!
//! `cargo run --release -p ludo_ai --example grades -- RULES GAMES`

use std::{env, error::Error};

use ludo_ai::{Level, Review, Simulation};
use ludo_rules::{Colour, Decider, PerColour, RuleSet};
use rayon::prelude::*;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [name, games] = &arguments[..] else { return Err("give RULES and GAMES".into()) };
    let rules = RuleSet::shipped(name).ok_or_else(|| format!("`{name}` is not a shipped rule set"))?;
    let games: u64 = games.parse()?;
    for &level in Level::ALL {
        let mut shares: Vec<_> =
            (0..games).into_par_iter().filter_map(|seed| share_of_best(&rules, level, seed)).collect();
        shares.sort_unstable();
        let quartiles = [1, 2, 3].map(|quarter| shares.get(shares.len() * quarter / 4).copied().unwrap_or_default());
        println!("{level:7} {quartiles:?} per cent, as quartiles");
    }
    Ok(())
}

/// In per cent, for red in one game against `medium`. None if red had no choice.
fn share_of_best(rules: &RuleSet, level: Level, seed: u64) -> Option<u32> {
    let level_at = |colour| if colour == Colour::Red { level } else { Level::Medium };
    let seats = PerColour::from_fn(|colour| rules.board().colours().contains(colour).then(|| level_at(colour)));
    let mut best = 0;
    let mut choices = 0;
    Simulation::new(rules, seats).ok()?.watch(seed, |game, action| {
        if game.decider() == Decider::Player(Colour::Red) && game.actions(rules).len() > 1 {
            let mut review = Review::new(rules, *game);
            review.push(action).expect("it was played");
            best += review.best_choices(Colour::Red);
            choices += review.choices(Colour::Red);
        }
    });
    (100 * best).checked_div(choices)
}
