//! Training a computer for a rule file, and keeping it if it is better than the one before.

use std::{
    io::{self, Write},
    path::Path,
    process::{self, ExitCode},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Instant,
};

use ludo_ai::{ModTraining, Verdict};
use ludo_store::{Folder, TrainedFile, load_rules};

use super::{TrainArgs, cannot_write};
use crate::{
    Outcome,
    measure::{FigureUnit, progress_bar},
};

/// The exit code of a program that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;

static IS_STOPPED: AtomicBool = AtomicBool::new(false);

pub fn train(args: &TrainArgs, path: &Path, folder: &Folder) -> Outcome {
    let rules = load_rules(path, folder)?;
    let file = TrainedFile::of(path).ok_or("only a rule file that ends in .ron can have a computer")?;
    if !ModTraining::can_help(&rules) {
        return Err("training cannot help here: where coins or a last round decide, computers use no network".into());
    } else if args.exploit && file.path().exists() {
        return Err(format!("--exploit would replace {}; use a copy of the rule file", file.path().display()).into());
    }
    file.check_writable().map_err(|error| cannot_write(file.path(), &error))?;
    ctrlc::set_handler(|| {
        if IS_STOPPED.swap(true, Relaxed) {
            process::exit(INTERRUPTED);
        }
        _ = writeln!(io::stderr(), "Stopping, after a short try-out. Press Ctrl+C again to keep nothing.");
    })?;

    let earlier = file.load(&rules).inspect_err(|note| _ = writeln!(io::stderr(), "warning: {note}")).ok().flatten();
    let training =
        ModTraining { exploits: args.exploit, earlier: earlier.as_ref(), ..ModTraining::new(&rules, args.seed) };
    let mut played = 0;
    let mut progress = progress_of(args, &rules.rules().name, 1.0 - ModTraining::TRY_OUT);
    let trained = training.run(|games| {
        played = games;
        if IS_STOPPED.load(Relaxed) { 1.0 } else { progress(games) }
    });
    drop(progress);
    let began = Instant::now();
    let mut progress = progress_of(args, "try-out", ModTraining::TRY_OUT);
    let verdict = training.try_out(&trained, move |games| {
        let hasty = began.elapsed().div_duration_f32(ModTraining::HASTY_TRY_OUT);
        progress(games).max(if IS_STOPPED.load(Relaxed) { hasty } else { 0.0 })
    });

    let rival = if earlier.is_some() { "the earlier computer" } else { "the untrained computer" };
    // It is saved before anything is printed, since nobody may be reading any more.
    let outcome = if verdict.is_better() || args.exploit {
        file.save(&trained).map_err(|error| cannot_write(file.path(), &error))?;
        format!("Wrote {} after {played} games.", file.path().display())
    } else {
        format!("Kept {rival}, since {played} games made no better one. Train for longer, or with another --seed.")
    };
    writeln!(io::stdout(), "{}\n{outcome}", told(verdict, rival))?;
    Ok(ExitCode::SUCCESS)
}

/// Shows a bar, and tells how much is done after so many games. It has this `part` of the time, or all of `--games`
/// for the training and this part of them for the try-out.
fn progress_of(args: &TrainArgs, title: &str, part: f32) -> impl FnMut(u32) -> f32 + use<> {
    const STEPS: u32 = 1000;
    let bar = progress_bar(title, STEPS);
    let began = Instant::now();
    let time = args.seconds.unwrap_or(ModTraining::USUAL_TIME).mul_f32(part);
    let all = args.games.map(|all| all as f32 * part / (1.0 - ModTraining::TRY_OUT));
    move |games| {
        let share = all.map_or_else(|| began.elapsed().div_duration_f32(time), |all| games as f32 / all.round());
        bar.set_position((share * STEPS as f32) as u64);
        share
    }
}

fn told(verdict: Verdict, rival: &str) -> String {
    let Verdict { games, share, even } = verdict;
    let Some(share) = share else { return format!("Too few of {games} games against {rival} came to an end.") };
    let doubt = if verdict.is_clear() { "" } else { " That could be chance." };
    let share = FigureUnit::Percent.write(share);
    format!(
        "In {games} games against {rival} it earned {share} of the wins with the luck taken out, where {:.1}% is even.{doubt}",
        100.0 * even
    )
}
