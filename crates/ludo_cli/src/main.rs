//! `ludo-cli`: Ludo without a window. Each subcommand is a module with its flags and its `run`.

mod arena;
mod bench;
mod certificate;
mod check;
mod engine;
mod lab;
mod measure;
mod pack;
mod replay;
mod rules;
mod serve;
mod train;

use std::{
    error::Error,
    io::{self, Write},
    process::ExitCode,
};

use clap::{Parser, Subcommand};
use ludo_rules::RuleError;
use ludo_store::{Converted, Folder, convert_to_utf8};

/// Ludo without a window: the engine protocol, a server, and tools for modders.
#[derive(Parser)]
#[command(name = "ludo-cli", version)]
struct Cli {
    #[command(subcommand)]
    command: CliCommand,
}

#[derive(Subcommand)]
enum CliCommand {
    Engine(engine::EngineArgs),
    Serve(serve::Args),
    Arena(arena::ArenaArgs),
    Lab(lab::LabArgs),
    Check(check::CheckArgs),
    Pack(pack::PackArgs),
    Rules(rules::RulesArgs),
    Replay(replay::ReplayArgs),
    Train(train::TrainArgs),
    Bench(bench::BenchArgs),
}

/// How a subcommand ends. An error is printed for it, and exits with 1.
type Outcome = Result<ExitCode, Box<dyn Error>>;

fn main() -> ExitCode {
    // The shells of Windows leave `*.ron` to the program.
    let command = Cli::parse_from(wild::args_os()).command;
    convert_old_files();
    let outcome = match command {
        CliCommand::Engine(args) => engine::run(args),
        CliCommand::Serve(args) => serve::run(args),
        CliCommand::Arena(args) => arena::run(args),
        CliCommand::Lab(args) => lab::run(args),
        CliCommand::Check(args) => check::run(args),
        CliCommand::Pack(args) => pack::run(args),
        CliCommand::Rules(args) => rules::run(args),
        CliCommand::Replay(args) => replay::run(args),
        CliCommand::Train(args) => train::run(args),
        CliCommand::Bench(args) => bench::run(args),
    };
    outcome.unwrap_or_else(|error| report(&*error))
}

fn convert_old_files() {
    for outcome in convert_to_utf8(&Folder::of_user()) {
        let message = match outcome {
            Ok(Converted { path, original }) => {
                format!("note: {} is now UTF-8, and its original is {}", path.display(), original.display())
            }
            Err(fault) => format!("warning: a file was not converted to UTF-8: {fault}"),
        };
        let _ = writeln!(io::stderr(), "{message}");
    }
}

fn report(error: &(dyn Error + 'static)) -> ExitCode {
    // A reader that stops early, as `head` does, has all that it wanted.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let message = error.downcast_ref::<RuleError>().map_or_else(|| format!("error: {error}"), RuleError::report);
    // If this fails too, the exit code is all that is left to say it with.
    let _ = writeln!(io::stderr(), "{message}");
    ExitCode::FAILURE
}
