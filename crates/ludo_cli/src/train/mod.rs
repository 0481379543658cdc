//! `ludo-cli train`: a computer for a mod, or the networks of `hard` and `expert` learned anew.

mod rule_file;

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    time::Duration,
};

use atomic_write_file::AtomicWriteFile;
use ludo_ai::{Network, Training};
use ludo_rules::RuleFile;
use ludo_store::{Folder, find_rule_file};

use crate::{
    Outcome,
    measure::{parse_seconds, progress_bar},
};

/// Train a computer for a rule file, or rebuild the shipped networks
#[derive(clap::Args)]
pub struct TrainArgs {
    /// A rule file, beside which its computer is put; or only this shipped set [default: all shipped sets]
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<String>,
    /// The folder for shipped sets' files, where a variant also finds the network that it begins with
    #[arg(long, value_name = "FOLDER", default_value = "assets/nets")]
    out: PathBuf,
    /// Games for each network [default: as many as the shipped one played]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: Option<u32>,
    /// How long a rule file is trained and tried out [default: just under ten minutes]
    #[arg(long, value_name = "S", value_parser = parse_seconds, conflicts_with = "games")]
    seconds: Option<Duration>,
    /// Train a rule file against three untrained `hard` only, to see what they can be punished for
    #[arg(long)]
    exploit: bool,
    /// The same seed and number of games give the same weights
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn run(args: TrainArgs) -> Outcome {
    let folder = Folder::of_user();
    let file = args.rules.as_ref().map(|name| find_rule_file(name, &folder)).transpose();
    let names = Training::SHIPPED.iter().map(|plan| plan.rules).collect::<Vec<_>>().join(", ");
    let file = file.map_err(|error| format!("{error}\nThe shipped sets are {names}."))?;
    let is_wanted = |plan: &Training| file.is_none() || RuleFile::shipped(plan.rules) == file;
    let plans: Vec<_> = Training::SHIPPED.iter().copied().filter(is_wanted).collect();
    match file {
        Some(file) if plans.is_empty() => rule_file::train(&args, Path::new(file.origin()), &folder),
        _ if args.exploit || args.seconds.is_some() => Err("--exploit and --seconds are for a rule file".into()),
        _ => rebuild(&args, plans),
    }
}

fn rebuild(args: &TrainArgs, plans: Vec<Training>) -> Outcome {
    let file = |rules: &str| args.out.join(rules).with_extension("net");
    for mut plan in plans {
        let path = file(plan.rules);
        fs::create_dir_all(&args.out).map_err(|error| cannot_write(&path, &error))?;
        check_writable(&path)?;
        let parent = plan.parent.map(|name| read_parent(name, &file(name))).transpose()?;

        plan.games = args.games.unwrap_or(plan.games);
        let bar = progress_bar(plan.rules, plan.games);
        let network = plan.run(args.seed, parent.as_ref(), move || bar.inc(1));
        write(&path, &network).map_err(|error| cannot_write(&path, &error))?;
        writeln!(io::stdout(), "Wrote {} after {} games.", path.display(), plan.games)?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Finds out before the training, which may take half an hour, that its result could not be saved.
fn check_writable(path: &Path) -> Result<(), String> {
    AtomicWriteFile::open(path).and_then(AtomicWriteFile::discard).map_err(|error| cannot_write(path, &error))
}

fn cannot_write(path: &Path, error: &io::Error) -> String {
    format!("cannot write {}: {error}", path.display())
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
