//! `ludo-cli train`: the networks of `hard` and `expert`, learned anew.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use atomic_write_file::AtomicWriteFile;
use clap::builder::PossibleValuesParser;
use ludo_ai::{Network, Training};

use crate::{Outcome, measure::progress_bar};

/// Rebuild the computers' networks by self-play
#[derive(clap::Args)]
pub struct Args {
    /// Only this rule set's network [default: all]
    #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(Training::SHIPPED.iter().map(|plan| plan.rules)))]
    rules: Option<String>,
    /// The folder for the files, where a variant also finds the network that it begins with
    #[arg(long, value_name = "FOLDER", default_value = "assets/nets")]
    out: PathBuf,
    /// Games for each network [default: as many as the shipped one played]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: Option<u32>,
    /// The same seed gives the same weights
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn run(args: Args) -> Outcome {
    let file = |rules: &str| args.out.join(rules).with_extension("net");
    let is_wanted = |plan: &Training| args.rules.as_ref().is_none_or(|name| name == plan.rules);
    for mut plan in Training::SHIPPED.iter().copied().filter(is_wanted) {
        let path = file(plan.rules);
        let cannot_write = |error| format!("cannot write {}: {error}", path.display());
        // Better to fail now than after half an hour.
        fs::create_dir_all(&args.out).and_then(|()| AtomicWriteFile::open(&path)?.discard()).map_err(cannot_write)?;
        let parent = plan.parent.map(|name| read_parent(name, &file(name))).transpose()?;

        plan.games = args.games.unwrap_or(plan.games);
        let bar = progress_bar(plan.rules, plan.games);
        let network = plan.run(args.seed, parent.as_ref(), move || bar.inc(1));
        write(&path, &network).map_err(cannot_write)?;
        writeln!(io::stdout(), "Wrote {} after {} games.", path.display(), plan.games)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn read_parent(name: &str, path: &Path) -> Result<Network, String> {
    let network = fs::read(path).map_err(|error| error.to_string());
    let network = network.and_then(|bytes| Network::from_bytes(&bytes).ok_or("it is not a network".into()));
    network.map_err(|reason| format!("cannot begin with {}: {reason}; train `{name}` first", path.display()))
}

fn write(path: &Path, network: &Network) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(&network.to_bytes())?;
    file.commit()
}
