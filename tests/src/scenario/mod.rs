//! Rules as examples, read from `scenarios/*.txt`. The README there tells the format.

mod play;

use std::{fs, path::Path};

use ludo_rules::{RuleFile, RuleSet};

/// One titled example.
#[derive(Clone, Debug, Default)]
pub struct Scenario {
    title: String,
    base: String,
    options: String,
    cards: String,
    lines: Vec<Line>,
}

#[derive(Clone, Debug)]
struct Line {
    /// `file:number`.
    source: String,
    keyword: String,
    text: String,
}

impl Scenario {
    /// Every scenario of every file.
    pub fn all() -> Vec<Self> {
        let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("scenarios")).unwrap();
        let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
        paths.sort();
        let read = |path: &Path| Self::parse(&path.display().to_string(), &fs::read_to_string(path).unwrap());
        paths.iter().flat_map(|path| read(path)).collect()
    }

    /// Each rule set that some scenario plays by, once.
    pub fn all_rule_sets() -> Vec<RuleSet> {
        let mut sets = Vec::new();
        for rules in Self::all().iter().filter_map(|scenario| scenario.rules().ok()) {
            if !sets.contains(&rules) {
                sets.push(rules);
            }
        }
        sets
    }

    /// The scenarios in `text`, which comes from `file`.
    pub fn parse(file: &str, text: &str) -> Vec<Self> {
        let mut preamble = Self::default();
        let mut scenarios: Vec<Self> = Vec::new();
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.is_empty() && !line.starts_with('#')) {
            let (keyword, text) = line.split_once(' ').unwrap_or((line, ""));
            let text = text.trim().to_owned();
            if keyword == "==" {
                scenarios.push(preamble.clone());
            }
            let scenario = scenarios.last_mut().unwrap_or(&mut preamble);
            match keyword {
                "==" => scenario.title = text,
                "rules" => scenario.base = text,
                "options" => scenario.options = text,
                "cards" => scenario.cards = text,
                _ => scenario.lines.push(Line { source: format!("{file}:{number}"), keyword: keyword.into(), text }),
            }
        }
        scenarios
    }

    /// Its rules, as a rule file.
    pub fn rule_file(&self) -> String {
        let Self { base, options, cards, .. } = self;
        format!("(base: {base:?}, cards: {{{cards}}}, {options})")
    }

    /// The rules that it plays by, or why they are refused.
    pub fn rules(&self) -> Result<RuleSet, String> {
        RuleFile::new("scenario", "", &self.rule_file()).load(&()).map_err(|error| error.to_string())
    }

    /// What it does, as commands of the engine protocol.
    pub fn commands(&self) -> Vec<String> {
        let commands = |Line { keyword, text, .. }: &Line| match keyword.as_str() {
            "given" => vec![format!("position {text}")],
            "new" => vec![format!("new {text}")],
            "do" => text.split("; ").map(|action| format!("do {action}")).collect(),
            "asks" => vec!["actions".into()],
            "then" => vec!["show".into()],
            _ => Vec::new(),
        };
        self.lines.iter().flat_map(commands).collect()
    }
}
