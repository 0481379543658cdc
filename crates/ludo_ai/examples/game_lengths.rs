//! How long four computers of one level take to their first winner, under each shipped rule set.
//!
//! `cargo run --release -p ludo_ai --example game_lengths -- LEVEL GAMES [RULES]...`

use std::error::Error;

use ludo_ai::{Level, Simulation};
use ludo_rules::{Action, Phase, RuleSet};
use rayon::prelude::*;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [level, games, wanted @ ..] = &arguments[..] else { return Err("give LEVEL and GAMES".into()) };
    let level: Level = level.parse()?;
    let games: u32 = games.parse()?;
    for name in RuleSet::shipped_names().filter(|name| wanted.is_empty() || wanted.iter().any(|it| it == name)) {
        let rules = RuleSet::shipped(name).expect("it is shipped");
        let table = Simulation::full_table(&rules, level);
        let play = |seed: u32| {
            let mut throws = 0.0;
            table.watch(seed.into(), |game, action| {
                throws += f64::from(matches!(action, Action::Roll(_)) && game.table().phase() != Phase::OpeningRoll);
            })?;
            Some(throws)
        };
        let lengths: Vec<f64> = (0..games).into_par_iter().with_max_len(1).filter_map(play).collect();
        let count = lengths.len() as f64;
        let mean = lengths.iter().sum::<f64>() / count;
        let variance = lengths.iter().map(|length| (length - mean).powi(2)).sum::<f64>() / (count - 1.0);
        let margin = 1.96 * (variance / count).sqrt();
        let longest = lengths.iter().copied().fold(0.0, f64::max);
        println!("{name}: {mean:.0} ± {margin:.0} throws, at most {longest}; {count} of {games} games ended");
    }
    Ok(())
}
