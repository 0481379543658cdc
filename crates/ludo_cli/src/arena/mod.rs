//! `ludo-cli arena`: computer players against each other, on the same dice.

mod outsiders;
mod program;
mod retelling;
mod seats;
mod witness;

use std::{
    io::{self, Write},
    process::ExitCode,
    time::Duration,
};

use ludo_ai::{Estimate, PlayerScore, Simulation, Standings};
use ludo_rules::PerColour;
use ludo_store::{Folder, load_rules};
use serde::Serialize;

use self::{outsiders::Outsiders, seats::Player};
use crate::{
    Outcome,
    measure::{Flags, Unit, parse_seconds, progress_bar, trained_for, warn_of_unfinished, write_json, write_table},
};

/// Play computers against each other, and count their wins
#[derive(clap::Args)]
pub struct Args {
    /// The rule set
    #[arg(long, value_name = "NAME|FILE", default_value = "classic")]
    rules: String,
    /// Two to four levels or creatures, as in `medium,easy,easy,easy`; `-` is an empty seat, and `LEVEL@COMMAND` a program
    /// that speaks the engine protocol
    #[arg(long, value_name = "PLAYERS", value_parser = seats::parse, allow_hyphen_values = true)]
    seats: PerColour<Option<Player>>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// How many seconds an outside program has for each answer
    #[arg(long, value_name = "S", default_value = "10", value_parser = parse_seconds)]
    timeout: Duration,
    #[command(flatten)]
    flags: Flags,
}

#[derive(Serialize)]
struct Json<'a> {
    rules: &'a str,
    seed: u64,
    games: usize,
    unfinished: usize,
    players: &'a [Entry],
}

#[derive(Serialize)]
struct Entry {
    level: String,
    wins: usize,
    share: Estimate,
}

pub fn run(args: Args) -> Outcome {
    let rules = load_rules(&args.rules, &Folder::of_user())?;
    let trained = trained_for(&rules, &args.rules, &Folder::of_user());
    let computer = |seat| args.seats[seat].as_ref().map(|player: &Player| player.computer().with(trained.as_ref()));
    let simulation = Simulation::of_computers(&rules, PerColour::from_fn(computer))?;
    let players: Vec<_> = args.seats.0.iter().flatten().collect();
    let bar = progress_bar(&args.rules, args.games);
    let on_game = move || bar.inc(1);
    let standings = if players.iter().any(|player| player.outsider().is_some()) {
        let invite = || Outsiders::start(&players, &rules, &args.rules, args.timeout);
        simulation.arena_with(args.flags.seed, args.games, invite, on_game)?
    } else {
        simulation.arena(args.flags.seed, args.games, on_game)
    };
    let Standings { games, unfinished, players: scores, .. } = standings;
    let entry =
        |(player, PlayerScore { wins, share, .. }): (&Player, _)| Entry { level: player.to_string(), wins, share };
    let players: Vec<_> = players.into_iter().zip(scores).map(entry).collect();

    warn_of_unfinished(&args.rules, unfinished, games)?;
    let output = &mut io::stdout().lock();
    if args.flags.json {
        write_json(output, &Json { rules: &args.rules, seed: args.flags.seed, games, unfinished, players: &players })?;
    } else {
        let even = if rules.options().teams { 50.0 } else { 100.0 / players.len() as f64 };
        writeln!(
            output,
            "Rules {}, games {games}, seed {}. An even share is {even:.1}%.",
            args.rules, args.flags.seed
        )?;
        if rules.options().teams {
            writeln!(output, "The first and the third player win together, and so do the others.")?;
        }
        let mut rows = vec![["player", "wins", "share (95% interval)"].map(String::from).to_vec()];
        let row = |entry: &Entry| vec![entry.level.clone(), entry.wins.to_string(), Unit::Percent.write(entry.share)];
        rows.extend(players.iter().map(row));
        write_table(output, &rows)?;
    }
    Ok(ExitCode::SUCCESS)
}
