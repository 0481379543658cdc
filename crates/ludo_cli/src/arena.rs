//! `ludo-cli arena`: computer players against each other, on the same dice.

use std::{
    error::Error,
    io::{self, Write},
    process::ExitCode,
};

use ludo_ai::{Level, Score, Simulation, Standings};
use ludo_rules::PerColour;
use ludo_store::{Folder, load_rules};
use serde::Serialize;

use crate::{
    Outcome,
    measure::{Flags, Unit, progress_bar, warn_of_unfinished, write_json, write_table},
};

/// Play computers against each other, and count their wins
#[derive(clap::Args)]
pub struct Args {
    /// The rule set
    #[arg(long, value_name = "NAME|FILE", default_value = "classic")]
    rules: String,
    /// Two to four levels, as in `medium,easy,easy,easy`; `-` is an empty seat
    #[arg(long, value_name = "LEVELS", value_parser = parse_seats, allow_hyphen_values = true)]
    seats: PerColour<Option<Level>>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    #[command(flatten)]
    flags: Flags,
}

#[derive(Serialize)]
struct Json<'a> {
    rules: &'a str,
    seed: u64,
    games: usize,
    unfinished: usize,
    players: &'a [Score],
}

pub fn run(args: Args) -> Outcome {
    let rules = load_rules(&args.rules, &Folder::of_user())?;
    let simulation = Simulation::new(&rules, args.seats)?;
    let bar = progress_bar(&args.rules, args.games);
    let Standings { games, unfinished, players, .. } =
        simulation.arena(args.flags.seed, args.games, move || bar.inc(1));

    warn_of_unfinished(&args.rules, unfinished, games)?;
    let output = &mut io::stdout().lock();
    if args.flags.json {
        write_json(output, &Json { rules: &args.rules, seed: args.flags.seed, games, unfinished, players: &players })?;
    } else {
        let even = 100.0 / players.len() as f64;
        writeln!(
            output,
            "Rules {}, games {games}, seed {}. An even share is {even:.1}%.",
            args.rules, args.flags.seed
        )?;
        let mut rows = vec![["player", "wins", "share (95% interval)"].map(String::from).to_vec()];
        let row =
            |score: &Score| vec![score.level.to_string(), score.wins.to_string(), Unit::Percent.write(score.share)];
        rows.extend(players.iter().map(row));
        write_table(output, &rows)?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Seats go clockwise from red, but two alone sit opposite.
fn parse_seats(text: &str) -> Result<PerColour<Option<Level>>, Box<dyn Error + Send + Sync>> {
    let seat = |word: &str| Some(word.trim()).filter(|&word| word != "-").map(str::parse).transpose();
    let seats = text.split(',').map(seat).collect::<Result<Vec<_>, _>>()?;
    match seats[..] {
        _ if seats.iter().flatten().count() < 2 => Err("a game needs two players or more".into()),
        [red, yellow] => Ok(PerColour([red, None, yellow, None])),
        [red, green, yellow] => Ok(PerColour([red, green, yellow, None])),
        [red, green, yellow, blue] => Ok(PerColour([red, green, yellow, blue])),
        _ => Err(format!("the table has four seats, not {}", seats.len()).into()),
    }
}
