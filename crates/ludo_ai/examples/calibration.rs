//! Checks the coach against whole games of four equals: how often its chances come true, and the mean luck.
//!
//! `cargo run --release -p ludo_ai --example calibration -- RULES LEVEL GAMES`

use std::{env, error::Error, process::ExitCode};

use ludo_ai::{Level, Review, Simulation, chances};
use ludo_rules::{Decider, Phase, RuleSet};
use rayon::prelude::*;

/// The chances are noted before every this many throws. Neighbouring ones tell much the same.
const STRIDE: usize = 7;

/// The forecasts that are nearest to one tenth.
#[derive(Clone, Copy, Debug, Default)]
struct Tenth {
    forecasts: f64,
    called: f64,
    won: f64,
}

type Tenths = [Tenth; 11];

fn main() -> ExitCode {
    report().map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn report() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [name, level, games] = &arguments[..] else { return Err("give RULES, LEVEL and GAMES".into()) };
    let rules = RuleSet::shipped(name).ok_or_else(|| format!("`{name}` is not a shipped rule set"))?;
    let level = level.parse()?;
    let games = games.parse().ok().filter(|&games| games >= 20).ok_or("GAMES is 20 or more")?;

    for (label, tenths) in ["an onlooker", "the seat"].into_iter().zip(calibration(&rules, level, games)) {
        println!("As {label} sees it:\ncalled      won   forecasts");
        for Tenth { forecasts, called, won } in tenths.into_iter().filter(|tenth| tenth.forecasts > 0.0) {
            println!("{:5.1}%   {:5.1}%   {forecasts}", 100.0 * called / forecasts, 100.0 * won / forecasts);
        }
    }
    let (mean, margin) = mean_luck(&rules, level, games / 10);
    println!("A player's luck in {} games: {:.2} ± {:.2} points", games / 10, 100.0 * mean, 100.0 * margin);
    Ok(())
}

/// Each seat's chances as an onlooker sees them, and as the seat itself does.
fn calibration(rules: &RuleSet, level: Level, games: u64) -> [Tenths; 2] {
    let simulation = Simulation::full_table(rules, level);
    let play = |seed| {
        let mut positions = Vec::new();
        let winner = simulation.watch(seed, |game, _| {
            positions.extend((game.table().phase() == Phase::BeforeThrow).then_some(*game));
        })?;
        let mut sums = [Tenths::default(); 2];
        for game in positions.iter().step_by(STRIDE) {
            let public = chances(rules, &game.public_view(rules));
            for seat in rules.board().colours().iter() {
                let own = if rules.has_cards() { chances(rules, &game.view(rules, seat)) } else { public };
                let has_won = game.table().side(winner).contains(seat);
                for (tenths, chance) in sums.iter_mut().zip([public[seat], own[seat]]) {
                    let forecast = Tenth { forecasts: 1.0, called: chance.into(), won: has_won.into() };
                    tenths[(10.0 * chance).round() as usize].add(forecast);
                }
            }
        }
        Some(sums)
    };
    (0..games).into_par_iter().filter_map(play).reduce(Default::default, |mut sums, more| {
        sums.iter_mut().flatten().zip(more.into_iter().flatten()).for_each(|(sum, more)| sum.add(more));
        sums
    })
}

impl Tenth {
    fn add(&mut self, more: Self) {
        self.forecasts += more.forecasts;
        self.called += more.called;
        self.won += more.won;
    }
}

/// The mean of a player's luck in a game, and the margin of its 95% interval.
fn mean_luck(rules: &RuleSet, level: Level, games: u64) -> (f64, f64) {
    let simulation = Simulation::full_table(rules, level);
    let play = |seed| {
        let mut luck = vec![0.0; rules.board().colours().len()];
        simulation.watch(seed, |game, action| {
            // A review of chance's actions alone spares the search that choices need.
            if matches!(game.decider(), Decider::Chance(_)) {
                let mut review = Review::new(rules, *game);
                review.push(action).expect("it was played");
                rules.board().colours().iter().for_each(|seat| luck[seat.index()] += f64::from(review.luck(seat)));
            }
        });
        luck
    };
    // No throw counts for two players, so their lucks are uncorrelated.
    let lucks: Vec<f64> = (0..games).into_par_iter().flat_map_iter(play).collect();
    let count = lucks.len() as f64;
    let mean = lucks.iter().sum::<f64>() / count;
    let variance = lucks.iter().map(|luck| (luck - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, 1.96 * (variance / count).sqrt())
}

#[test]
fn the_chances_come_true() {
    for (name, level) in [("classic", Level::Hard), ("extreme-short", Level::Medium)] {
        let tenths = calibration(&RuleSet::shipped(name).unwrap(), level, 600);
        for Tenth { forecasts, called, won } in tenths.into_iter().flatten().filter(|tenth| tenth.forecasts > 0.0) {
            let called = called / forecasts;
            let won = won / forecasts;
            // So few games leave much to chance. Some five forecasts in a tenth share one game's outcome.
            let noise = (called * (1.0 - called) * 5.0 / forecasts).sqrt();
            assert!((called - won).abs() < 0.03 + 2.0 * noise, "{name}: {won} of {forecasts} won, not {called}");
        }
    }
}

#[test]
fn luck_averages_zero_over_many_games() {
    for (name, games) in [("classic", 100), ("extreme-short", 60)] {
        let (mean, margin) = mean_luck(&RuleSet::shipped(name).unwrap(), Level::Medium, games);
        // A player's luck in one game is some tens of points either way.
        assert!((0.005..0.08).contains(&margin), "{name}: the margin is {margin}");
        assert!(mean.abs() < 1.5 * margin, "{name}: {mean} ± {margin}");
    }
}
