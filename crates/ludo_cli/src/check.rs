//! `ludo-cli check`: whether rule files are fit to play.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use ludo_ai::{Level, Simulation, TURN_CAP};
use ludo_rules::{PerColour, PositionError, RuleSet};
use ludo_store::{Folder, load_rules};

use crate::Outcome;

/// Check rule files, and say how to mend them. Exits with 1 if any is broken.
#[derive(clap::Args)]
pub struct Args {
    /// A rule file, or the name of a rule set.
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

/// Enough to notice rules under which games often stall, and few enough to answer at once.
const GAMES: u64 = 12;

pub fn run(args: Args) -> Outcome {
    let folder = Folder::of_user();
    let loaded: Vec<_> = args.files.iter().map(|file| load_rules(file, &folder)).collect();
    let verdict = if loaded.iter().all(Result::is_ok) { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    for (file, rules) in args.files.iter().zip(loaded) {
        // The exit code must tell the truth even if nobody reads the rest.
        let _ = match rules {
            Ok(rules) => {
                let stalled = stalled_games(&rules)?;
                writeln!(io::stdout(), "ok: {} ({})", file.display(), rules.rules().name).and_then(|()| warn(stalled))
            }
            Err(error) => writeln!(io::stderr(), "{}\n", error.report()),
        };
    }
    Ok(verdict)
}

fn stalled_games(rules: &RuleSet) -> Result<usize, PositionError> {
    let table = Simulation::new(rules, PerColour([Some(Level::Medium); 4]))?;
    Ok((0..GAMES).filter(|&seed| table.play(seed, &mut ()).is_none()).count())
}

fn warn(stalled: usize) -> io::Result<()> {
    if stalled == 0 {
        return Ok(());
    }
    writeln!(
        io::stderr(),
        "warning: {stalled} of {GAMES} games between four computers had not finished after {TURN_CAP} turns\n  \
         = help: look for what keeps sending pieces back, such as backward jumps, globes or wide bombs"
    )
}
