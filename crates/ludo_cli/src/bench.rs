//! `ludo-cli bench`: how fast the engine plays.

use std::{
    io::{self, Write},
    ops::RangeInclusive,
    process::ExitCode,
    thread,
    time::{Duration, Instant},
};

use ludo_ai::{Level, Simulation};
use ludo_store::{Folder, load_rules};
use serde::Serialize;

use crate::{
    Outcome,
    measure::{parse_seconds, write_json},
};

const THREADS: RangeInclusive<i64> = 1..=256;

/// Measure the engine's speed, with a random player at every seat
#[derive(clap::Args)]
pub struct BenchArgs {
    /// The rule set
    #[arg(long, value_name = "NAME|FILE", default_value = "classic")]
    rules: String,
    /// How long to play
    #[arg(long, value_name = "S", default_value = "3", value_parser = parse_seconds, allow_negative_numbers = true)]
    seconds: Duration,
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(THREADS))]
    threads: u16,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct BenchJson<'a> {
    rules: &'a str,
    threads: u16,
    seconds: f64,
    games: u64,
    rolls: u64,
    rolls_per_second: f64,
    games_per_second: f64,
}

pub fn run(args: BenchArgs) -> Outcome {
    let rules = load_rules(&args.rules, &Folder::of_user())?;
    let simulation = Simulation::full_table(&rules, Level::Random);
    let BenchArgs { seconds: duration, threads, .. } = args;

    let start = Instant::now();
    let counts = play_on_threads(&simulation, threads, start + duration);
    let seconds = start.elapsed().as_secs_f64();
    let counts = counts.map_err(|error| format!("cannot start {threads} threads: {error}"))?;

    let games: u64 = counts.iter().map(|count| count.games).sum();
    let rolls: u64 = counts.iter().map(|count| count.rolls).sum();
    let rolls_per_second = rolls as f64 / seconds;
    let games_per_second = games as f64 / seconds;
    let output = &mut io::stdout().lock();
    if args.json {
        let rules = &args.rules;
        write_json(output, &BenchJson { rules, threads, seconds, games, rolls, rolls_per_second, games_per_second })?;
    } else {
        writeln!(output, "Rules {}, threads {threads}: {games} games in {seconds:.2} s.\n", args.rules)?;
        writeln!(output, "rolls_per_second   {rolls_per_second:.0}\ngames_per_second   {games_per_second:.0}")?;
    }
    Ok(ExitCode::SUCCESS)
}

/// What one thread has played.
#[derive(Default)]
struct ThreadCount {
    games: u64,
    rolls: u64,
}

/// Each thread plays games of its own until `end`, and at least one.
fn play_on_threads(simulation: &Simulation, threads: u16, end: Instant) -> io::Result<Vec<ThreadCount>> {
    let play = |first_seed: u16| {
        let mut count = ThreadCount::default();
        while count.games == 0 || Instant::now() < end {
            let seed = u64::from(first_seed) + count.games * u64::from(threads);
            count.rolls += u64::from(simulation.throws(seed));
            count.games += 1;
        }
        count
    };
    thread::scope(|scope| {
        let spawn = |first_seed| thread::Builder::new().spawn_scoped(scope, move || play(first_seed));
        let workers = (0..threads).map(spawn).collect::<io::Result<Vec<_>>>()?;
        Ok(workers.into_iter().map(|worker| worker.join().expect("games do not panic")).collect())
    })
}
