//! Times the decisions of `hard` and `expert` that have two choices or more, in games of four `medium`.
//!
//! `cargo run --release -p ludo_ai --example decision_times`

use std::time::{Duration, Instant};

use ludo_ai::{Level, Simulation};
use ludo_rules::{Decider, PerColour, RuleSet};

const GAMES: u64 = 5;
const MODS: [&str; 2] =
    [include_str!("../../../mods/snakes-and-ladders.ron"), include_str!("../../../mods/demolition-derby.ron")];

fn main() {
    let shipped = ["classic", "extreme"].map(|name| RuleSet::shipped(name).expect("both are shipped"));
    for rules in shipped.into_iter().chain(MODS.map(|text| RuleSet::parse(text).expect("the examples are valid"))) {
        for level in [Level::Hard, Level::Expert] {
            let times = times(&rules, level);
            let mean = times.iter().sum::<Duration>() / times.len() as u32;
            let longest = times.iter().max().expect("games have decisions");
            println!(
                "{}, {level}: {} decisions, mean {mean:.2?}, longest {longest:.2?}",
                rules.rules().name,
                times.len()
            );
        }
    }
}

fn times(rules: &RuleSet, level: Level) -> Vec<Duration> {
    let simulation = Simulation::new(rules, PerColour([Some(Level::Medium); 4])).expect("four are seated");
    let mut times = Vec::new();
    for seed in 0..GAMES {
        simulation.watch(seed, |game, _| {
            if let (Decider::Player(seat), None) = (game.decider(), game.actions(rules).only()) {
                let (view, start) = (game.view(rules, seat), Instant::now());
                std::hint::black_box(level.choose(rules, &view, seed));
                times.push(start.elapsed());
            }
        });
    }
    times
}
