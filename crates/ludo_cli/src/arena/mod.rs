//! `ludo-cli arena`: computer players against each other, on the same dice.

mod outsiders;
mod program;
mod retelling;
mod seats;
mod seen_turn;

use std::{
    error::Error,
    io::{self, Write},
    process::ExitCode,
    time::Duration,
};

use ludo_ai::{Estimate, PlayerScore, Simulation, Standings};
use ludo_rules::{Colour, PerColour, RuleSet};
use ludo_store::{Folder, load_rules};
use serde::Serialize;

use self::{outsiders::Outsiders, seats::Contestant};
use crate::{
    Outcome,
    measure::{
        FigureUnit, MeasureFlags, parse_seconds, progress_bar, trained_for, warn_of_unfinished, write_json, write_table,
    },
};

/// Play computers against each other, and count their wins
#[derive(clap::Args)]
pub struct ArenaArgs {
    /// The rule set
    #[arg(long, value_name = "NAME|FILE", default_value = "classic")]
    rules: String,
    /// Two to six levels or creatures, as in `medium,easy,easy,easy`; `-` is an empty seat, and `LEVEL@COMMAND` a program
    /// that speaks the engine protocol
    #[arg(long, value_name = "PLAYERS", value_parser = seats::parse, allow_hyphen_values = true)]
    seats: PerColour<Option<Contestant>>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// How many seconds an outside program has for each answer
    #[arg(long, value_name = "S", default_value = "10", value_parser = parse_seconds)]
    timeout: Duration,
    /// Also give each share with the luck of the dice and the cards taken out, which narrows its interval
    #[arg(long)]
    without_luck: bool,
    #[command(flatten)]
    flags: MeasureFlags,
}

#[derive(Serialize)]
struct ArenaReport<'a> {
    rules: &'a str,
    seed: u64,
    games: usize,
    unfinished: usize,
    players: &'a [ContestantResult],
}

#[derive(Serialize)]
struct ContestantResult {
    level: String,
    wins: usize,
    share: Estimate,
    #[serde(skip_serializing_if = "Option::is_none")]
    share_without_luck: Option<Estimate>,
}

pub fn run(args: ArenaArgs) -> Outcome {
    let seated = args.seats.iter().filter_map(|(colour, seat)| seat.as_ref().and(Some(colour))).collect();
    let rules =
        load_rules(&args.rules, &Folder::of_user())?.for_seats(seated).map_err(|error| format!("--seats: {error}"))?;
    let contestants: Vec<_> = args.seats.0.iter().flatten().collect();
    let Standings { games, unfinished, players: scores } = play(&args, &rules, &contestants)?;
    let result = |(contestant, score): (&Contestant, PlayerScore)| ContestantResult {
        level: contestant.to_string(),
        wins: score.wins,
        share: score.share,
        share_without_luck: score.share_without_luck,
    };
    let results: Vec<_> = contestants.into_iter().zip(scores).map(result).collect();
    let report = ArenaReport { rules: &args.rules, seed: args.flags.seed, games, unfinished, players: &results };

    warn_of_unfinished(&args.rules, unfinished, games)?;
    if args.without_luck && results[0].share_without_luck.is_none() {
        writeln!(io::stderr(), "warning: --without-luck needs at least six finished games for each player or team")?;
    }
    let output = &mut io::stdout().lock();
    if args.flags.json {
        write_json(output, &report)?;
    } else {
        write_text(output, &report, rules.options().teams)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn play(args: &ArenaArgs, rules: &RuleSet, contestants: &[&Contestant]) -> Result<Standings, Box<dyn Error>> {
    let trained = trained_for(rules, &args.rules, &Folder::of_user());
    let computer = |seat| args.seats[seat].as_ref().map(|player: &Contestant| player.computer().with(trained.as_ref()));
    let simulation = Simulation::of_computers(rules, PerColour::from_fn(computer))?;
    let simulation = if args.without_luck { simulation.measuring_luck() } else { simulation };
    let bar = progress_bar(&args.rules, args.games);
    let on_game = move || bar.inc(1);
    if contestants.iter().any(|contestant| contestant.outsider().is_some()) {
        let invite = || Outsiders::start(contestants, rules, &args.rules, args.timeout);
        Ok(simulation.arena_with(args.flags.seed, args.games, invite, on_game)?)
    } else {
        Ok(simulation.arena(args.flags.seed, args.games, on_game))
    }
}

fn write_text(output: &mut impl Write, report: &ArenaReport, has_teams: bool) -> io::Result<()> {
    let ArenaReport { rules, seed, games, players, .. } = report;
    let even = if has_teams { 200.0 } else { 100.0 } / players.len() as f64;
    writeln!(output, "Rules {rules}, games {games}, seed {seed}. An even share is {even:.1}%.")?;
    if has_teams {
        let partner = if players.len() == Colour::COUNT { "fourth" } else { "third" };
        writeln!(output, "The first and the {partner} player win together, and so do the others.")?;
    }
    let mut rows = vec![["player", "wins", "share (95% interval)"].map(String::from).to_vec()];
    rows[0].extend(players[0].share_without_luck.map(|_| "without luck".into()));
    for result in *players {
        let shares =
            [result.share].into_iter().chain(result.share_without_luck).map(|it| FigureUnit::Percent.write(it));
        rows.push([result.level.clone(), result.wins.to_string()].into_iter().chain(shares).collect());
    }
    write_table(output, &rows)
}
