//! Playing a scenario, and checking what it expects.

use std::{collections::BTreeMap, error::Error, fmt::Display};

use ludo_rules::{Action, Chance, Decider, Game, RuleSet};

use super::Scenario;

type Checked = Result<(), Box<dyn Error>>;

impl Scenario {
    /// Plays the scenario, and tells where it fails and why.
    pub fn play(&self) -> Result<(), String> {
        let title = &self.title;
        if self.lines.last().is_none_or(|line| ["given", "new", "do"].contains(&line.keyword.as_str())) {
            return Err(format!("{title}\n  it does not end with a check"));
        }
        let rules = self.rules();
        let mut run = Run::default();
        self.lines.iter().try_for_each(|line| {
            let checked = match (line.keyword.as_str(), &rules) {
                ("broken", rules) => fails_with(rules.as_ref(), &line.text),
                (keyword, Ok(rules)) => run.follow(rules, keyword, &line.text),
                (_, Err(error)) => Err(error.clone().into()),
            };
            checked.map_err(|error| format!("{}: {title}\n  {error}", line.source))
        })
    }
}

#[derive(Default)]
struct Run {
    game: Option<Game>,
    /// The position as the scenario last stated it.
    stated: String,
}

impl Run {
    fn follow(&mut self, rules: &RuleSet, keyword: &str, text: &str) -> Checked {
        let (subject, reason) = text.split_once(" because ").unwrap_or((text, ""));
        match (keyword, &mut self.game) {
            ("given", _) => self.begin(rules, Game::parse(text, rules)?),
            ("new", _) => self.begin(rules, Game::new(rules, text.parse()?)?),
            ("rejects", _) => fails_with(Game::parse(subject, rules), reason),
            ("do", Some(game)) => text.split("; ").try_for_each(|action| apply(rules, game, action)),
            ("refuses", Some(game)) => fails_with(game.apply(rules, Action::parse(subject, rules)?, &mut ()), reason),
            ("asks", Some(game)) => expect(sorted(&prompt(rules, game)), sorted(text)),
            ("then", Some(game)) => {
                let expected = parts(&format!("{} / {text}", self.stated));
                self.stated = game.position().notation(rules);
                expect(parts(&self.stated), expected)
            }
            _ => Err(format!("`{keyword}` is no keyword, or comes before the game").into()),
        }
    }

    fn begin(&mut self, rules: &RuleSet, game: Game) -> Checked {
        self.stated = game.position().notation(rules);
        self.game.insert(game).take_forced(rules, &mut ());
        Ok(())
    }
}

fn apply(rules: &RuleSet, game: &mut Game, action: &str) -> Checked {
    let applied = game.apply(rules, Action::parse(action, rules)?, &mut ());
    applied.map_err(|reason| format!("`{action}` at `{}`: {reason}", prompt(rules, game)))?;
    game.take_forced(rules, &mut ());
    Ok(())
}

fn prompt(rules: &RuleSet, game: &Game) -> String {
    let choices: Vec<_> = game.actions(rules).iter().map(|action| action.notation(rules)).collect();
    match (game.result(), game.decider()) {
        (Some(ranking), _) => format!("over: {ranking}"),
        (_, Decider::Chance(Chance::Die(colour))) => format!("{colour}'s die"),
        (_, decider) => format!("{decider}: {}", choices.join("; ")),
    }
}

/// A prompt with its choices in alphabetical order.
fn sorted(prompt: &str) -> String {
    let Some((decider, choices)) = prompt.split_once(": ") else { return prompt.into() };
    let mut choices: Vec<_> = choices.split("; ").collect();
    choices.sort_unstable();
    format!("{decider}: {}", choices.join("; "))
}

/// The parts of a position in alphabetical order: of those that begin alike, the last, unless it is bare.
fn parts(position: &str) -> String {
    let by_head: BTreeMap<_, _> = position.split(" / ").map(|part| (part.split(' ').next(), part)).collect();
    by_head.into_values().filter(|part| part.contains(' ')).collect::<Vec<_>>().join(" / ")
}

fn expect(found: String, expected: String) -> Checked {
    if found == expected { Ok(()) } else { Err(format!("expected {expected}\n  but found {found}").into()) }
}

fn fails_with<T>(outcome: Result<T, impl Display>, reason: &str) -> Checked {
    match outcome.err().map(|error| error.to_string()) {
        Some(error) if !reason.is_empty() && error.contains(reason) => Ok(()),
        Some(error) => Err(format!("the reason is `{error}`, not `{reason}`").into()),
        None => Err("it is accepted".into()),
    }
}
