//! The computer players, their dice, and the simulations that they drive.

mod best;
mod choices;
mod coach;
mod composed;
mod dice;
mod games;
mod lab;
mod strong;
mod strong_choices;
mod training;
mod world;

use ludo_rules::RuleSet;

fn shipped(name: &str) -> RuleSet {
    RuleSet::shipped(name).unwrap_or_else(|| panic!("{name} is not shipped"))
}

/// Runs `work` with rayon held to this many threads.
fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}
