//! `ludo-cli lab`: what a rule set does to a game, alone or beside another.

mod figures;
mod text;

use std::{collections::BTreeMap, error::Error, io, process::ExitCode};

use ludo_ai::{Estimate, Lab, Report};
use ludo_rules::{ColourSet, RuleSet};
use ludo_store::{Folder, load_rules};
use serde::Serialize;

use self::figures::FIGURES;
use crate::{
    Outcome,
    measure::{MeasureFlags, progress_bar, trained_for, warn_of_unfinished, write_json},
};

/// Measure a rule set: length, fairness, captures, cards and skill
#[derive(clap::Args)]
pub struct LabArgs {
    /// The rule set to measure
    #[arg(long, value_name = "NAME|FILE")]
    rules: String,
    /// Another rule set to compare it with
    #[arg(long, value_name = "NAME|FILE")]
    against: Option<String>,
    /// Let the board grow to this many arms, with a player at each
    #[arg(long, value_name = "4..6", value_parser = clap::value_parser!(u8).range(4..=6))]
    players: Option<u8>,
    /// How many games to play among equals; as many again measure the skill
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = clap::value_parser!(u32).range(2..=200_000))]
    games: u32,
    #[command(flatten)]
    flags: MeasureFlags,
}

/// A rule set's report, under the name that it was asked for by.
#[derive(Serialize)]
struct Measured<'a> {
    rules: &'a str,
    #[serde(flatten)]
    report: Report,
}

#[derive(Serialize)]
struct LabJson<'a> {
    seed: u64,
    #[serde(flatten)]
    measured: &'a Measured<'a>,
    against: Option<&'a Measured<'a>>,
    difference: Option<BTreeMap<&'static str, Estimate>>,
}

pub fn run(args: LabArgs) -> Outcome {
    // Both are read first, so that a fault in the second does not cost the first one's games.
    let folder = Folder::of_user();
    let seats = ColourSet::first(args.players.unwrap_or_default().into());
    let load = |name: &String| -> Result<RuleSet, Box<dyn Error>> {
        Ok(load_rules(name, &folder)?.for_seats(seats).map_err(|error| format!("--players: {error}"))?)
    };
    let rules = load(&args.rules)?;
    let other_rules = args.against.as_ref().map(load).transpose()?;
    let measured = measure(&args, &args.rules, rules)?;
    let against =
        args.against.as_deref().zip(other_rules).map(|(name, rules)| measure(&args, name, rules)).transpose()?;

    let output = &mut io::stdout().lock();
    let against = against.as_ref();
    if args.flags.json {
        let difference = against.map(|against| {
            FIGURES.iter().map(|figure| (figure.key, figure.difference(&measured.report, &against.report))).collect()
        });
        write_json(output, &LabJson { seed: args.flags.seed, measured: &measured, against, difference })?;
    } else {
        text::write(output, args.flags.seed, &measured, against)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn measure<'a>(args: &LabArgs, name: &'a str, rules: RuleSet) -> io::Result<Measured<'a>> {
    let trained = trained_for(&rules, name, &Folder::of_user());
    let lab = Lab::new(rules, args.flags.seed).with(trained);
    let bar = progress_bar(name, args.games);
    let trials = lab.run_on_all_cores(0..args.games, move || bar.inc(1));
    let report = lab.report(&trials).expect("--games is two or more");
    warn_of_unfinished(name, report.unfinished, report.games)?;
    Ok(Measured { rules: name, report })
}
