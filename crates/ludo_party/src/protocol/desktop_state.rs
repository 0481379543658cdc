//! All of a table that another desktop needs to show it as its own. Only the same version can read it.

use std::sync::Arc;

use ludo_rules::{RuleSet, Validate};
use ludo_table::{LogEntry, News, Seen};
use serde::{Deserialize, Serialize};

const MOST_NEWS: usize = 4000;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct DesktopState {
    /// Its log has only what is new.
    seen: Seen,
    /// How many of the last lines of the log before come first.
    log_kept: usize,
    news: Vec<News>,
}

impl DesktopState {
    pub fn new(seen: &Seen, earlier: Option<&Seen>, news: &[News]) -> Self {
        let old = earlier.map_or(&[][..], |earlier| &earlier.log);
        let log_kept = (0..=old.len()).rev().find(|kept| seen.log.starts_with(&old[old.len() - kept..])).unwrap_or(0);
        let mut seen = seen.clone();
        seen.log.drain(..log_kept);
        Self { seen, log_kept, news: news[news.len().saturating_sub(MOST_NEWS)..].to_vec() }
    }

    /// What it tells, if that can be shown under `rules`.
    pub fn open(self, rules: &Arc<RuleSet>, old_log: &[LogEntry]) -> Option<(Seen, Vec<News>)> {
        let Self { mut seen, log_kept, news } = self;
        seen.rules = rules.clone();
        seen.log.splice(..0, old_log[old_log.len().checked_sub(log_kept)?..].iter().copied());
        (seen.is_valid(rules) && news.len() <= MOST_NEWS && news.is_valid(rules)).then_some((seen, news))
    }
}
