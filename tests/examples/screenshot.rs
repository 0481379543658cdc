//! Takes the README's picture: it plays Extreme Ludo in the real window for some rounds, and aims a bomb.
//!
//! `cargo build && cargo run --example screenshot`

use std::{error::Error, fs, path::Path, time::Duration};

use ludo_rules::RuleSet;
use ludo_tests::{
    program,
    window::{Display, Window},
};

const POSITION: &str = "red rear front T3 T12 hand:speedboost,bomb,hop,extreme_nope \
    / green front left T15 T30 hand:queen,crossover / yellow front left T8 T28 hand:six,suction \
    / blue rear T5 T40 T40 hand:arrest,roll_again / turn red";

fn main() -> Result<(), Box<dyn Error>> {
    let (display, home) = (Display::default(), tempfile::tempdir()?);
    fs::write(home.path().join("settings.ron"), "(version: 1, data: (stops: Never))")?;
    let mut game = program("ludo");
    game.args(["--rules", "extreme", "--seats", "human,medium,medium,easy", "--position", POSITION]);
    let mut window = Window::open(&display, game.args(["--seed", "4", "--speed", "fast"]), home.path());
    window.focus();

    let bomb = RuleSet::shipped("extreme").and_then(|rules| rules.card_by_id("bomb")).ok_or("there is no bomb")?;
    let bomb = format!("Card {{ card: {bomb:?}, copy: 0 }}");
    loop {
        window.until(|window| window.screen.listens && !window.screen.choices.is_empty());
        if window.actions.len() > 130 && window.screen.offers(&bomb) {
            break;
        }
        window.press("space");
    }
    window.click(&bomb);
    window.watch(Duration::from_secs(3));
    display.photograph(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/extreme.png"));
    Ok(())
}
