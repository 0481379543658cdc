//! A rule set with whatever comes with it, be it shipped or from a file.

use std::{path::Path, sync::Arc};

use ludo_ai::Trained;
use ludo_files::{MAX_RULE_FILE_BYTES, Pack, rule_file, text::decode};
use ludo_look::mod_art::ModArt;
use ludo_rules::{RuleError, RuleSet};

pub struct Variant {
    pub rules: RuleSet,
    pub art: ModArt,
    pub trained: Option<Arc<Trained>>,
}

impl Variant {
    pub fn plain(rules: RuleSet) -> Self {
        Self { rules, art: ModArt::default(), trained: None }
    }

    /// Reads the pack or the rule file that is called `name`.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, RuleError> {
        if Pack::is_at(Path::new(name)) {
            let pack = Pack::parse(name, bytes)?;
            return Ok(Self {
                rules: pack.rules().clone(),
                art: pack.mod_art().clone(),
                trained: pack.trained().map(Arc::new),
            });
        }
        rule_file(name, name, decode(bytes, MAX_RULE_FILE_BYTES))?.load(&()).map(Self::plain)
    }
}

/// Where a mod is stored. The same file always gets the same place, and two that differ share none.
pub fn mod_file(name: &str, bytes: &[u8]) -> String {
    format!("mods/{:08x}/{name}", crc32fast::hash(bytes))
}

/// The name that the mod in `file` came with.
pub fn name_of(file: &str) -> &str {
    file.splitn(3, '/').last().unwrap_or(file)
}
