//! `ludo-cli pack`: a mod in one file.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use ludo_rules::RuleError;
use ludo_store::{Folder, pack};

use crate::Outcome;

/// Pack a rule file with its bases, pictures and theme, to share as one file
#[derive(clap::Args)]
pub struct PackArgs {
    /// A rule file, or the name of one in your rules folder
    #[arg(value_name = "NAME|FILE")]
    rules: PathBuf,
    /// Where to write the pack, in place of any file there. Without it, a new file in this folder
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(args: PackArgs) -> Outcome {
    let pack = pack::gather(&args.rules, &Folder::of_user())?;
    let path = args.out.clone().unwrap_or_else(|| pack.file_name().into());
    if args.out.is_none() && path.exists() {
        let help = format!("replace it with `--out {}`, or name another", path.display());
        return Err(RuleError::new(Some(&path.display().to_string()), "this file exists", help).into());
    }
    pack::save(&pack, &path)?;
    pack.warnings().iter().try_for_each(|warning| writeln!(io::stderr(), "{warning}"))?;
    writeln!(io::stdout(), "packed: {} ({})", path.display(), pack.rules().rules().name)?;
    Ok(ExitCode::SUCCESS)
}
