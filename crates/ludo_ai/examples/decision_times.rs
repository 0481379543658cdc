//! Times the decisions of `hard` and `expert` that have two choices or more, and whole reviews, in games of `medium`.
//!
//! `cargo run --release -p ludo_ai --example decision_times`

use std::time::{Duration, Instant};

use ludo_ai::{Level, Review, Simulation};
use ludo_rules::{Decider, RuleSet};

const GAMES: u64 = 5;
const MODS: [&str; 2] =
    [include_str!("../../../mods/snakes-and-ladders.ron"), include_str!("../../../mods/demolition-derby.ron")];

fn main() {
    let shipped = ["classic", "extreme", "american"].map(|name| RuleSet::shipped(name).expect("they are shipped"));
    for rules in shipped.into_iter().chain(MODS.map(|text| RuleSet::parse(text).expect("the examples are valid"))) {
        for players in [6, 4, 2] {
            let seats = rules.usual_seats(players);
            let Ok(rules) = rules.for_seats(seats) else { continue };
            let table = Simulation::of_equals(&rules, seats, Level::Medium).expect("two or more are seated");
            println!("{}, {players} players", rules.rules().name);
            report("hard", &decisions(&rules, &table, Level::Hard));
            report("expert", &decisions(&rules, &table, Level::Expert));
            report("review", &Vec::from_iter((0..GAMES).map(|seed| review(&rules, &table, seed))));
        }
    }
}

fn report(what: &str, times: &[Duration]) {
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    let longest = times.iter().max().expect("games have decisions");
    println!("  {what}: mean {mean:.2?}, longest {longest:.2?}, of {}", times.len());
}

fn review(rules: &RuleSet, table: &Simulation, seed: u64) -> Duration {
    let mut review = None;
    let start = Instant::now();
    table.watch(seed, |game, action| {
        review.get_or_insert_with(|| Review::new(rules, *game)).push(action).expect("it was played");
    });
    start.elapsed()
}

fn decisions(rules: &RuleSet, table: &Simulation, level: Level) -> Vec<Duration> {
    let mut times = Vec::new();
    for seed in 0..GAMES {
        table.watch(seed, |game, _| {
            if let (Decider::Player(seat), None) = (game.decider(), game.actions(rules).only()) {
                let view = game.view(rules, seat);
                let start = Instant::now();
                std::hint::black_box(level.choose(rules, &view, seed));
                times.push(start.elapsed());
            }
        });
    }
    times
}
