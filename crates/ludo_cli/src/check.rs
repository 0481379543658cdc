//! `ludo-cli check`: whether rule files are fit to play.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use ludo_ai::{Length, Level, Simulation, TURN_CAP};
use ludo_look::mod_art::{ArtFiles, ModArt};
use ludo_rules::{RuleError, RuleSet};
use ludo_store::{
    Extras, Folder, find_rule_file, load_rules,
    pack::{self, Pack},
};

use crate::Outcome;

/// Check rule files, and say how to mend them. Exits with 1 if any is broken.
#[derive(clap::Args)]
pub struct CheckArgs {
    /// A rule file, a pack, or the name of a rule set.
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

/// The games that are played: enough to notice rules under which games often stall, and few enough to answer at once.
const GAMES: u64 = 12;
const EVENING_MINUTES: u32 = 180;

pub fn run(args: CheckArgs) -> Outcome {
    let folder = Folder::of_user();
    let mut verdict = ExitCode::SUCCESS;
    for file in &args.files {
        // Failures to print are ignored: the exit code must tell the truth even if nobody reads the rest.
        let remarks = match load(file, &folder) {
            Ok((rules, warnings)) => {
                let _ = writeln!(io::stdout(), "ok: {} ({})", file.display(), rules.rules().name);
                warnings.into_iter().chain(length_warning(&rules)).collect()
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

/// The rules in `file`, and warnings about them, if they and all their pictures can be read.
fn load(file: &Path, folder: &Folder) -> Result<(RuleSet, Vec<String>), RuleError> {
    if Pack::is_at(file) {
        return pack::open(file).map(|pack| (pack.rules().clone(), pack.warnings().into()));
    }
    let rules = load_rules(file, folder)?;
    let extras = Extras::new(folder, Some(file));
    ModArt::load_whole(&ArtFiles::of(rules.rules()), &|name| extras.read(name))?;
    let mut warnings = find_rule_file(file, folder)?.warnings(&rules);
    warnings.extend(extras.trained(&rules).err().map(|note| format!("warning: {note}")));
    Ok((rules, warnings))
}

fn length_warning(rules: &RuleSet) -> Option<String> {
    let players = rules.board().colours().len();
    let table = Simulation::full_table(rules, Level::Medium);
    let stalled = (0..GAMES).filter(|&seed| table.play(seed, &mut ()).is_none()).count();
    let length = || Length::measure(rules, players, GAMES as u32, 0).filter(|length| length.minutes > EVENING_MINUTES);
    let warning = match stalled {
        0 => {
            length().map(|length| format!("a game of {players} would take about {} hours", length.minutes.div_ceil(60)))
        }
        _ => Some(format!(
            "{stalled} of {GAMES} games between {players} computers had not finished after {TURN_CAP} turns"
        )),
    };
    let help = "look for what keeps sending pieces back, such as backward jumps, globes or wide bombs";
    warning.map(|warning| format!("warning: {warning}\n  = help: {help}"))
}
