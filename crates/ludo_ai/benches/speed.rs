//! The time of one step of the engine, and of one judgement of the network, over the positions of real games.

use std::hint::black_box;

use criterion::Criterion;
use ludo_ai::{Coach, Level, Simulation};
use ludo_rules::{Action, Actions, ColourSet, Game, Phase, RuleSet};

/// Enough games that the processor cannot learn their branches by heart.
const GAMES: u64 = 20;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    for (name, seats) in [("classic", 4), ("classic", 6), ("extreme", 4), ("extreme", 6)] {
        let rules = RuleSet::shipped(name).expect("both are shipped");
        let rules = rules.for_seats(ColourSet::first(seats)).expect("both can seat six");
        let moments = moments(&rules);

        let mut steps = moments.iter().cycle();
        let mut actions = Actions::default();
        criterion.bench_function(&format!("step/{name}/{seats}"), |bencher| {
            bencher.iter(|| {
                let &(mut game, action) = steps.next()?;
                game.list_actions(&rules, black_box(&mut actions));
                game.apply_offered(&rules, action, &mut ());
                Some(game)
            });
        });

        // Before a throw, the chances are a single pass through the network for each seat.
        let games = moments.iter().map(|(game, _)| game);
        let at_rest =
            games.filter(|game| game.table().phase() == Phase::BeforeThrow && game.table().throw().effect.is_none());
        let views: Vec<_> = at_rest.map(|game| game.view(&rules, game.table().turn())).collect();
        let mut views = views.iter().cycle();
        let coach = Coach::new(&rules, None);
        criterion.bench_function(&format!("network/{name}/{seats}"), |bencher| {
            bencher.iter(|| views.next().map(|view| coach.chances(view)));
        });
    }
    criterion.final_summary();
}

fn moments(rules: &RuleSet) -> Vec<(Game, Action)> {
    let simulation = Simulation::full_table(rules, Level::Medium);
    let mut moments = Vec::new();
    for seed in 0..GAMES {
        simulation.watch(seed, |game, action| moments.push((*game, action)));
    }
    moments
}
