//! `ludo-cli check`: whether rule files are fit to play.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use ludo_ai::{Level, Simulation, TURN_CAP};
use ludo_rules::{PerColour, PositionError, RuleError, RuleSet};
use ludo_store::{Folder, find_rule_file, load_rules};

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
    let mut verdict = ExitCode::SUCCESS;
    for file in &args.files {
        let load = || Ok::<_, RuleError>((load_rules(file, &folder)?, find_rule_file(file, &folder)?));
        // Failures to print are ignored: the exit code must tell the truth even if nobody reads the rest.
        let remarks = match load() {
            Ok((rules, source)) => {
                let _ = writeln!(io::stdout(), "ok: {} ({})", file.display(), rules.rules().name);
                source.warnings(&rules).into_iter().chain(stall_warning(&rules)?).collect()
            }
            Err(error) => {
                verdict = ExitCode::FAILURE;
                vec![error.report()]
            }
        };
        let _ = remarks.iter().try_for_each(|remark| writeln!(io::stderr(), "{remark}\n"));
    }
    Ok(verdict)
}

fn stall_warning(rules: &RuleSet) -> Result<Option<String>, PositionError> {
    let table = Simulation::new(rules, PerColour([Some(Level::Medium); 4]))?;
    let stalled = (0..GAMES).filter(|&seed| table.play(seed, &mut ()).is_none()).count();
    Ok((stalled > 0).then(|| {
        format!(
            "warning: {stalled} of {GAMES} games between four computers had not finished after {TURN_CAP} turns\n  \
             = help: look for what keeps sending pieces back, such as backward jumps, globes or wide bombs"
        )
    }))
}
