//! Damaged input is read or refused by every parser, and never causes a panic.
//!
//! Each test tries a fixed set of cases. With `LUDO_FUZZ_SECONDS`, it goes on to new ones for so long.

mod damage;
mod notation;
mod protocol;
mod rule_file;
mod save;

use std::{
    panic::{self, AssertUnwindSafe},
    time::Instant,
};

use ludo_rules::{Game, RuleSet};
use ludo_tests::random::{self, Random};
use rand::SeedableRng;

/// Runs `usual` cases. Each damages one input, and tells whether it could still be read.
fn fuzz(usual: u64, mut case: impl FnMut(&mut Random) -> bool) {
    let seconds = std::env::var("LUDO_FUZZ_SECONDS").map_or(0, |text| text.parse().expect("a number of seconds"));
    let start = Instant::now();
    let mut read = 0;
    let mut refused = 0;
    for seed in (0..).take_while(|&seed| seed < usual || start.elapsed().as_secs() < seconds) {
        match panic::catch_unwind(AssertUnwindSafe(|| case(&mut Random::seed_from_u64(seed)))) {
            Ok(true) => read += 1,
            Ok(false) => refused += 1,
            Err(_) => panic!("case {seed} failed"),
        }
    }
    println!("{read} inputs were read and {refused} refused");
    assert!(read.min(refused) > usual / 100, "the damage is too slight or too heavy to test anything");
}

/// `game` must have an action at each of its next `steps`, unless it is over.
fn assert_playable(rules: &RuleSet, mut game: Game, steps: usize, random: &mut Random) {
    for _ in 0..steps {
        match random::action(rules, &game, random) {
            Some(action) => game.apply(rules, action, &mut ()).unwrap(),
            None => assert!(game.result().is_some(), "{game:?}"),
        }
    }
}

fn assert_is_a_short_line(error: &impl ToString) {
    let reason = error.to_string();
    assert!(reason.len() < 1000 && !reason.contains(char::is_control), "{reason:?}");
}
