//! `ludo-cli rules`: the rule sets that there are, and a copy of one to start from.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use ludo_store::{Folder, RuleLibrary, find_rule_file, load_rules};

use crate::Outcome;

/// List the rule sets, or print the file of one to start your own from.
#[derive(clap::Args)]
pub struct RulesArgs {
    /// The rule set to print.
    #[arg(value_name = "NAME|FILE")]
    rules: Option<PathBuf>,
    /// Print every option and card, inherited ones too.
    #[arg(long, requires = "rules")]
    full: bool,
}

pub fn run(args: RulesArgs) -> Outcome {
    let folder = Folder::of_user();
    let text = match args.rules {
        None => listing(&RuleLibrary::read(&folder)),
        Some(name) if args.full => load_rules(name, &folder)?.rules().in_full(),
        Some(name) => find_rule_file(name, &folder)?.text().to_owned(),
    };
    io::stdout().write_all(text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

fn listing(library: &RuleLibrary) -> String {
    let width = library.entries().iter().map(|entry| entry.id.chars().count()).max().unwrap_or(0);
    let lines = library.entries().iter().map(|entry| match &entry.rules {
        Ok(_) if entry.about.is_empty() => format!("{:width$}  {}\n", entry.id, entry.name),
        Ok(_) => format!("{:width$}  {}: {}\n", entry.id, entry.name, entry.about),
        Err(error) => format!("{:width$}  broken: {error}\n", entry.id),
    });
    format!("{}\nYour own rule files go in {}\n", lines.collect::<String>(), library.path().display())
}
