//! What the subcommands that measure share: flags, a progress bar, and the ways they print their figures.

use std::{
    io::{self, Write},
    path::Path,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use ludo_ai::{Estimate, TURN_CAP, Trained};
use ludo_rules::RuleSet;
use ludo_store::{Extras, Folder};
use serde::Serialize;

#[derive(clap::Args)]
pub struct MeasureFlags {
    /// The same seed gives the same games
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Print one line of JSON
    #[arg(long)]
    pub json: bool,
}

/// A flag's number of seconds.
pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0.001 to 86400")
}

/// A bar on standard error, if that is a terminal. It clears itself when it is dropped.
pub fn progress_bar(label: &str, length: u32) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}, {eta} left").expect("a valid template");
    let bar = ProgressBar::new(length.into()).with_style(style);
    bar.with_message(label.to_owned()).with_finish(ProgressFinish::AndClear)
}

/// How a figure is written.
#[derive(Clone, Copy)]
pub enum FigureUnit {
    /// With this many decimals.
    Number(usize),
    /// A chance, in per cent.
    Percent,
    /// A difference between chances, in percentage points.
    Points,
}

impl FigureUnit {
    /// A figure and its interval: `31.2% (29.0 to 33.4)`.
    pub fn write(self, estimate: Estimate) -> String {
        let (scale, decimals, suffix) = match self {
            Self::Number(decimals) => (1.0, decimals, ""),
            Self::Percent => (100.0, 1, "%"),
            Self::Points => (100.0, 1, " points"),
        };
        // Adding zero takes the sign off a number that rounds to -0.
        let precision = 10_f64.powi(decimals as i32);
        let rounded = |number: f64| (number * scale * precision).round() / precision + 0.0;
        let [value, low, high] = [estimate.value, estimate.low, estimate.high].map(rounded);
        format!("{value:.decimals$}{suffix} ({low:.decimals$} to {high:.decimals$})")
    }

    /// The unit of a difference between two figures in this one.
    pub fn of_difference(self) -> Self {
        if let Self::Percent = self { Self::Points } else { self }
    }
}

/// Writes `rows` in columns, after an empty line.
pub fn write_table(output: &mut impl Write, rows: &[Vec<String>]) -> io::Result<()> {
    let width = |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max();
    writeln!(output)?;
    for row in rows {
        let padded = row.iter().enumerate().map(|(column, cell)| format!("{cell:0$}   ", width(column).unwrap_or(0)));
        writeln!(output, "{}", padded.collect::<String>().trim_end())?;
    }
    Ok(())
}

/// Writes `value` as one line of JSON.
pub fn write_json(output: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    writeln!(output, "{}", serde_json::to_string(value)?)
}

/// The computer that has been trained for `rules`, which a flag calls `name`. One that is of no use gets a warning.
pub fn trained_for(rules: &RuleSet, name: &str, folder: &Folder) -> Option<Trained> {
    let trained = Extras::new(folder, Some(Path::new(name))).trained(rules);
    trained.inspect_err(|note| _ = writeln!(io::stderr(), "warning: {note}")).ok().flatten()
}

/// Warns on standard error, if any games were given up.
pub fn warn_of_unfinished(rules: &str, unfinished: usize, games: usize) -> io::Result<()> {
    if unfinished == 0 {
        return Ok(());
    }
    writeln!(io::stderr(), "warning: {unfinished} of {games} games of {rules} did not finish in {TURN_CAP} turns")
}
