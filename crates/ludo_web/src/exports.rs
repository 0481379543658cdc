//! What JavaScript can call. Each method is that of [`BrowserHost`] which has its name.
//!
//! A method that gives a name has done nothing, and wants that file first.

use std::time::Duration;

use ludo_ai::{Level, Simulation};
use ludo_look::{FETCHED_LANGUAGE, Language};
use ludo_rules::RuleSet;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{BrowserHost, Wanted, site};

#[wasm_bindgen]
pub struct WasmHost(BrowserHost);

#[wasm_bindgen(getter_with_clone)]
pub struct Change {
    pub name: String,
    pub contents: Option<Vec<u8>>,
}

fn wanted(outcome: Result<(), Wanted>) -> Option<String> {
    outcome.err().map(|Wanted(name)| name)
}

#[wasm_bindgen]
impl WasmHost {
    #[wasm_bindgen(constructor)]
    pub fn new(languages: Vec<String>, words: String, seed: u64) -> Self {
        FETCHED_LANGUAGE.get_or_init(|| words);
        Self(BrowserHost::new(&languages, seed))
    }

    pub fn supply(&mut self, name: &str, contents: Option<Vec<u8>>) {
        self.0.supply(name, contents);
    }

    pub fn load(&mut self, now_ms: f64, has_crashed: bool) -> Option<String> {
        wanted(self.0.load(now_ms as u64 / 1000, has_crashed))
    }

    pub fn hear(&mut self, request: &str, file: &[u8]) -> Option<String> {
        wanted(self.0.hear(request, file))
    }

    pub fn pass_time(&mut self, elapsed_ms: u32, now_ms: f64) {
        self.0.pass_time(Duration::from_millis(elapsed_ms.into()), now_ms as u64 / 1000);
    }

    /// In milliseconds, rounded up.
    pub fn next_wake(&self) -> Option<u32> {
        self.0.next_wake().map(|wake| wake.as_nanos().div_ceil(1_000_000) as u32)
    }

    pub fn think(&mut self) -> Option<String> {
        wanted(self.0.think())
    }

    pub fn take_replies(&mut self) -> Vec<String> {
        self.0.take_replies()
    }

    pub fn take_change(&mut self) -> Option<Change> {
        self.0.take_change().map(|(name, contents)| Change { name, contents })
    }
}

/// The file with the `words` for a host of these `languages`.
#[wasm_bindgen]
pub fn language_file(languages: Vec<String>) -> String {
    format!("assets/locales/{}.ftl", Language::preferred(languages).code())
}

#[wasm_bindgen]
pub fn picture(address: &str) -> Option<String> {
    site::picture(address)
}

#[wasm_bindgen]
pub fn palette_sheet() -> String {
    site::palette_sheet()
}

/// Plays the first so many `games` that `ludo-cli bench` does, and counts their rolls.
#[wasm_bindgen]
pub fn bench(shipped: &str, games: u32) -> Option<f64> {
    let rules = RuleSet::shipped(shipped)?;
    let simulation = Simulation::full_table(&rules, Level::Random);
    Some((0..games).map(|seed| f64::from(simulation.throws(seed.into()))).sum())
}
