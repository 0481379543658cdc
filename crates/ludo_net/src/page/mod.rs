//! What the phone's page is told, and its files.

use std::borrow::Cow;

use ludo_look::Words;
use ludo_rules::RuleSet;
use ludo_table::{News, Seen};
use serde_json::{Value, json};

/// A file of the page.
pub struct Asset {
    pub content_type: &'static str,
    pub body: Cow<'static, [u8]>,
}

/// What the page needs once for each rule set.
pub fn kit(rules: &RuleSet, words: &Words) -> Value {
    json!({ "rules": words.rules_name(&rules.rules().name) })
}

/// What the page needs beside a state.
pub fn extras(seen: &Seen, news: &[News], words: &Words) -> Value {
    json!({ "turn": words.name(&seen.seats, seen.showing.turn), "news": news.len() })
}

/// The file at `path`, which may have a query.
pub fn asset(path: &str) -> Option<Asset> {
    (path == "/").then_some(Asset { content_type: "text/plain", body: b"Ludo is served at /ws.\n".into() })
}
