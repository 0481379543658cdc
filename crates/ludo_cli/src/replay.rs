//! `ludo-cli replay`: checks a saved game, and tells where it stands.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use ludo_store::SavedGame;

use crate::Outcome;

/// Check every action of a saved game, and print the position reached
#[derive(clap::Args)]
#[command(after_help = "\
The last line is the position, with all hands. If the file has a fault, the position is that of its
good part, the fault goes to standard error, and the exit code is 1.")]
pub struct ReplayArgs {
    /// The saved game
    file: PathBuf,
}

pub fn run(args: ReplayArgs) -> Outcome {
    let SavedGame { record, faults, .. } = SavedGame::open(&args.file)?;
    for fault in &faults {
        writeln!(io::stderr(), "error: {fault}")?;
    }
    // Names are quoted, so that none can pass for a line of its own.
    let mut output = io::stdout().lock();
    writeln!(output, "rules: {:?}", record.rules().rules().name)?;
    for (colour, seat) in record.seats().0.iter() {
        let Some(seat) = seat else { continue };
        let name = match seat.short_name() {
            "" => String::new(),
            whole if whole == seat.name => format!(" {whole:?}"),
            start => format!(" {start:?}…"),
        };
        let player = seat.computer().map_or("human".into(), |computer| computer.to_string());
        writeln!(output, "{colour}: {player}{name}")?;
    }
    writeln!(output, "actions: {}", record.len())?;
    let jumps = record.timeline().iter().filter(|step| step.is_jump).count();
    if jumps > 0 {
        writeln!(output, "turns stepped over: {jumps}")?;
    }
    match record.result() {
        Some(ranking) => writeln!(output, "over: {ranking}")?,
        None => writeln!(output, "to decide: {}", record.game().decider())?,
    }
    writeln!(output, "{}", record.game().position().notation(record.rules()))?;
    Ok(if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
